import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { lock } from 'proper-lockfile';
import { digest } from './digest';
import { removeOnExit, removeTree } from './folders';
import { copyAccess, swapFor, type Swap } from './swap-folder';

/** Containers that share a volume may have the same process ids, and cannot see each other's. */
const HOST = digest(os.hostname()).slice(0, 8);
const LONGEST_RUN_MS = 24 * 60 * 60 * 1000;
const WAIT = { retries: 600, factor: 1, minTimeout: 100 };

const workName = (folder: string, suffix: string): string => `.${path.basename(folder)}.changebook-${suffix}`;

async function withLock(folder: string, { workplace }: Swap, work: () => void): Promise<void> {
  const release = await lock(folder, {
    lockfilePath: path.join(workplace, workName(folder, 'lock')),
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
async function recover(folder: string, way: Swap): Promise<void> {
  const abandoned: string[] = [];
  await withLock(folder, way, () => {
    for (const name of fs.readdirSync(way.workplace)) {
      const [, owner, run = '', role] = /^\.(.+)\.changebook-([\da-f-]+)-(new|old|probe)$/.exec(name) ?? [];
      if (owner !== path.basename(folder)) continue;
      const leftover = path.join(way.workplace, name);
      if (role === 'old' && way.undo(leftover)) continue;
      if (isAbandoned(leftover, run)) abandoned.push(leftover);
    }
  });
  for (const leftover of abandoned) await removeTree(leftover);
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
  const ownName = (role: 'new' | 'old' | 'probe'): string =>
    workName(folder, `${HOST}-${process.pid}-${role}`);
  const way = swapFor(folder, ownName('probe'));
  // The lock would wait out any error, this one too.
  fs.accessSync(way.workplace, fs.constants.W_OK);
  await recover(folder, way);
  const staging = removeOnExit(path.join(way.workplace, ownName('new')));
  const old = path.join(way.workplace, ownName('old'));
  fs.mkdirSync(staging);
  try {
    // From the start, so that a private site is never readable.
    if (way.workplace !== folder && fs.existsSync(folder)) copyAccess(folder, staging);
    const result = await write(staging);
    await withLock(folder, way, () => {
      prepare?.(staging);
      way.swap(staging, old);
    });
    await removeTree(old);
    return result;
  } finally {
    await removeTree(staging);
  }
}
