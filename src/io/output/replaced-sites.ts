// Deleting a large site takes seconds and cannot begin until the new one is in place. So it is moved into the
// cache, and the next build deletes it on a spare core.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { cacheFolder } from '../cache';
import { removeTree } from '../folders';
import { withWorkers } from '../workers';

const holdingFolder = (): string => path.join(cacheFolder(), 'replaced-changebook-sites');

/** Where the cache is on another file system, or cannot be written, the site is deleted now. */
export async function setAside(site: string): Promise<void> {
  try {
    fs.mkdirSync(holdingFolder(), { recursive: true, mode: 0o700 });
    fs.renameSync(site, path.join(holdingFolder(), randomUUID()));
  } catch {
    await removeTree(site);
  }
}

/** What cannot be deleted is left for a later build. */
export async function deleteReplacedSites(): Promise<void> {
  const folder = holdingFolder();
  if (fs.existsSync(folder))
    await withWorkers(1, (workers) => workers.run('removeTree', folder)).catch(() => undefined);
}
