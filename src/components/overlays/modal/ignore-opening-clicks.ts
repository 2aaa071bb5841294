/**
 * The rest of a double-click that opened a dialog lands on its backdrop or on one of its buttons.
 * This swallows it, until a press begins inside. Returns a function that stops.
 */
export function ignoreOpeningClicks(dialog: HTMLDialogElement): () => void {
  const types = ['mousedown', 'click'] as const;

  function stop() {
    for (const type of types) dialog.removeEventListener(type, swallow, true);
  }

  function swallow(event: MouseEvent) {
    if (event.detail <= 1) return stop();

    event.preventDefault();
    event.stopPropagation();
  }

  for (const type of types) dialog.addEventListener(type, swallow, true);
  return stop;
}
