import fs from 'node:fs';
import path from 'node:path';
import { UserError } from '../../core/diagnostics';
import { isInside } from '../folders';
import { replaceFolder } from '../replace-folder';
import { isWorkItem } from '../swap-folder';
import { foreignPaths, isSite, markSite } from './marker';

const refusal = (out: string, cause: string): UserError =>
  new UserError(`${out}: ${cause}. Give --out a new or empty folder.`);

const entryAt = (file: string): fs.Stats | undefined => fs.lstatSync(file, { throwIfNoEntry: false });

function assertOurs(folder: string, out: string): void {
  if (!fs.statSync(folder).isDirectory()) throw refusal(out, 'this is a file');
  if (!isSite(folder) && !fs.readdirSync(folder).every(isWorkItem))
    throw refusal(out, 'Changebook did not write this folder, so it will not replace it');
}

/** The real path of `--out`, once it is known to be safe to replace. */
export function outputFolder(out: string, inputPaths: string[]): string {
  if (out === '') throw refusal('--out ""', 'this names no folder');
  // Resolved first: "missing/../src" does not exist as typed.
  const absolute = path.resolve(out);
  if (!entryAt(absolute)) return absolute;
  if (!fs.existsSync(absolute)) throw refusal(out, 'this is a broken link');
  const folder = fs.realpathSync(absolute);
  if (inputPaths.some((input) => fs.existsSync(input) && isInside(fs.realpathSync(input), folder)))
    throw refusal(out, 'this folder holds the changelogs, so the site cannot replace it');
  assertOurs(folder, out);
  if (isInside(process.cwd(), folder)) throw refusal(out, 'the working directory cannot be replaced');
  return folder;
}

function isCopied(from: string, to: string): boolean {
  const item = fs.lstatSync(from);
  // Such as the socket of git's file monitor. It cannot be copied, and holds nothing.
  if (item.isSocket() || item.isFIFO() || isWorkItem(path.basename(from))) return false;
  const taken = entryAt(to);
  if (!taken || (taken.isDirectory() && item.isDirectory())) return true;
  throw new UserError(
    `${from}: Changebook did not write this, and the new site has a file of that name. Move it away, and copy it in after each build.`,
  );
}

const AS_IT_IS = { recursive: true, verbatimSymlinks: true, preserveTimestamps: true, filter: isCopied };

/** Done at the last moment, because another program may have written to the folder during the build. */
function keepForeignFiles(folder: string, staging: string): void {
  if (!fs.existsSync(folder)) return;
  assertOurs(folder, folder);
  for (const name of isSite(folder) ? foreignPaths(folder) : [])
    fs.cpSync(path.resolve(folder, name), path.resolve(staging, name), AS_IT_IS);
}

/** Replaces the site in `folder` with what `write` makes, and returns the number of its files. */
export const publishSite = (folder: string, write: (staging: string) => Promise<void>): Promise<number> =>
  replaceFolder(
    folder,
    async (staging) => {
      await write(staging);
      return markSite(staging);
    },
    (staging) => keepForeignFiles(folder, staging),
  );
