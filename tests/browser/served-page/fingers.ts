import type { Locator } from '@playwright/test';

const STEPS = 6;

/** Real touches. Each finger goes from one distance right of the element's centre to another. */
export async function moveFingers(
  element: Locator,
  fingers: [number, number][],
  { lift = true } = {},
) {
  const { x, y, width, height } = await element.boundingBox();
  const session = await element.page().context().newCDPSession(element.page());
  const send = (type, touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const at = (share) =>
    fingers.map(([from, to], id) => ({
      id,
      x: x + width / 2 + from + (to - from) * share,
      y: y + height / 2,
    }));

  await send('touchStart', at(0));
  for (let step = 1; step <= STEPS; step++) {
    await send('touchMove', at(step / STEPS));
    // The browser merges the moves within one frame.
    await element.evaluate(() => new Promise(requestAnimationFrame));
  }

  const liftFingers = () => send('touchEnd', []);
  if (lift) await liftFingers();
  return liftFingers;
}
