export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;

  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/**
 * Samples the candidates in turn, so that a slow moment of the machine falls on all alike. Each
 * round starts with another one.
 */
export async function interleave<Candidate, Sample>(
  candidates: readonly Candidate[],
  { rounds, warmUp = 0 }: { rounds: number; warmUp?: number },
  sample: (candidate: Candidate) => Sample | Promise<Sample>,
): Promise<(candidate: Candidate) => Sample[]> {
  const samples = new Map(candidates.map((candidate) => [candidate, [] as Sample[]]));

  for (let round = 0; round < warmUp + rounds; round++) {
    const first = round % candidates.length;

    for (const candidate of [...candidates.slice(first), ...candidates.slice(0, first)]) {
      const value = await sample(candidate);
      if (round >= warmUp) samples.get(candidate)?.push(value);
    }
  }

  return (candidate) => samples.get(candidate) ?? [];
}

/** How long a task takes, in ms. */
export async function timed(task: () => unknown): Promise<number> {
  const start = performance.now();
  await task();

  return performance.now() - start;
}
