import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { groupBy } from '../core/collections';
import type { Asset } from '../io/assets';
import { removeOnExit, removeTree } from '../io/folders';
import { moveInto } from '../io/move-into';
import { contentOf } from '../io/reading/branding';
import type { Reading } from '../io/reading/read-library';
import { Workers } from '../io/workers';
import { writeFile } from '../io/write-file';
import type { Hosting } from '../site/hosting';
import type * as Jobs from './file-writer';

interface Material {
  reading: Reading;
  hosting: Hosting;
  assets: Asset[];
  withPrPages: boolean;
}

/** Moves the files into the site once they are all written, and gives those whose place was taken. */
export type FinishFiles = (siteFolder: string) => Promise<string[]>;

/** Starts on the files that Astro does not render. They wait in its cache folder, because it empties the output. */
export function startFiles({ reading, hosting, assets, withPrPages }: Material, cacheDir: URL): FinishFiles {
  fs.mkdirSync(cacheDir, { recursive: true });
  const folder = removeOnExit(fs.mkdtempSync(path.join(fileURLToPath(cacheDir), 'changebook-')));
  const parts: Jobs.Part[] = withPrPages ? ['search', 'data', 'prPages'] : ['search', 'data'];
  // Astro has one core.
  const threads = Math.max(1, os.availableParallelism() - 1);
  const shares = [...groupBy(parts, (part) => parts.indexOf(part) % threads).values()];
  const workers = new Workers<typeof Jobs>('file-writer', shares.length);
  const job = { releases: reading.releases, hosting, folder };
  const written = workers.closeAfter(
    Promise.all(shares.map((share) => workers.run('writeParts', { ...job, parts: share }))),
  );
  // A failure is reported where the files are awaited, which is much later.
  written.catch(() => undefined);
  for (const { path: name, text } of assets) writeFile(folder, name, text);
  for (const [name, attachment] of Object.entries(reading.attachments))
    writeFile(folder, name, contentOf(attachment));

  return async (siteFolder) => {
    await written;
    const taken = moveInto(folder, siteFolder);
    await removeTree(folder);
    return taken;
  };
}
