import fs from 'node:fs';
import path from 'node:path';
import { removeOnExit, removeTree } from './folders';

/** A hidden folder beside the real one, so on its file system. The process id keeps two runs apart. */
const sibling = (folder: string, role: 'new' | 'old'): string =>
  path.join(path.dirname(folder), `.${path.basename(folder)}.changebook-${process.pid}-${role}`);

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Clears what killed runs left. One that died between its two renames left the last good folder aside. */
async function recover(folder: string): Promise<void> {
  for (const name of fs.readdirSync(path.dirname(folder))) {
    const [, owner, pid, role] = /^\.(.+)\.changebook-(\d+)-(new|old)$/.exec(name) ?? [];
    if (owner !== path.basename(folder) || (Number(pid) !== process.pid && isRunning(Number(pid)))) continue;
    const leftover = path.join(path.dirname(folder), name);
    if (role === 'old' && !fs.existsSync(folder)) fs.renameSync(leftover, folder);
    else await removeTree(leftover);
  }
}

const SWAP_TRIES = 5;

/** Two renames. Another run may slip in between them, and then the later one wins. */
function swap(staging: string, folder: string, old: string): void {
  for (let tries = 1; ; tries++) {
    try {
      if (fs.existsSync(folder)) {
        fs.rmSync(old, { recursive: true, force: true });
        fs.renameSync(folder, old);
      }
      return fs.renameSync(staging, folder);
    } catch (error) {
      if (tries < SWAP_TRIES) continue;
      if (fs.existsSync(old) && !fs.existsSync(folder)) fs.renameSync(old, folder);
      throw error;
    }
  }
}

/** Has `write` fill a new folder, which then takes the old one's place. If it fails, the old one stays whole. */
export async function replaceFolder<T>(
  folder: string,
  write: (staging: string) => Promise<T>,
  discard = removeTree,
): Promise<T> {
  fs.mkdirSync(path.dirname(folder), { recursive: true });
  await recover(folder);
  const staging = removeOnExit(sibling(folder, 'new'));
  const old = sibling(folder, 'old');
  fs.mkdirSync(staging);
  try {
    const result = await write(staging);
    swap(staging, folder, old);
    if (fs.existsSync(old)) await discard(old);
    return result;
  } finally {
    await removeTree(staging);
  }
}
