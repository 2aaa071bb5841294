let openModals = 0;
let restorePage: () => void;

/** Stops the page from scrolling and marks it, until every caller has released it. */
export function lockPage(): () => void {
  if (openModals++ === 0) {
    const { documentElement: html, body } = document;
    // The window takes its overflow from the body, unless the html element has one of its own.
    const scroller = getComputedStyle(html).overflowY === 'visible' ? body : html;
    const { overflow } = scroller.style;
    const { scrollbarGutter } = html.style;

    // The gutter holds the place of a classic scrollbar, for fixed elements too.
    if (window.innerWidth > html.clientWidth) html.style.scrollbarGutter = 'stable';
    scroller.style.overflow = 'hidden';
    html.toggleAttribute('data-cortado-modal-open', true);

    restorePage = () => {
      scroller.style.overflow = overflow;
      html.style.scrollbarGutter = scrollbarGutter;
      html.removeAttribute('data-cortado-modal-open');
    };
  }

  return () => {
    if (--openModals === 0) restorePage();
  };
}
