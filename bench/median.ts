/** Takes a measurement several times, and gives the middle value of each of its figures. */
export async function medianOf<T extends Record<string, number>>(
  measure: (run: number) => Promise<T>,
  runs: number,
): Promise<T> {
  const samples: T[] = [];
  for (let run = 0; run < runs; run++) samples.push(await measure(run));
  const middle = (key: string): number | undefined =>
    samples.map((sample) => sample[key] ?? NaN).sort((a, b) => a - b)[runs >> 1];
  return Object.fromEntries(Object.keys(samples[0] ?? {}).map((key) => [key, middle(key)])) as T;
}
