import type { AnchoredProse, Book, Entry, Release } from '../model';

// The fields are named one by one, so that a change to the model cannot change the API by accident.
const RELEASE_FIELDS = ['version', 'line', 'prerelease', 'date', 'yanked'] as const;
const LIST_FIELDS = ['dependencies', 'downloads'] as const;
const ENTRY_FIELDS = [
  ...(['anchor', 'change', 'prs', 'prUrls', 'authors', 'sigs', 'areas', 'kinds', 'actionRequired'] as const),
  ...(['cves', 'gates', 'docs', 'topic', 'advisory', 'source', 'text', 'html'] as const),
];
const PROSE_FIELDS = ['anchor', 'title', 'role', 'source', 'text', 'html'] as const;

/** A release as the JSON API and `releaseOf` give it. */
export interface PublicRelease extends Pick<
  Release,
  (typeof RELEASE_FIELDS)[number] | (typeof LIST_FIELDS)[number]
> {
  /** Those whose version is known, each with the release whose note states it. */
  components: { name: string; version: string; statedIn: string }[];
  entries: (Pick<Entry, (typeof ENTRY_FIELDS)[number]> & { revertedIn: string[] })[];
  prose: Pick<AnchoredProse, (typeof PROSE_FIELDS)[number]>[];
}

const pick = <T, Field extends keyof T>(item: T, fields: readonly Field[]): Pick<T, Field> =>
  Object.fromEntries(fields.map((field) => [field, item[field]])) as Pick<T, Field>;

export const releasesJson = ({ project, releases }: Book): string =>
  JSON.stringify({
    ...pick(project, ['title', 'syncedOn', 'endOfLife']),
    missingSources: project.missingSources ?? [],
    releases: releases.map((release) => pick(release, RELEASE_FIELDS)),
  });

export const publicRelease = (release: Release): PublicRelease => ({
  ...pick(release, RELEASE_FIELDS),
  components: (release.components ?? []).flatMap(({ name, version, stated }) =>
    version && stated ? { name, version, statedIn: stated.release } : [],
  ),
  entries: release.entries.map((entry) => ({
    ...pick(entry, ENTRY_FIELDS),
    revertedIn: entry.revertedIn ?? [],
  })),
  prose: release.prose.map((prose) => pick(prose, PROSE_FIELDS)),
  ...pick(release, LIST_FIELDS),
});

export const releaseJson = (release: Release): string => JSON.stringify(publicRelease(release));
