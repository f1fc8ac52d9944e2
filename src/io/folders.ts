import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import stubbornFs from 'stubborn-fs';

/** Whether `file` is `folder` or lies below it. Both are absolute. */
export function isInside(file: string, folder: string): boolean {
  const way = path.relative(folder, file);
  return way.split(path.sep)[0] !== '..' && !path.isAbsolute(way);
}

/** On Windows a rename fails for as long as a virus scanner or an indexer has a file open, so it is tried again. */
export const rename = (from: string, to: string): void =>
  stubbornFs.retry.renameSync({ timeout: 5000 })(from, to);

export const removeTree = (folder: string): Promise<void> =>
  fs.promises.rm(folder, { recursive: true, force: true, maxRetries: 3 });

const doomed = new Set<string>();
process.once('exit', () => {
  for (const folder of doomed) fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

export function removeOnExit(folder: string): string {
  doomed.add(folder);
  return folder;
}

/** A new, empty folder that lasts as long as the process. */
export const scratchFolder = (): string =>
  removeOnExit(fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'changebook-'))));
