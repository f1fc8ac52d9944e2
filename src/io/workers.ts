import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { Tinypool } from 'tinypool';
import { packageRoot } from './package';
import type * as jobs from './worker';

type Jobs = typeof jobs;

/** More threads than this cost more to start and warm up than they save. */
const MOST_THREADS = 6;

export interface Workers {
  run<Name extends keyof Jobs>(
    name: Name,
    input: Parameters<Jobs[Name]>[0],
  ): Promise<Awaited<ReturnType<Jobs[Name]>>>;
}

/** Lends a pool of threads for the length of `use`. */
export async function withWorkers<T>(jobCount: number, use: (workers: Workers) => Promise<T>): Promise<T> {
  const threads = Math.min(jobCount, os.availableParallelism(), MOST_THREADS);
  const pool = new Tinypool({
    filename: pathToFileURL(path.join(packageRoot, 'lib/worker.js')).href,
    minThreads: threads,
    maxThreads: threads,
    // Parsing makes short-lived garbage, which a larger nursery collects far more cheaply.
    resourceLimits: { maxYoungGenerationSizeMb: 192 },
  });
  try {
    return await use({ run: (name, input) => pool.run(input, { name }) });
  } finally {
    await pool.destroy();
  }
}
