// The package's `changebook/loader`.
import type { LoaderContext } from 'astro/loaders';
import { z } from 'astro/zod';
import { publicRelease, type PublicRelease } from '../core/export/api';
import { unpackRelease, type StoredRelease } from '../io/reading/stored-releases';
import { loadEngine } from './load-engine';
import { checkOptions, READING_KEYS, type ChangelogOptions } from './options';

export type { ChangelogOptions, PublicRelease as Release, StoredRelease };

/** Astro's `Loader`, spelt so that both Astro 5 and 7 take an entry's type from it. */
export interface ChangelogLoader {
  name: string;
  schema: z.ZodType<StoredRelease>;
  load(context: LoaderContext): Promise<void>;
}

const schema = z.object({
  project: z.string(),
  version: z.string(),
  line: z.string().nullable(),
  date: z.string().nullable(),
  prerelease: z.boolean(),
  yanked: z.boolean(),
  position: z.number(),
  packed: z.string(),
  packedLibrary: z.string().optional(),
});

/** Fills a collection with one entry for each release. Its id is its version, such as `v1.1.0`. */
export function changelogLoader(options: ChangelogOptions = {}): ChangelogLoader {
  checkOptions('changelogLoader()', options, READING_KEYS);
  return { name: 'changebook', schema, load: (context) => loadEngine().loadChangelogs(options, context) };
}

/** The whole release behind an entry of the collection, as in the JSON API. */
export function releaseOf(entry: { data: Pick<StoredRelease, 'packed'> } | undefined): PublicRelease {
  if (typeof entry?.data.packed !== 'string')
    throw new Error(
      'releaseOf() needs an entry that changelogLoader() stored. Its id is a version with a "v".',
    );
  return publicRelease(unpackRelease(entry.data));
}
