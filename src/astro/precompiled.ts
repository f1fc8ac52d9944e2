import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { isInside } from '../io/folders';
import { packageRoot } from '../io/package';
import { SITE_SOURCE } from './routes';

const SOURCE = path.join(packageRoot, 'src');
const COMPILED = path.join(packageRoot, 'lib/precompiled');

/**
 * Leaves the routes' plain TypeScript to Node, as scripts/compile.mjs compiled it, which spares Vite a second.
 * Another host's adapter may render pages outside Node, so this is only for a standalone site.
 */
export const PRECOMPILED = {
  name: 'changebook-precompiled',
  apply: 'build',
  enforce: 'pre',
  resolveId(name: string, importer: string | undefined): { id: string; external: true } | undefined {
    if (!importer || !name.startsWith('.') || !isInside(importer, SITE_SOURCE)) return undefined;
    const source = path.resolve(path.dirname(importer), name);
    const file = path.join(COMPILED, `${path.relative(SOURCE, source)}.js`);
    return fs.existsSync(file) ? { id: pathToFileURL(file).href, external: true } : undefined;
  },
} as const;
