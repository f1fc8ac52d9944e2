import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Loader } from 'astro/loaders';
import type { z } from 'astro/zod';
import type { Release } from '../core/model';
import { releaseSchema, type storedReleaseSchema } from './schema';
import { currentSession } from './session';

type StoredRelease = z.infer<typeof storedReleaseSchema>;

export const projectLoader: Loader = {
  name: 'changebook-project',
  async load({ store, parseData }) {
    const { project } = currentSession().book;
    store.set({ id: 'project', data: await parseData({ id: 'project', data: { ...project } }) });
  },
};

/**
 * One collection entry per release. Astro compiles its store into a single module and deep-copies
 * it on every read, so a release's notes are validated here and then kept in a file beside the store.
 */
export const releasesLoader: Loader = {
  name: 'changebook-releases',
  async load({ store, parseData, generateDigest, config }) {
    const { releases } = currentSession().book;
    const folder = new URL('releases/', config.cacheDir);
    fs.mkdirSync(folder, { recursive: true });
    store.clear();
    for (const [position, release] of releases.entries()) {
      const { entries, prose, dependencies, downloads, ...facts } = releaseSchema.parse(release);
      const contents = JSON.stringify({ entries, prose, dependencies, downloads });
      const contentsFile = fileURLToPath(new URL(`${generateDigest(contents)}.json`, folder));
      if (!fs.existsSync(contentsFile)) fs.writeFileSync(contentsFile, contents);
      const id = release.version;
      store.set({ id, data: await parseData({ id, data: { ...facts, position, contentsFile } }) });
    }
  },
};

/** The whole releases behind a collection's entries, newest first. */
export const openReleases = (stored: StoredRelease[]): Release[] =>
  stored
    .toSorted((a, b) => a.position - b.position)
    .map(({ version, line, prerelease, date, yanked, since, source, contentsFile }) => ({
      version,
      line,
      prerelease,
      date,
      yanked,
      since,
      source,
      ...(JSON.parse(fs.readFileSync(contentsFile, 'utf8')) as Omit<Release, keyof StoredRelease>),
    }));
