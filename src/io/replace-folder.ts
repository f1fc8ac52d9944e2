import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { lock } from 'proper-lockfile';
import { digest } from './digest';
import { removeOnExit, removeTree } from './folders';

/** Containers that share a volume may have the same process ids, and cannot see each other's. */
const HOST = digest(os.hostname()).slice(0, 8);
const LONGEST_RUN_MS = 24 * 60 * 60 * 1000;
const WAIT = { retries: 600, factor: 1, minTimeout: 100 };

/** A hidden folder beside the real one, so on its file system. */
const sibling = (folder: string, suffix: string): string =>
  path.join(path.dirname(folder), `.${path.basename(folder)}.changebook-${suffix}`);

async function withLock(folder: string, work: () => void): Promise<void> {
  const release = await lock(folder, {
    lockfilePath: sibling(folder, 'lock'),
    realpath: false,
    retries: WAIT,
  });
  try {
    work();
  } finally {
    await release();
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

function isAbandoned(leftover: string, run: string): boolean {
  const [host, pid] = run.split('-');
  if (host === HOST) return Number(pid) === process.pid || !isRunning(Number(pid));
  return (fs.statSync(leftover, { throwIfNoEntry: false })?.ctimeMs ?? 0) < Date.now() - LONGEST_RUN_MS;
}

/** Clears what killed runs left. One that died between its two renames left the last good folder aside. */
async function recover(folder: string): Promise<void> {
  const abandoned: string[] = [];
  await withLock(folder, () => {
    for (const name of fs.readdirSync(path.dirname(folder))) {
      const [, owner, run = '', role] = /^\.(.+)\.changebook-([\da-f-]+)-(new|old)$/.exec(name) ?? [];
      if (owner !== path.basename(folder)) continue;
      const leftover = path.join(path.dirname(folder), name);
      if (role === 'old' && !fs.existsSync(folder)) fs.renameSync(leftover, folder);
      else if (isAbandoned(leftover, run)) abandoned.push(leftover);
    }
  });
  for (const leftover of abandoned) await removeTree(leftover);
}

function swap(staging: string, folder: string, old: string): void {
  if (fs.existsSync(folder)) fs.renameSync(folder, old);
  try {
    fs.renameSync(staging, folder);
  } catch (error) {
    if (fs.existsSync(old)) fs.renameSync(old, folder);
    throw error;
  }
}

/**
 * Has `write` fill a new folder, which then takes the old one's place. If it fails, the old one stays whole.
 * `prepare` runs last, while no other run can replace the folder, and may refuse by throwing.
 */
export async function replaceFolder<T>(
  folder: string,
  write: (staging: string) => Promise<T>,
  prepare?: (staging: string) => void,
): Promise<T> {
  fs.mkdirSync(path.dirname(folder), { recursive: true });
  // The lock would wait out any error, this one too.
  fs.accessSync(path.dirname(folder), fs.constants.W_OK);
  await recover(folder);
  const staging = removeOnExit(sibling(folder, `${HOST}-${process.pid}-new`));
  const old = sibling(folder, `${HOST}-${process.pid}-old`);
  fs.mkdirSync(staging);
  try {
    const result = await write(staging);
    await withLock(folder, () => {
      prepare?.(staging);
      swap(staging, folder, old);
    });
    await removeTree(old);
    return result;
  } finally {
    await removeTree(staging);
  }
}
