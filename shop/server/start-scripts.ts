export const SCRIPTS_TEMPLATE_ID = 'scripts';

/** A hidden tab never paints, and a merchant's picture may never come. */
const LONGEST_WAIT_MS = 1000;

/**
 * The inline script that moves a page's scripts out of their template. The page works without
 * them, so they wait for the first paint and its picture, and do not compete for a slow line.
 */
export const START_SCRIPTS = `{
const start = () => document.body.append(document.getElementById('${SCRIPTS_TEMPLATE_ID}').content);
const painted = new Promise((resolve) => new PerformanceObserver(resolve).observe({ type: 'paint', buffered: true }));
const picture = document.querySelector('img[fetchpriority=high]')?.decode();
Promise.allSettled([painted, picture]).then(() => requestAnimationFrame(() => setTimeout(start)));
setTimeout(start, ${LONGEST_WAIT_MS});
}`;
