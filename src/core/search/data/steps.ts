/** Ascending record numbers, each as its distance from the last, which compresses far better. */
export type Steps = number[];

export const toSteps = (records: readonly number[]): Steps =>
  records.map((record, index) => record - (records[index - 1] ?? 0));

export function fromSteps(steps: Steps): number[] {
  let record = 0;
  return steps.map((step) => (record += step));
}
