/** A rating shows when its average and its count are both above zero. */
export const hasRating = (average = 0, count = 0) => average > 0 && count > 0;
