/** A track that scrolls and snaps by itself, and all the CSS that Swiper needs to take it over. */
export const trackRules = (viewport: string) => `
  ${viewport} {
    position: relative;
    overflow: auto hidden;
    overscroll-behavior-inline: contain;
    scroll-snap-type: x mandatory;
    scrollbar-width: none;

    @media (scripting: none) {
      scrollbar-width: thin;
    }

    /* Unlike hidden, clip keeps the browser from scrolling to a focused slide behind Swiper's back. */
    &[data-swiper] {
      overflow: clip;
      touch-action: pan-y;
    }

    > .swiper-wrapper {
      position: relative;
      display: flex;
      transition-property: transform;
      transition-timing-function: var(--cortado-easing);

      > .swiper-slide {
        position: relative;
        flex: none;
        scroll-snap-align: start;
      }
    }
  }
`;
