import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { digest } from './digest';

const manifestFile = createRequire(import.meta.url).resolve('changebook/package.json');

/** Changebook's own folder, whether this code runs from `src` or from `lib`. */
export const packageRoot = path.dirname(manifestFile);

export const packageVersion = (JSON.parse(fs.readFileSync(manifestFile, 'utf8')) as { version: string })
  .version;

/** Changes with Changebook's code in the given folders, so that nothing an older copy made is reused. */
export function codeDigest(...folders: string[]): string {
  const files = globSync(['package.json', 'package-lock.json', ...folders], {
    cwd: packageRoot,
    absolute: true,
  });
  return digest(...files.sort().map((file) => fs.readFileSync(file)));
}
