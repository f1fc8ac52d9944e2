import fs from 'node:fs/promises';
import path from 'node:path';
import envPaths from 'env-paths';
import writeFileAtomic from 'write-file-atomic';
import { digest, DIGEST_LENGTH } from './digest';

const KEEP_MS = 30 * 24 * 60 * 60 * 1000;

// Astro moves the working directory during a build.
const startFolder = process.cwd();

export const cacheFolder = (): string =>
  path.resolve(startFolder, process.env.CHANGEBOOK_CACHE || envPaths('changebook', { suffix: '' }).cache);
const SUFFIX = '.changebook-cache';
const fileOf = (slot: string): string => path.join(cacheFolder(), digest(slot) + SUFFIX);

/** The value stored in a slot under this key. A missing, outdated or damaged one is a miss. */
export async function readCache<T>(slot: string, key: string): Promise<T | undefined> {
  const stored = await fs.readFile(fileOf(slot)).catch(() => undefined);
  const json = stored?.subarray(DIGEST_LENGTH);
  if (!json || stored?.toString('latin1', 0, DIGEST_LENGTH) !== digest(key, json)) return undefined;
  return JSON.parse(json.toString()) as T;
}

/** Replaces a slot's value. A cache that cannot be written only costs time, so that is no error. */
export async function writeCache(slot: string, key: string, value: unknown): Promise<void> {
  try {
    const json = Buffer.from(JSON.stringify(value));
    await fs.mkdir(cacheFolder(), { recursive: true, mode: 0o700 });
    await writeFileAtomic(fileOf(slot), Buffer.concat([Buffer.from(digest(key, json)), json]), {
      fsync: false,
    });
  } catch {
    return;
  }
}

/** Deletes what was written over a month ago. */
export async function pruneCache(): Promise<void> {
  const names = await fs.readdir(cacheFolder()).catch(() => []);
  const prune = async (file: string): Promise<void> => {
    if ((await fs.stat(file)).mtimeMs < Date.now() - KEEP_MS) await fs.rm(file);
  };
  await Promise.allSettled(
    names.filter((name) => name.includes(SUFFIX)).map((name) => prune(path.join(cacheFolder(), name))),
  );
}
