import { expect } from '@playwright/test';

export const PHONE = { width: 375, height: 800 };
export const LEFT = [[120, -120]];

/** Swiper loads at the first sign of use. */
export async function awaitSwiper(viewport) {
  await viewport.dispatchEvent('pointerdown');
  await expect(viewport).toHaveAttribute('data-swiper');
}

/** The names of the slides that are wholly inside a viewport. */
export const inView = (viewport) =>
  viewport.evaluate((element) => {
    const { left, right } = element.getBoundingClientRect();

    return [...element.querySelectorAll('.swiper-slide')]
      .filter((slide) => {
        const box = slide.getBoundingClientRect();
        return box.left > left - 2 && box.right < right + 2;
      })
      .map((slide) => slide.querySelector('img').alt)
      .join();
  });
