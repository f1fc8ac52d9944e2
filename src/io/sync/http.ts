import type { z } from 'zod';
import { UserError } from '../../core/diagnostics';
import { MAX_FILE_BYTES } from '../../core/limits';
import { packageVersion } from '../package';
import { PassingFailure, withRetries, type Job } from './job';

const TIMEOUT_MS = 120_000;
const LONGEST_RETRY_AFTER_MS = 60_000;

/** The server says that there is no such file. A storage bucket says so with 403. */
export class NotFound extends UserError {}

function failureOf(url: string, { status, headers }: Response): UserError {
  const cause = `${url} answered ${status}.`;
  if ([403, 404, 410].includes(status)) return new NotFound(`${cause} Check the address.`);
  if (status < 500 && status !== 408 && status !== 429) return new UserError(`${cause} Check the address.`);
  const failure = new PassingFailure(cause);
  const asked = headers.get('retry-after') ?? '';
  const waitMs = /^\d+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - Date.now();
  if (waitMs > 0) failure.retryAfterMs = Math.min(waitMs, LONGEST_RETRY_AFTER_MS);
  return failure;
}

async function download(url: string): Promise<Buffer> {
  const response = await fetch(url, {
    headers: { accept: 'application/json', 'user-agent': `changebook/${packageVersion}` },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (!response.ok) {
    await response.body?.cancel();
    throw failureOf(url, response);
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > MAX_FILE_BYTES)
      throw new UserError(`${url} is over ${MAX_FILE_BYTES / 1e6} MB. Check the address.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A whole JSON document of the given shape, whose `description` says what it is, and its text as sent. */
export const fetchJson = <T>(
  job: Job,
  url: string,
  shape: z.ZodType<T>,
): Promise<{ data: T; text: string }> =>
  withRetries(job, async () => {
    try {
      const text = new TextDecoder().decode(await download(url));
      const { data, success } = shape.safeParse(JSON.parse(text));
      if (success) return { data, text };
      throw new UserError(`${url} is not ${shape.description}. Check the address.`);
    } catch (error) {
      if (error instanceof UserError) throw error;
      // A cut-off body and a proxy's error page both end here.
      if (error instanceof SyntaxError) throw new PassingFailure(`${url} did not send whole JSON.`);
      const { message, cause } = error as Error;
      throw new PassingFailure(
        `${url} could not be fetched (${(cause as Error | undefined)?.message || message}).`,
      );
    }
  });
