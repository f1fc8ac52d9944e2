// The job of the threads that write what Astro does not render.
import { setImmediate } from 'node:timers/promises';
import { unpackLibrary, type StoredRelease } from '../io/reading/stored-releases';
import { buildSearchIndex } from '../io/search/build-index';
import { writeFile } from '../io/write-file';
import { dataFiles, prPageFiles, type SiteFile } from '../site/files';
import type { Hosting } from '../site/hosting';
import { sitesOf, type Sites } from '../site/sites';

export type Part = 'search' | 'data' | 'prPages';

export interface WritingJob {
  parts: Part[];
  releases: StoredRelease[];
  hosting: Hosting;
  /** What stands for `hosting.base` on disk. */
  folder: string;
}

const writeAt = ({ folder, hosting }: WritingJob, address: string, content: string | Uint8Array): void =>
  writeFile(folder, decodeURIComponent(address.slice(hosting.base.length)), content);

async function writeSearchData(job: WritingJob, { all }: Sites): Promise<void> {
  for (const { urls, projects } of all)
    for (const [name, content] of await buildSearchIndex({ projects }))
      writeAt(job, urls.file(job.hosting.searchData + name), content);
}

async function writeEach(job: WritingJob, files: Iterable<SiteFile>): Promise<void> {
  for (const [address, text] of files) {
    writeAt(job, address, text());
    // Lets the search index, if this thread has it too, go on talking to Pagefind.
    await setImmediate();
  }
}

/** The parts of one job share the unpacked notes, and all that is derived from them. */
export async function writeParts(job: WritingJob): Promise<void> {
  const sites = sitesOf(unpackLibrary(job.releases), job.hosting);
  const writers: Record<Part, () => Promise<void>> = {
    search: () => writeSearchData(job, sites),
    data: () => writeEach(job, dataFiles(sites)),
    prPages: () => writeEach(job, prPageFiles(sites)),
  };
  await Promise.all(job.parts.map((part) => writers[part]()));
}
