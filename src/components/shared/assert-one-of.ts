/** In development, refuses a prop value that the types would have refused. */
export function assertOneOf(
  component: string,
  prop: string,
  value: unknown,
  allowed: readonly unknown[],
): void {
  if (process.env.NODE_ENV === 'production' || allowed.includes(value)) return;

  throw new TypeError(
    `Cortado: ${component} does not know ${prop}=${JSON.stringify(value)}. Use one of ${allowed.join(', ')}.`,
  );
}
