import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/** Whether `file` is `folder` or lies below it. Both are absolute. */
export function isInside(file: string, folder: string): boolean {
  const way = path.relative(folder, file);
  return way.split(path.sep)[0] !== '..' && !path.isAbsolute(way);
}

export const removeTree = (folder: string): Promise<void> =>
  fs.promises.rm(folder, { recursive: true, force: true });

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
