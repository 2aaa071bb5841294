import { styled } from 'styled-components';
import { media, type Breakpoint } from '../../../theme/breakpoints.js';
import { trackRules } from '../swiper/track-rules.js';

const layoutAt = (name: Breakpoint) => `
  --items: var(--items-${name});
  --gaps: var(--gaps-${name});
  --gap: var(--gap-${name});
  --controls: var(--controls-${name});
`;

export const SliderRoot = styled.section`
  min-width: 0;
  ${layoutAt('xs')}

  @media ${media.above('xs')} {
    ${layoutAt('s')}
  }

  @media ${media.above('s')} {
    ${layoutAt('m')}
  }

  @media ${media.above('m')} {
    ${layoutAt('l')}
  }

  @media ${media.above('l')} {
    ${layoutAt('xl')}
  }

  @media ${media.above('xl')} {
    ${layoutAt('xxl')}
  }

  @media ${media.above('xxl')} {
    ${layoutAt('3xl')}
  }

  @media ${media.above('3xl')} {
    ${layoutAt('4xl')}
  }

  [data-part='slider-header'] {
    display: flex;
    align-items: center;
    gap: var(--cortado-space-16);
    margin-block-end: var(--cortado-space-16);
    overflow-wrap: anywhere;

    @media ${media.above('l')} {
      margin-block-end: var(--cortado-space-32);
    }
  }

  [data-part='slider-arrows'] {
    display: flex;
    flex: none;
    gap: var(--cortado-space-8);
    margin-inline-start: auto;

    [aria-disabled] {
      opacity: 0.4;
      cursor: default;
    }
  }

  [data-part='slider-arrows'],
  [data-part='slider-progress'] {
    visibility: var(--controls);

    @media (scripting: none) {
      visibility: hidden;
    }
  }

  ${trackRules("[data-part='slider-viewport']")}

  /* The padding leaves room for focus rings. */
  [data-part='slider-viewport'] {
    margin: -4px;
    padding: 4px;
    scroll-padding-inline: 4px;
  }

  [data-part='slider-slide'] {
    width: calc((100% - var(--gaps) * var(--gap)) / var(--items));

    &:not(:last-child) {
      margin-inline-end: var(--gap);
    }
  }

  [data-part='slider-progress'] {
    height: 2px;
    margin-block-start: var(--cortado-space-32);
    overflow: hidden;
    background: var(--cortado-color-hairline);

    &::before {
      --share: calc(100% * var(--items) / var(--count));

      content: '';
      display: block;
      width: var(--share);
      height: 100%;
      translate: calc(var(--progress) * (var(--count) / var(--items) - 1) * 100%);
      background: var(--cortado-color-text);
      transition: translate var(--cortado-duration-panel) var(--cortado-easing);

      @media (forced-colors: active) {
        background: CanvasText;
      }
    }
  }
`;
