import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { Tinypool } from 'tinypool';
import { packageRoot } from './package';

type Job = (input: never) => unknown;

/** More threads than this cost more to start and warm up than they save. */
const MOST_THREADS = 6;

/** A pool of threads. `Jobs` are the exports of its entry point, which scripts/compile.mjs names. */
export class Workers<Jobs extends Record<keyof Jobs, Job>> {
  readonly #pool: Tinypool;

  constructor(entry: 'reader' | 'file-writer', jobCount: number) {
    const threads = Math.min(jobCount, os.availableParallelism(), MOST_THREADS);
    this.#pool = new Tinypool({
      filename: pathToFileURL(path.join(packageRoot, `lib/${entry}.js`)).href,
      minThreads: threads,
      maxThreads: threads,
      // The jobs make short-lived garbage, which a larger nursery collects far more cheaply.
      resourceLimits: { maxYoungGenerationSizeMb: 192 },
    });
  }

  run<Name extends keyof Jobs & string>(
    name: Name,
    input: Parameters<Jobs[Name]>[0],
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    return this.#pool.run(input, { name });
  }

  /** Ends the threads once `work` has settled. */
  async closeAfter<T>(work: Promise<T>): Promise<T> {
    try {
      return await work;
    } finally {
      await this.#pool.destroy();
    }
  }
}
