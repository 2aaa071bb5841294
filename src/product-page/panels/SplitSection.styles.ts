import { styled } from 'styled-components';
import { media } from '../../theme/breakpoints.js';

/** A heading with its introduction, and beside it a list of panels. */
export const SplitSectionRoot = styled.section`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--cortado-space-24);

  &:has(> [data-part='panel-list']:empty) {
    display: none;
  }

  > [data-part='section-intro'] {
    display: grid;
    gap: var(--cortado-space-16);

    > p {
      text-wrap: balance;
    }
  }

  [data-part='panel-stack'] {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--cortado-space-24);

    > [data-cortado='fact-groups'] + [data-cortado='fact-groups'] {
      padding-block-start: var(--cortado-space-24);
      border-block-start: 1px solid var(--cortado-color-hairline);
    }
  }

  [data-part='section-figure'] {
    display: grid;
    gap: var(--cortado-space-8);
    margin: var(--cortado-space-16) 0 0;

    > [data-cortado='image'] {
      height: auto;
      margin-block-end: var(--cortado-space-8);
      aspect-ratio: 4 / 5;
      border-radius: var(--cortado-radius-field);
    }

    > figcaption {
      display: grid;
      gap: var(--cortado-space-4);
    }
  }

  [data-part='faq-answer'] {
    max-width: 40rem;
    color: var(--cortado-color-text-muted);
  }

  /* On a phone the panels follow the description directly; their heading is only read out. */
  @media ${media.upTo('l')} {
    &[data-cortado='product-panels'] > [data-part='section-intro'] {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);

      > :not(h2) {
        display: none;
      }
    }
  }

  @media ${media.above('l')} {
    grid-template-columns: minmax(0, 416fr) minmax(0, 864fr);
    align-items: start;
    column-gap: var(--cortado-layout-gutter);

    > [data-part='faq-more'] {
      grid-column: 2;
    }

    > [data-part='section-intro'] {
      position: sticky;
      top: var(--cortado-space-24);
      max-width: 304px;
      padding-block-start: var(--cortado-space-12);
    }
  }
`;
