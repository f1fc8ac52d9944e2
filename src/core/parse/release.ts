import type { Source } from '../model';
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
