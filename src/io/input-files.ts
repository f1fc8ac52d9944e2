import fs from 'node:fs/promises';
import path from 'node:path';
import { glob } from 'tinyglobby';
import { UserError } from '../core/diagnostics';
import { SITE_MARKER } from './output';

export interface InputFile {
  /** As the site and the diagnostics call it: relative to its folder, so that no local path is published. */
  name: string;
  path: string;
  bytes: number;
}

export const INPUT_PATTERN = '**/*.{md,markdown,mdx,txt,json}';
const BARE_NAMES = '**/{changelog,changes,history,news,releases}';

async function filesIn(folder: string): Promise<string[]> {
  // A link could lead to a file that the publisher never meant to publish.
  const options = {
    cwd: folder,
    followSymbolicLinks: false,
    caseSensitiveMatch: false,
    expandDirectories: false,
  };
  const ignore = ['**/node_modules/**'];
  const builtSites = await glob(`**/${SITE_MARKER}`, { ...options, ignore });
  const isBuilt = (file: string): boolean =>
    builtSites.some((marker) => file.startsWith(marker.slice(0, -SITE_MARKER.length)));
  const files = await glob([INPUT_PATTERN, BARE_NAMES], { ...options, ignore });
  return files.filter((file) => !isBuilt(file)).sort();
}

/** The files to read, each once. With several folders, a file's name starts with its folder's. */
export async function findInputFiles(paths: string[]): Promise<InputFile[]> {
  const found = new Map<string, InputFile>();
  const add = async (name: string, file: string): Promise<void> => {
    const real = await fs.realpath(file);
    if (!found.has(real))
      found.set(real, { name, path: path.resolve(file), bytes: (await fs.stat(real)).size });
  };
  for (const given of paths) {
    const stats = await fs.stat(given).catch(() => undefined);
    if (!stats)
      throw new UserError(`${given}: no such file or folder. Give a changelog, or a folder of them.`);
    const base = path.basename(path.resolve(given));
    if (!stats.isDirectory()) await add(base, given);
    else
      for (const file of await filesIn(given))
        await add(paths.length > 1 ? `${base}/${file}` : file, path.join(given, file));
  }
  if (found.size === 0) {
    throw new UserError(
      `${paths.join(', ')}: no changelog here. Changebook reads .md, .txt and .json files.`,
    );
  }
  return [...found.values()];
}
