/** Remembers the results used most recently, up to a total length of inputs and results. */
export function withBoundedCache(compute: (input: string) => string, maxCharacters: number) {
  const results = new Map<string, string>();
  let characters = 0;

  return (input: string): string => {
    const result = results.get(input) ?? compute(input);

    if (!results.delete(input)) characters += input.length + result.length;
    results.set(input, result);

    for (const [oldInput, oldResult] of results) {
      if (characters <= maxCharacters) break;
      results.delete(oldInput);
      characters -= oldInput.length + oldResult.length;
    }

    return result;
  };
}
