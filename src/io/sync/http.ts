import { EnvHttpProxyAgent, fetch, type Dispatcher, type Headers, type Response } from 'undici';
import type { z } from 'zod';
import { memoize } from '../../core/collections';
import { UserError } from '../../core/diagnostics';
import { MAX_FILE_BYTES } from '../../core/limits';
import { packageVersion } from '../package';
import { PassingFailure, Unusable, withRetries, type Job } from './job';

const TIMEOUT_MS = 120_000;
export const LONGEST_WAIT_MS = 60_000;

/** The server says that there is no such file. A storage bucket says so with 403. */
export class NotFound extends UserError {}

/** How one service differs from the others. */
export interface Service {
  headers?: Record<string, string>;
  /** What a refusal means there, if it has a meaning of its own. */
  failureOf?(response: Response, body: string): UserError | undefined;
}

/** Node's own `fetch` ignores HTTPS_PROXY, HTTP_PROXY and NO_PROXY. */
const dispatcherOf = memoize<Job, Dispatcher>(() => new EnvHttpProxyAgent());

/** How long a response asks us to stay away; 0 if it does not. */
export function retryAfterMs(headers: Headers): number {
  const asked = headers.get('retry-after') ?? '';
  const waitMs = /^\d+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - Date.now();
  return waitMs > 0 ? waitMs : 0;
}

function failureOf(url: string, { status, headers }: Response): UserError {
  const cause = `${url} answered ${status}.`;
  if ([403, 404, 410].includes(status)) return new NotFound(`${cause} Check the address.`);
  if (status < 500 && status !== 408 && status !== 429) return new UserError(`${cause} Check the address.`);
  return new PassingFailure(cause, Math.min(retryAfterMs(headers), LONGEST_WAIT_MS));
}

async function download(
  job: Job,
  url: string,
  service: Service,
): Promise<{ text: string; headers: Headers }> {
  const response = await fetch(url, {
    headers: { accept: 'application/json', 'user-agent': `changebook/${packageVersion}`, ...service.headers },
    signal: AbortSignal.timeout(TIMEOUT_MS),
    dispatcher: dispatcherOf(job),
  });
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > MAX_FILE_BYTES)
      throw new UserError(`${url} is over ${MAX_FILE_BYTES / 1e6} MB. Check the address.`);
    chunks.push(chunk);
  }
  const text = new TextDecoder().decode(Buffer.concat(chunks));
  if (!response.ok) throw service.failureOf?.(response, text) ?? failureOf(url, response);
  return { text, headers: response.headers };
}

/** A whole JSON document of the given shape, whose `description` says what it is, and its text as sent. */
export const fetchJson = <T>(
  job: Job,
  url: string,
  shape: z.ZodType<T>,
  service: Service = {},
): Promise<{ data: T; text: string; headers: Headers }> =>
  withRetries(job, async () => {
    try {
      const { text, headers } = await download(job, url, service);
      if (text.trim() === '') throw new Unusable(`${url} is empty.`);
      const { data, success } = shape.safeParse(JSON.parse(text));
      if (success) return { data, text, headers };
      throw new Unusable(`${url} is not ${shape.description}.`);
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
