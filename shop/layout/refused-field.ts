/** A page that comes back with a refusal starts at the first such field, where it is read out. */
export const refusedField = (error: string | undefined) => ({
  error,
  autoFocus: error !== undefined,
});
