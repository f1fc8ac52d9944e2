import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { globSync } from 'tinyglobby';
import { packageRoot } from '../io/package';

export const SITE_SOURCE = path.join(packageRoot, 'src/site');
const ROUTES = path.join(SITE_SOURCE, 'routes');

export const PR_ROUTE = path.join(ROUTES, 'pr/[pr].astro');

/** Each file in src/site/routes is named as it would be in `src/pages`. A site's only project has no folder. */
export const routesUnder = (prefix: string): { pattern: string; entrypoint: string; prerender: true }[] =>
  globSync('**/*.{astro,ts}', { cwd: ROUTES })
    .sort()
    .map((file) => ({
      pattern: `${prefix}[...project]/${file.replace(/(index)?\.(astro|ts)$/, '')}`.replace(/\/$/, ''),
      entrypoint: path.join(ROUTES, file),
      prerender: true,
    }));

/** Every link ends in a slash, so a page that the host's `build.format` made `x.html` becomes `x/index.html`. */
export function movePagesIntoFolders(pages: URL[]): void {
  for (const page of pages.map((url) => fileURLToPath(url))) {
    if (!page.endsWith('.html') || path.basename(page) === 'index.html') continue;
    const folder = page.slice(0, -'.html'.length);
    fs.mkdirSync(folder, { recursive: true });
    fs.renameSync(page, path.join(folder, 'index.html'));
  }
}
