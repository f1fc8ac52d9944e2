import fs from 'node:fs';
import path from 'node:path';

/** Marks a folder as a site that Changebook wrote, and lists what it wrote there. */
const SITE_MARKER = '.changebook-site';

export const isSite = (folder: string): boolean => fs.existsSync(path.join(folder, SITE_MARKER));

/** The paths below `root`, a folder's with a closing slash. `enter` decides which folders are opened. */
function* pathsIn(root: string, enter: (folder: string) => boolean, folder = ''): Generator<string> {
  for (const item of fs.readdirSync(path.join(root, folder), { withFileTypes: true })) {
    const name = folder + item.name + (item.isDirectory() ? '/' : '');
    yield name;
    if (item.isDirectory() && enter(name)) yield* pathsIn(root, enter, name);
  }
}

/** Marks a new site, and returns how many files it has. */
export function markSite(folder: string): number {
  const paths = [...pathsIn(folder, () => true), SITE_MARKER].sort();
  fs.writeFileSync(path.join(folder, SITE_MARKER), paths.join('\n'));
  return paths.filter((name) => !name.endsWith('/')).length;
}

/** What someone else put into a site, such as a CNAME or a .git folder. */
export function foreignPaths(folder: string): string[] {
  const written = new Set([
    SITE_MARKER,
    ...fs.readFileSync(path.join(folder, SITE_MARKER), 'utf8').split(/\r?\n/),
  ]);
  return [...pathsIn(folder, (name) => written.has(name))].filter((name) => !written.has(name));
}
