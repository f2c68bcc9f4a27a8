export function percentile(samples: number[], share: number): number {
  return (
    samples.toSorted((one, other) => one - other)[Math.ceil(samples.length * share) - 1] ?? NaN
  );
}

/** The median time of each job. Rounds interleave them, so that a busy moment costs all alike. */
export async function medianTimes<Name extends string>(
  rounds: number,
  jobs: Record<Name, (round: number) => unknown>,
): Promise<Record<Name, number>> {
  const entries = Object.entries<(round: number) => unknown>(jobs);
  const times = entries.map((): number[] => []);
  for (let round = 0; round < rounds; round += 1) {
    for (const [index, [, job]] of entries.entries()) {
      const start = performance.now();
      await job(round);
      times[index]?.push(performance.now() - start);
    }
  }
  const medians = entries.map(([name], index) => [name, percentile(times[index] ?? [], 0.5)]);
  return Object.fromEntries(medians) as Record<Name, number>;
}
