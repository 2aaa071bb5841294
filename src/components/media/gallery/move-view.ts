import type { Swiper } from 'swiper';

// Swiper has no call that moves a zoomed picture, but a drag starts from this transform.
function moveFrame(
  swiper: Swiper,
  move: (frame: HTMLElement, from: DOMMatrix) => [number, number],
) {
  const frame = swiper.slides[swiper.activeIndex]?.firstElementChild;
  if (!(frame instanceof HTMLElement)) return;

  const [left, top] = move(frame, new DOMMatrix(frame.style.transform));
  const within = (offset: number, size: number) => {
    const limit = (size * (swiper.zoom.scale - 1)) / 2;
    return Math.max(-limit, Math.min(limit, offset));
  };

  frame.style.transform = `translate3d(${within(left, frame.offsetWidth)}px, ${within(top, frame.offsetHeight)}px, 0)`;
}

/** Moves the view by a third of its size. */
export const pan = (swiper: Swiper, x: number, y: number) =>
  moveFrame(swiper, ({ offsetWidth, offsetHeight }, from) => [
    from.e - (x * offsetWidth) / 3,
    from.f - (y * offsetHeight) / 3,
  ]);

/** Keeps the middle of the view in place. Without a pointer, Swiper would zoom into a corner. */
export function zoomTo(swiper: Swiper, scale: number) {
  const growth = scale / swiper.zoom.scale;

  moveFrame(swiper, (_frame, from) => {
    if (scale > 1) swiper.zoom.in(scale);
    else swiper.zoom.out();

    return [from.e * growth, from.f * growth];
  });
}
