import fs from 'node:fs/promises';
import path from 'node:path';
import lockfile from 'proper-lockfile';
import { UserError } from '../core/diagnostics';
import { SITE_MARKER } from './output';

const exists = (file: string): Promise<boolean> =>
  fs.stat(file).then(
    () => true,
    () => false,
  );
const remove = (folder: string): Promise<void> => fs.rm(folder, { recursive: true, force: true });

export async function publishSite(out: string, write: (staging: string) => Promise<void>): Promise<void> {
  const target = path.resolve(out);
  if ((await exists(target)) && !(await exists(path.join(target, SITE_MARKER))))
    throw new UserError(`${out}: not a Changebook site.`);
  await fs.mkdir(path.dirname(target), { recursive: true });
  const release = await lockfile.lock(target, { realpath: false, stale: 60_000 });
  const staging = path.join(path.dirname(target), `.${path.basename(target)}.new`);
  try {
    await remove(staging);
    await fs.mkdir(staging);
    await write(staging);
    await fs.writeFile(path.join(staging, SITE_MARKER), '');
    await remove(target);
    await fs.rename(staging, target);
  } finally {
    await release();
  }
}
