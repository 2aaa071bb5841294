import { useLayoutEffect, type RefObject } from 'react';
import { useStableCallback } from '../../shared/use-stable-callback.js';
import { ignoreOpeningClicks } from './ignore-opening-clicks.js';
import { lockPage } from './lock-page.js';

// A child's effect runs before its parent's, but of two that open together it belongs on top.
function showOnTop(dialog: HTMLDialogElement) {
  const outer = dialog.parentElement?.closest('dialog');
  if (outer) showOnTop(outer);
  if (!dialog.open) dialog.showModal();
}

/** Shows a dialog as modal for as long as it is mounted, and reports the browser's ways out. */
export function useModalDialog(
  dialogRef: RefObject<HTMLDialogElement | null>,
  onDismiss: () => void,
  initialFocusRef?: RefObject<HTMLElement | null>,
): void {
  const dismiss = useStableCallback(onDismiss);

  useLayoutEffect(() => {
    const dialog = dialogRef.current;
    if (!dialog) return undefined;

    const opener = document.activeElement;
    const unlockPage = lockPage();
    const stopIgnoring = ignoreOpeningClicks(dialog);
    showOnTop(dialog);
    initialFocusRef?.current?.focus();

    // A phone's back gesture closes the element itself, but the owner of `open` decides.
    const handleClose = () => {
      if (dialog.open) return;
      dialog.showModal();
      dismiss();
    };
    const handlePageShow = (event: PageTransitionEvent) => event.persisted && dismiss();

    dialog.addEventListener('close', handleClose);
    window.addEventListener('popstate', dismiss);
    window.addEventListener('pageshow', handlePageShow);

    return () => {
      dialog.removeEventListener('close', handleClose);
      window.removeEventListener('popstate', dismiss);
      window.removeEventListener('pageshow', handlePageShow);
      stopIgnoring();
      dialog.close();
      unlockPage();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, [dialogRef, dismiss, initialFocusRef]);
}
