import type { Book, Release } from '../../core/model';

// The fields are named one by one, so that a change to the model cannot change the API by accident.
const RELEASE_FIELDS = ['version', 'line', 'prerelease', 'date', 'yanked'] as const;
const ENTRY_FIELDS = [
  ...(['anchor', 'change', 'prs', 'prUrls', 'authors', 'sigs', 'areas', 'kinds', 'actionRequired'] as const),
  ...(['cves', 'gates', 'docs', 'topic', 'advisory', 'source', 'text', 'html'] as const),
];
const PROSE_FIELDS = ['anchor', 'title', 'role', 'source', 'text', 'html'] as const;

const pick = <T>(item: T, fields: readonly (keyof T)[]): object =>
  Object.fromEntries(fields.map((field) => [field, item[field]]));

export const releasesJson = ({ project, releases }: Book): string =>
  JSON.stringify({
    ...pick(project, ['title', 'syncedOn', 'endOfLife']),
    releases: releases.map((release) => pick(release, RELEASE_FIELDS)),
  });

export const releaseJson = (release: Release): string =>
  JSON.stringify({
    ...pick(release, RELEASE_FIELDS),
    entries: release.entries.map((entry) => pick(entry, ENTRY_FIELDS)),
    prose: release.prose.map((prose) => pick(prose, PROSE_FIELDS)),
    ...pick(release, ['dependencies', 'downloads']),
  });
