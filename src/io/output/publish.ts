import fs from 'node:fs';
import path from 'node:path';
import { UserError } from '../../core/diagnostics';
import { isInside } from '../folders';
import { replaceFolder } from '../replace-folder';
import { foreignPaths, isSite, markSite } from './marker';
import { setAside } from './replaced-sites';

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

const AS_IT_IS = { recursive: true, force: false, verbatimSymlinks: true, preserveTimestamps: true };

/** Replaces the site in `folder` with what `write` makes, and returns the number of its files. */
export const publishSite = (folder: string, write: (staging: string) => Promise<void>): Promise<number> =>
  replaceFolder(
    folder,
    async (staging) => {
      await write(staging);
      const fileCount = markSite(staging);
      for (const name of isSite(folder) ? foreignPaths(folder) : []) {
        fs.cpSync(path.join(folder, name), path.join(staging, name), AS_IT_IS);
      }
      return fileCount;
    },
    setAside,
  );
