import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Asset } from '../io/assets';
import { removeOnExit, removeTree } from '../io/folders';
import { moveInto } from '../io/move-into';
import { contentOf } from '../io/reading/branding';
import type { Reading } from '../io/reading/read-library';
import { Workers } from '../io/workers';
import type { Hosting } from '../site/hosting';
import { writeFile } from './file-writer';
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
  const job = { releases: reading.releases, hosting, folder };
  const workers = new Workers<Omit<typeof Jobs, 'writeFile'>>('file-writer', 2);
  const written = workers.closeAfter(
    Promise.all([
      workers.run('writeSearchData', job),
      workers.run('writeSiteFiles', { ...job, withPrPages }),
    ]),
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
