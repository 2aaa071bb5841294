import { media } from 'cortado-ui';
import { styled } from 'styled-components';
import { pageColumn } from '../../layout/page-column.js';

export const ListingRoot = styled.main`
  ${pageColumn}
  padding-block-end: var(--cortado-layout-section-gap);

  /* It lies in the space above the heading, which so stands still from one category to the next. */
  > [data-cortado='breadcrumb'] {
    position: absolute;
    margin-block-start: var(--cortado-space-8);
    max-width: calc(100% - 2 * var(--cortado-layout-margin));

    @media ${media.above('l')} {
      margin-block-start: var(--cortado-space-24);
    }
  }

  [data-part='listing-heading'] {
    display: grid;
    gap: var(--cortado-space-8);
    padding-block: var(--cortado-space-40) var(--cortado-space-20);
    overflow-wrap: anywhere;
  }

  [data-part='listing-tiles'] {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--cortado-space-40) var(--cortado-layout-gutter);
    margin: 0;
    padding: 0;
    list-style: none;

    /* Later rows are laid out when they come near. That clips, so focus rings need the padding. */
    > :nth-child(n + 5) {
      content-visibility: auto;
      contain-intrinsic-block-size: auto 28rem;
      margin: calc(-1 * var(--cortado-space-8));
      padding: var(--cortado-space-8);
    }
  }

  @media ${media.above('s')} {
    [data-part='listing-tiles'] {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
  }

  @media ${media.above('l')} {
    [data-part='listing-heading'] {
      grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
      align-items: center;
      column-gap: var(--cortado-space-64);
      padding-block: var(--cortado-space-64) var(--cortado-space-48);
      border-block-end: 1px solid var(--cortado-color-hairline);
    }

    [data-part='listing-tiles'] {
      row-gap: var(--cortado-space-64);
    }
  }

  @media ${media.above('xl')} {
    [data-part='listing-tiles'] {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
  }
`;
