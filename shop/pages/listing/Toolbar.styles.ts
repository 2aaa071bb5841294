import { media } from 'cortado-ui';
import { styled } from 'styled-components';

export const ToolbarRoot = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--cortado-space-8) var(--cortado-space-16);
  padding-block-end: var(--cortado-space-20);

  [data-part='toolbar-row'] {
    display: flex;
    gap: var(--cortado-space-8);
    margin-inline: calc(-1 * var(--cortado-layout-margin));
    padding: var(--cortado-space-4) var(--cortado-layout-margin);
    overflow-x: auto;
    scrollbar-width: thin;
  }

  [data-part='toolbar-categories'] {
    flex: 1 0 100%;
    min-width: 0;

    summary {
      width: fit-content;
      padding-block: var(--cortado-space-12);
      font: var(--cortado-type-small);
      font-weight: 500;
      cursor: pointer;
    }

    summary + div {
      display: flex;
      flex-wrap: wrap;
      gap: var(--cortado-space-8);
      overflow-wrap: anywhere;
    }

    a {
      display: grid;
      flex: none;
      place-items: center;
      box-sizing: border-box;
      max-width: 100%;
      min-height: var(--cortado-control-s);
      padding-inline: var(--cortado-space-20);
      border: 1px solid var(--cortado-color-border);
      border-radius: var(--cortado-radius-round);
      color: inherit;
      font: var(--cortado-type-small);
      font-weight: 500;
      text-decoration: none;

      &:hover {
        background: var(--cortado-color-hover);
      }

      &[aria-current] {
        border: 2px solid var(--cortado-color-accent);
        background: var(--cortado-color-surface-raised);
        font-weight: 600;
      }
    }
  }

  [data-part='toolbar-count'] {
    flex: 1 0 auto;
  }

  [data-part='toolbar-sort'] {
    display: flex;
    gap: var(--cortado-space-8);
    max-width: 100%;
  }

  @media ${media.above('l')} {
    flex-wrap: nowrap;
    align-items: baseline;
    column-gap: var(--cortado-space-24);
    padding-block: var(--cortado-space-24) var(--cortado-space-32);

    [data-part='toolbar-categories'] {
      flex: 0 1 auto;
    }

    [data-part='toolbar-row'] {
      flex-wrap: wrap;
      margin: 0;
      padding: 0;
      overflow: visible;
    }

    [data-part='toolbar-count'] {
      text-align: end;
    }

    [data-part='toolbar-sort'] {
      flex: none;
    }
  }
`;
