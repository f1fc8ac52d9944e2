import { createHash } from 'node:crypto';

export const DIGEST_LENGTH = 32;

/** A name for some content, safe in a path or a URL. */
export function digest(...parts: (string | Uint8Array)[]): string {
  const hash = createHash('sha1');
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest('hex').slice(0, DIGEST_LENGTH);
}
