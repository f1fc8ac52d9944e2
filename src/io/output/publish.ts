import fs from 'node:fs';
import path from 'node:path';
import { UserError } from '../../core/diagnostics';
import { isInside, removeOnExit, removeTree } from '../folders';
import { foreignPaths, isSite, markSite } from './marker';

/** The real path of `--out`, once it is known to be safe to replace. */
export function outputFolder(out: string, inputPaths: string[]): string {
  const stats = fs.statSync(out, { throwIfNoEntry: false });
  if (!stats) return path.resolve(out);
  const folder = fs.realpathSync(out);
  const refuse = (cause: string): never => {
    throw new UserError(`${out}: ${cause}. Give --out a new or empty folder.`);
  };
  if (!stats.isDirectory()) refuse('this is a file');
  if (inputPaths.some((input) => fs.existsSync(input) && isInside(fs.realpathSync(input), folder))) {
    refuse('this folder holds the changelogs, so the site cannot replace it');
  }
  if (!isSite(folder) && fs.readdirSync(folder).length > 0)
    refuse('Changebook did not write this folder, so it will not replace it');
  if (isInside(process.cwd(), folder)) refuse('the working directory cannot be replaced');
  return folder;
}

/** A hidden folder beside the site, so on its file system. The process id keeps two builds apart. */
const sibling = (folder: string, role: 'new' | 'old'): string =>
  path.join(path.dirname(folder), `.${path.basename(folder)}.changebook-${process.pid}-${role}`);

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Clears what killed builds left. One that died between its two renames left the last good site aside. */
async function recover(folder: string): Promise<void> {
  for (const name of fs.readdirSync(path.dirname(folder))) {
    const [, site, pid, role] = /^\.(.+)\.changebook-(\d+)-(new|old)$/.exec(name) ?? [];
    if (site !== path.basename(folder) || (Number(pid) !== process.pid && isRunning(Number(pid)))) continue;
    const leftover = path.join(path.dirname(folder), name);
    if (role === 'old' && !fs.existsSync(folder)) fs.renameSync(leftover, folder);
    else await removeTree(leftover);
  }
}

const SWAP_TRIES = 5;

/** Two renames. Another build may slip in between them, and then the later one wins. */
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

/** Has `write` fill a new folder, then puts it in the old site's place. Returns the number of files. */
export async function publishSite(
  folder: string,
  write: (staging: string) => Promise<void>,
): Promise<number> {
  fs.mkdirSync(path.dirname(folder), { recursive: true });
  await recover(folder);
  const staging = removeOnExit(sibling(folder, 'new'));
  fs.mkdirSync(staging);
  await write(staging);
  const fileCount = markSite(staging);
  for (const name of isSite(folder) ? foreignPaths(folder) : []) {
    fs.cpSync(path.join(folder, name), path.join(staging, name), {
      recursive: true,
      force: false,
      verbatimSymlinks: true,
      preserveTimestamps: true,
    });
  }
  const old = sibling(folder, 'old');
  swap(staging, folder, old);
  await removeTree(old);
  return fileCount;
}
