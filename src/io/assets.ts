import fs from 'node:fs';
import path from 'node:path';
import { digest } from './digest';
import { packageRoot } from './package';

const ASSETS_FOLDER = '_astro';
const COMPILED = path.join(packageRoot, 'lib/assets');

/** Whether the pages are whole documents, or stand inside another site's layout. Their styles differ. */
export type Framing = 'document' | 'embedded';

export interface Asset {
  name: string;
  /** From the site's root. */
  path: string;
  text: string;
}

/** A path in the site that changes with the file's content, so that it can be cached for good. */
export const hashedAssetPath = (name: string, text: string, extension: string): string =>
  `${ASSETS_FOLDER}/${name}.${digest(text).slice(0, 8)}${extension}`;

/** The scripts and styles of src/site/assets.json, which scripts/compile.mjs has made. */
export const readAssets = (framing: Framing): Asset[] =>
  ['scripts', framing].flatMap((folder) =>
    fs.readdirSync(path.join(COMPILED, folder)).map((file) => {
      const { name, ext } = path.parse(file);
      const text = fs.readFileSync(path.join(COMPILED, folder, file), 'utf8');
      return { name: file, path: hashedAssetPath(name, text, ext), text };
    }),
  );
