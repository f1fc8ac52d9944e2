import type { Note, Source } from '../model';
import type { ParsedRelease } from '../parsed';

export const emptyRelease = (version: string, source: Source): ParsedRelease => ({
  version,
  date: null,
  yanked: false,
  since: null,
  source,
  notes: [],
  prose: [],
  dependencies: null,
  downloads: [],
});

export const isEmpty = ({ notes, prose, dependencies, downloads }: ParsedRelease): boolean =>
  notes.length + prose.length + downloads.length === 0 && dependencies === null;

/** The topic or title of something unreleased, led by the version that it is to ship in. */
export const plannedFor = (version: string, title: string | null): string =>
  `Planned for ${version}${title ? `: ${title}` : ''}`;

export const plannedVersionOf = ({ topic }: Note): string | undefined =>
  /^Planned for (v[^:]+)/.exec(topic ?? '')?.[1];
