'use client';

import { ArrowLeft, ArrowRight } from 'lucide';
import { Children, isValidElement, type ComponentProps, type ReactNode } from 'react';
import { IconButton } from '../../actions/icon-button/IconButton.js';
import { useMessages } from '../../provider/site-context.js';
import { layoutVariables, type ByBreakpoint } from './slider-layout.js';
import { SliderRoot } from './Slider.styles.js';
import { useSliderTrack } from './use-slider-track.js';

export interface SliderProps extends ComponentProps<'section'> {
  /** Names the slider for screen readers. */
  label: string;
  /** Stands above the slides, beside the arrows. */
  heading?: ReactNode;
  /** Whole slides in view. From xs to 4xl the default is 2, 2, 2, 3, 3, 4, 4, 4. */
  itemsPerView?: ByBreakpoint;
  /** Between slides, in px. From xs to 4xl the default is 12, 14, 36, 40, 40, 40, 50, 60. */
  gap?: ByBreakpoint;
  /** How much of the next slide shows at the edge, in percent. */
  slideCut?: number;
  /** One slide each. Without any, nothing shows. */
  children?: ReactNode;
}

/** A row of tiles that is longer than the page is wide. */
export function Slider({
  label,
  heading,
  itemsPerView,
  gap,
  slideCut = 50,
  style,
  children,
  ...rest
}: SliderProps) {
  const { slider: messages } = useMessages();
  const slides = Children.toArray(children);
  const keys = slides.map((slide, position) => (isValidElement(slide) ? slide.key : position));
  const { progress, turnPage, viewportProps } = useSliderTrack(keys.join());
  const count = slides.length;

  if (count === 0) return null;

  // An arrow at its end keeps the focus, which a disabled button would lose.
  const arrow = (direction: 1 | -1, isAtEnd: boolean) => (
    <IconButton
      variant="secondary"
      icon={direction < 0 ? ArrowLeft : ArrowRight}
      label={direction < 0 ? messages.previous : messages.next}
      aria-disabled={isAtEnd || undefined}
      onClick={() => turnPage(direction)}
    />
  );

  return (
    <SliderRoot
      data-cortado="slider"
      aria-label={label}
      aria-roledescription={messages.roleDescription}
      style={{
        ...layoutVariables({ count, itemsPerView, gap, slideCut }),
        '--count': count,
        ...style,
      }}
      {...rest}
    >
      <div data-part="slider-header">
        {heading}
        <div data-part="slider-arrows">
          {arrow(-1, progress === 0)}
          {arrow(1, progress === 1)}
        </div>
      </div>
      <div data-part="slider-viewport" tabIndex={-1} {...viewportProps}>
        <div className="swiper-wrapper">
          {slides.map((slide, position) => (
            <div key={keys[position]} className="swiper-slide" data-part="slider-slide">
              {slide}
            </div>
          ))}
        </div>
      </div>
      <div data-part="slider-progress" style={{ '--progress': progress }} />
    </SliderRoot>
  );
}
