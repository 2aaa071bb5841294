import { autoUpdate, computePosition, flip, offset, shift } from '@floating-ui/dom';

const OFFSET = 14;
const SCREEN_MARGIN = 8;

/** Keeps a bubble beside its trigger and on the screen, until the returned function is called. */
export function followTrigger(trigger: Element, bubble: HTMLElement, side: 'top' | 'bottom') {
  async function place() {
    const { x, y, placement, middlewareData } = await computePosition(trigger, bubble, {
      placement: side,
      strategy: 'fixed',
      middleware: [offset(OFFSET), flip(), shift({ padding: SCREEN_MARGIN })],
    });

    bubble.style.inset = `${Math.round(y)}px auto auto ${Math.round(x)}px`;
    bubble.style.setProperty('--tooltip-shift', `${middlewareData.shift?.x ?? 0}px`);
    bubble.dataset.side = placement;
  }

  return autoUpdate(trigger, bubble, () => void place());
}
