export const RESULTS = 'test-results/visual';

/** The screenshots of the latest run. */
export const CURRENT = `${RESULTS}/current`;

/** Before, after and difference images of what changed. */
export const CHANGES = `${RESULTS}/changes`;

export const COMMITTED_BASELINES = 'tests/visual/baselines';

/** For a platform and a browser that have no committed baselines. */
export const LOCAL_BASELINES = '.cache/visual-baselines';
