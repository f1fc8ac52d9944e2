// The jobs that write what Astro does not render, each on a thread of its own.
import fs from 'node:fs';
import path from 'node:path';
import { isInside } from '../io/folders';
import { unpackLibrary, type StoredRelease } from '../io/reading/stored-releases';
import type { Hosting } from '../site/hosting';
import { sitesOf } from '../site/sites';

export interface WritingJob {
  releases: StoredRelease[];
  hosting: Hosting;
  /** What stands for `hosting.base` on disk. */
  folder: string;
}

export function writeFile(folder: string, name: string, content: string | Uint8Array): void {
  const file = path.join(folder, name);
  if (!isInside(file, folder)) throw new Error(`${name} would lie outside the site.`);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
}

const writeAt = ({ folder, hosting }: WritingJob, address: string, content: string | Uint8Array): void =>
  writeFile(folder, decodeURIComponent(address.slice(hosting.base.length)), content);

export async function writeSearchData(job: WritingJob): Promise<void> {
  const { buildSearchIndex } = await import('../io/search/build-index');
  for (const { urls, projects } of sitesOf(unpackLibrary(job.releases), job.hosting).all)
    for (const [name, content] of await buildSearchIndex({ projects }))
      writeAt(job, urls.file(job.hosting.searchData + name), content);
}

export async function writeSiteFiles(job: WritingJob & { withPrPages: boolean }): Promise<void> {
  const { dataFiles, prPageFiles } = await import('../site/files');
  const sites = sitesOf(unpackLibrary(job.releases), job.hosting);
  for (const files of [dataFiles(sites), job.withPrPages ? prPageFiles(sites) : []])
    for (const [address, text] of files) writeAt(job, address, text());
}
