import type { Book, Entry, Project, Release } from '../../../src/core/model';
import { isPrerelease, lineOf } from '../../../src/core/version';

const source = { file: 'CHANGELOG.md', line: 7 };

export const grouping = { name: 'SIG', plural: 'SIGs', labels: { node: 'Node', cli: 'CLI' } };

export const entry = (pr: string, more: Partial<Entry> = {}): Entry => ({
  ...{ anchor: `pr-${pr}`, change: pr, prs: [pr], prUrls: {}, text: `Note ${pr}`, html: `<p>Note ${pr}</p>` },
  ...{ authors: [], sigs: [], kinds: [], areas: [], docs: [], cves: [], gates: [], modules: [] },
  ...{ actionRequired: false, topic: null, advisory: null, source },
  ...more,
});

export const release = (version: string, entries: Entry[] = [], more: Partial<Release> = {}): Release => ({
  ...{ version, line: lineOf(version), prerelease: isPrerelease(version), date: null, yanked: false },
  ...{ since: null, source, entries, prose: [], dependencies: null, downloads: [] },
  ...more,
});

/** Give the releases newest first. */
export const bookOf = (releases: Release[], more: Partial<Project> = {}): Book => ({
  project: {
    ...{ title: 'Kiln', notice: null, logo: null, repository: null, grouping },
    ...{ endOfLife: {}, released: {}, today: '2030-06-01', syncedOn: null },
    ...more,
  },
  releases,
});
