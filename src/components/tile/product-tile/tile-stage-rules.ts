import { media } from '../../../theme/breakpoints.js';
import { pictureRules } from '../../media/image/picture-rules.js';

/** The pictures of a tile, and the flags and buttons that lie on them. */
export const tileStageRules = `
  --tile-inset: var(--cortado-space-8);

  ${pictureRules}

  [data-part='tile-pictures'] {
    grid-area: 1 / 1;
    position: relative;
    display: block;
    aspect-ratio: 4 / 5;
    overflow: auto hidden;
    overscroll-behavior-inline: contain;
    border-radius: var(--cortado-radius-field);
    background: var(--cortado-color-packshot);
    scroll-snap-type: x mandatory;
    scrollbar-width: none;
    cursor: pointer;

    [data-part='picture'] {
      scroll-snap-align: start;
      transition: opacity var(--cortado-duration-panel) var(--cortado-easing);
    }

    > [data-part='picture']:nth-child(2),
    > :nth-child(2) > [data-part='picture'] {
      inset-inline: 100% auto;
    }

    @media (prefers-reduced-motion: no-preference) {
      scroll-behavior: smooth;
    }
  }

  > [data-cortado='product-flags'],
  > [data-part='tile-dots'],
  > [data-part='tile-heart'],
  > [data-part='tile-remove'],
  > [data-part='tile-quick-buy'],
  > [data-part='tile-back-in-stock'] {
    grid-area: 1 / 1;
    z-index: 1;
  }

  > [data-cortado='product-flags'] {
    place-self: start;
    margin: calc(var(--tile-inset) + 4px);
    margin-inline-end: var(--cortado-space-48);
    max-width: calc(100% - 2 * var(--tile-inset) - 4px);
    pointer-events: none;

    /* A long word may reach under the heart before it is broken. */
    > * {
      overflow-wrap: break-word;
    }
  }

  > [data-part='tile-heart'],
  > [data-part='tile-remove'],
  > [data-part='tile-quick-buy'],
  > [data-part='tile-back-in-stock'] {
    display: grid;
    place-items: center;
    width: var(--cortado-control-s);
    height: var(--cortado-control-s);
    border-radius: var(--cortado-radius-round);
    transition: background-color var(--cortado-duration-hover) var(--cortado-easing);

    > svg {
      width: 20px;
      height: 20px;
      fill: none;
      stroke: currentColor;
      stroke-width: 1.8;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
  }

  > [data-part='tile-heart'],
  > [data-part='tile-remove'] {
    place-self: start end;
    margin: calc(var(--tile-inset) - 6px);
    color: var(--cortado-color-on-packshot);

    /* The disc keeps the icon readable over a photograph. */
    padding: 6px;
    background: var(--cortado-color-packshot) content-box;

    &:hover > svg {
      scale: 1.1;
    }

    &[data-filled] {
      background-color: var(--cortado-color-stage);
      color: var(--cortado-color-sale);

      > svg {
        fill: currentColor;
      }
    }
  }

  > [data-part='tile-quick-buy'],
  > [data-part='tile-back-in-stock'] {
    place-self: end;
    margin: var(--tile-inset);
    border: 1px solid transparent;
    background: var(--cortado-color-surface-raised);
    box-shadow: var(--cortado-shadow-floating);
    color: var(--cortado-color-text);

    &:hover {
      background: var(--cortado-color-accent);
      color: var(--cortado-color-on-accent);
    }

    &[aria-busy] {
      cursor: progress;

      @media (prefers-reduced-motion: no-preference) {
        > svg {
          animation: cortado-spin 800ms linear infinite;
        }
      }
    }
  }

  > [data-part='tile-dots'] {
    display: flex;
    place-self: end start;
    align-items: center;
    justify-content: center;
    gap: var(--cortado-space-4);
    width: var(--cortado-control-s);
    height: var(--cortado-control-s);
    border-radius: var(--cortado-radius-round);

    &::before,
    &::after {
      content: '';
      width: 4px;
      height: 4px;
      border: 1px solid var(--cortado-color-on-packshot);
      border-radius: inherit;
      background: var(--cortado-color-packshot);
      forced-color-adjust: none;
    }

    &:not([data-second])::before,
    &[data-second]::after {
      background: var(--cortado-color-on-packshot);
    }

    @media ${media.above('l')} {
      display: none;
    }
  }

  /* In a slider, a swipe belongs to the slider. */
  [data-cortado='slider'] & {
    > [data-part='tile-pictures'] {
      overflow: clip;
    }

    > [data-part='tile-dots'] {
      display: none;
    }
  }

  @media ${media.above('l')} {
    --tile-inset: var(--cortado-space-12);

    [data-part='tile-pictures'] {
      overflow: clip;

      > [data-part='picture']:nth-child(2),
      > :nth-child(2) > [data-part='picture'] {
        inset-inline: 0;
        opacity: 0;
      }

      &:hover > [data-part='picture']:nth-child(2):not([data-placeholder]),
      &:hover > :nth-child(2) > img[data-part='picture'] {
        background: var(--cortado-color-packshot);
        mix-blend-mode: normal;
        opacity: 1;
      }
    }
  }

  @keyframes cortado-spin {
    to {
      rotate: 1turn;
    }
  }
`;
