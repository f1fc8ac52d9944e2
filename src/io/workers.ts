import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { Tinypool } from 'tinypool';
import { packageRoot } from './package';

type Job = (input: never) => unknown;

/** More threads than this cost more to start and warm up than they save. */
const MOST_THREADS = 6;

export interface Workers<Jobs extends Record<keyof Jobs, Job>> {
  run<Name extends keyof Jobs & string>(
    name: Name,
    input: Parameters<Jobs[Name]>[0],
  ): Promise<Awaited<ReturnType<Jobs[Name]>>>;
}

/** Lends a pool of threads for the length of `use`. `Jobs` are the exports of `entry`, which scripts/compile.mjs names. */
export async function withWorkers<Jobs extends Record<keyof Jobs, Job>>(
  entry: 'parser' | 'file-writer',
  jobCount: number,
  use: (workers: Workers<Jobs>) => Promise<unknown>,
): Promise<void> {
  const threads = Math.min(jobCount, os.availableParallelism(), MOST_THREADS);
  const pool = new Tinypool({
    filename: pathToFileURL(path.join(packageRoot, `lib/${entry}.js`)).href,
    minThreads: threads,
    maxThreads: threads,
    // Parsing makes short-lived garbage, which a larger nursery collects far more cheaply.
    resourceLimits: { maxYoungGenerationSizeMb: 192 },
  });
  try {
    await use({ run: (name, input) => pool.run(input, { name }) });
  } finally {
    await pool.destroy();
  }
}
