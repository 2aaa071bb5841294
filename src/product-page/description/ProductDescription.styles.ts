import { styled } from 'styled-components';
import { media } from '../../theme/breakpoints.js';

export const ProductDescriptionRoot = styled.section`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--cortado-space-24);
  overflow-wrap: anywhere;

  > :where(ul, dl),
  [data-part='description-highlights'] dd {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  [data-part='description-story'] {
    display: grid;
    gap: var(--cortado-space-12);

    > [data-cortado='rich-text'] {
      color: var(--cortado-color-text-muted);

      @media ${media.above('l')} {
        margin-block-start: var(--cortado-space-4);
        font: var(--cortado-type-lead);
      }
    }
  }

  > [data-part='description-key-facts'] {
    display: grid;
    gap: var(--cortado-space-8);

    > li {
      display: flex;
      gap: var(--cortado-space-12);
    }

    svg {
      flex: none;
      margin-block-start: var(--cortado-space-4);
    }
  }

  > [data-part='description-highlights'] {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(30%, 1fr));
    gap: var(--cortado-space-16) var(--cortado-space-24);
    padding-block-start: var(--cortado-space-24);
    border-block-start: 1px solid var(--cortado-color-hairline);

    dt {
      color: var(--cortado-color-text-muted);
      font: var(--cortado-type-small);
    }

    dd {
      font: var(--cortado-type-panel);
      letter-spacing: var(--cortado-tracking-heading);
    }

    /* One a row, in the columns of the facts below. */
    @media ${media.upTo('s')} {
      grid-template-columns: minmax(0, min(44%, 221px)) minmax(0, 1fr);
      align-items: baseline;
      gap: var(--cortado-space-8) var(--cortado-space-16);

      > div {
        display: contents;
      }
    }
  }

  [data-part='description-offer'] {
    display: grid;
    gap: var(--cortado-space-8);
    padding: var(--cortado-space-20);
    border: 1px solid transparent;
    border-radius: var(--cortado-radius-field);
    background: var(--cortado-color-stage);
  }

  > [data-part='description-highlights'] + [data-cortado='teasers'] {
    padding-block-start: var(--cortado-space-24);
    border-block-start: 1px solid var(--cortado-color-hairline);
  }

  > [data-cortado='fact-groups'] {
    padding-block-start: var(--cortado-space-32);
    border-block-start: 1px solid var(--cortado-color-hairline);
  }
`;
