import { useEffect, useRef, useState, type FocusEvent } from 'react';
import type { Swiper } from 'swiper';
import { useLateSwiper } from '../swiper/use-late-swiper.js';

/** Slides have fractional widths, and offsets are rounded. */
const TOLERANCE_PX = 2;

const slidesIn = (viewport: HTMLElement) => [
  ...viewport.querySelectorAll<HTMLElement>(':scope > * > .swiper-slide'),
];

/** Where the track stands, in slides and as a share of the way, whoever moves it. */
function measure(viewport: HTMLElement, swiper?: Swiper) {
  const slides = slidesIn(viewport);
  const width = viewport.firstElementChild?.clientWidth ?? 0;
  const offset = swiper ? -swiper.translate : viewport.scrollLeft;
  const endOf = (slide?: HTMLElement) => (slide ? slide.offsetLeft + slide.offsetWidth : 0);
  const remaining = endOf(slides.at(-1)) - width - offset;

  return {
    slides,
    first: slides.findIndex((slide) => slide.offsetLeft >= offset - TOLERANCE_PX),
    last: slides.findLastIndex((slide) => endOf(slide) <= offset + width + TOLERANCE_PX),
    progress:
      offset <= TOLERANCE_PX ? 0 : remaining <= TOLERANCE_PX ? 1 : offset / (offset + remaining),
  };
}

/** Moves a slider's track by arrows and focus, natively at first and later through Swiper. */
export function useSliderTrack(slideKeys: string) {
  const viewportRef = useRef<HTMLDivElement>(null);
  const [progress, setProgress] = useState(0);

  function followPosition(mover?: Swiper) {
    if (viewportRef.current) setProgress(measure(viewportRef.current, mover).progress);
  }

  /** A drag must not leave the focus in a slide that has gone. */
  function rescueFocus(mover: Swiper) {
    const { slides, first, last } = measure(mover.el, mover);
    const focused = slides.findIndex((slide) => slide.contains(document.activeElement));

    if (focused >= 0 && (focused < first || focused > last))
      mover.el.focus({ preventScroll: true });
  }

  const swiper = useLateSwiper(viewportRef, {
    disabled: slideKeys === '',
    options: () => ({
      slidesPerView: 'auto',
      initialSlide: viewportRef.current ? measure(viewportRef.current).first : 0,
      focusableElements: 'input, select, textarea',
      noSwipingSelector: 'dialog',
      on: { setTranslate: followPosition, slideChange: rescueFocus },
    }),
  });

  useEffect(() => swiper?.update(), [swiper, slideKeys]);

  function slideTo(slides: HTMLElement[], index: number, isInstant: boolean) {
    const target = Math.max(0, Math.min(index, slides.length - 1));

    if (swiper) swiper.slideTo(target, isInstant ? 0 : undefined);
    else viewportRef.current?.scrollTo({ left: slides[target]?.offsetLeft });
  }

  function turnPage(direction: 1 | -1) {
    if (!viewportRef.current) return;

    const { slides, first, last } = measure(viewportRef.current, swiper);
    slideTo(slides, first + direction * Math.max(1, last - first + 1), false);
  }

  function revealFocus({ currentTarget, target }: FocusEvent<HTMLElement>) {
    // Moving a slide under a pressed pointer would make its click miss.
    if (target.matches(':active:not(:focus-visible)')) return;

    const { slides, first, last } = measure(currentTarget, swiper);
    const focused = slides.findIndex((slide) => slide.contains(target));

    if (focused > last) slideTo(slides, Math.min(focused, first + focused - last), true);
    else if (focused >= 0 && focused < first) slideTo(slides, focused, true);
  }

  return {
    progress,
    turnPage,
    viewportProps: {
      ref: viewportRef,
      onFocus: revealFocus,
      onScroll: () => followPosition(swiper),
    },
  };
}
