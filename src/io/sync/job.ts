import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import { UserError } from '../../core/diagnostics';

export interface SyncOptions {
  progress(step: string): void;
  /** Something was left out or tried again, and the sync goes on. */
  warn(message: string): void;
  /** A part failed, and the sync goes on with the rest. The command will end with an error. */
  fail(message: string): void;
  /** The wait before the first retry. It doubles with each one. */
  backOffMs: number;
}

/** The download of one source. */
export interface Job extends SyncOptions {
  /** An empty folder to fill. It replaces `previous` only if the job succeeds. */
  folder: string;
  /** What the last successful sync left, if there was one. */
  previous: string | undefined;
  /** That sync did not get everything. */
  lacked: boolean;
  /** What the job adds to the source's record. */
  facts: { commit?: string; lacking: string[] };
}

/** A failure that may pass, such as a dropped connection. Any other is not worth a retry. */
export class PassingFailure extends UserError {
  /** How long the server asked us to stay away. */
  readonly retryAfterMs: number;

  constructor(message: string, retryAfterMs = 0) {
    super(message);
    this.retryAfterMs = retryAfterMs;
  }
}

/** A whole answer with nothing in it to use. It must not take the place of a good one. */
export class Unusable extends UserError {}

const RETRIES = 4;

export const withRetries = <T>(job: Job, attempt: () => Promise<T>): Promise<T> =>
  pRetry(attempt, {
    retries: RETRIES,
    minTimeout: job.backOffMs,
    async shouldRetry({ error, attemptNumber }) {
      if (!(error instanceof PassingFailure)) return false;
      job.warn(`${error.message} Trying again (${attemptNumber} of ${RETRIES}).`);
      await sleep(error.retryAfterMs);
      return true;
    },
  });

/** `name` is the caller's to vouch for. */
export function save(job: Job, name: string, contents: string | Uint8Array): void {
  const file = path.join(job.folder, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  // Two names that this file system takes for one must not lose a file in silence.
  fs.writeFileSync(file, contents, { flag: 'wx' });
}

/** Takes a file over from the last download. False if that did not have it. */
export function keepPrevious(job: Job, name: string): boolean {
  const file = job.previous && path.join(job.previous, name);
  if (!file || !fs.existsSync(file)) return false;
  save(job, name, fs.readFileSync(file));
  return true;
}

/** Writes dates in the format of a hand-written `dates.json`. */
export const saveDates = (job: Job, name: string, kind: 'released' | 'endOfLife', dates: string[][]): void =>
  save(job, name, `${JSON.stringify({ [kind]: Object.fromEntries(dates) as unknown }, null, 2)}\n`);
