// What filters and their values are called, and which value a reader means.
import { nameKey } from '../fold';
import { kindLabel } from '../kinds';
import type { Grouping } from '../model';
import { releaseName, sigName } from '../names';
import type { Facet } from './model';

/** Search also filters by where a note stands, which is no label of the note. */
export type FilterKey = Facet | 'project' | 'release' | 'from' | 'to';

const FILTER_NAMES: Record<FilterKey, string> = {
  project: 'Project',
  sig: 'Group',
  kind: 'Kind',
  release: 'Release',
  action: 'Upgrading',
  area: 'Area',
  docs: 'Documentation',
  author: 'Author',
  from: 'From',
  to: 'To',
};

const DOC_TYPES = new Map([
  ['kep', 'KEP'],
  ['official', 'Official'],
  ['external', 'External'],
]);

export const filterName = (key: FilterKey, grouping: Grouping | null): string =>
  key === 'sig' && grouping ? grouping.name : FILTER_NAMES[key];

export function valueLabel(key: FilterKey, value: string, grouping: Grouping | null): string {
  if (key === 'sig' && grouping) return sigName(value, grouping);
  if (key === 'kind') return kindLabel(value);
  if (key === 'release') return releaseName(value);
  if (key === 'action') return 'Action required';
  if (key === 'author') return `@${value}`;
  return (key === 'docs' && DOC_TYPES.get(value)) || value;
}

/** The one of `known` that was typed: in any case, by its label, or as GitHub writes it ("sig/node", "@ada"). */
export function resolveValue(
  key: FilterKey,
  typed: string,
  known: readonly string[],
  labelOf: (value: string) => string,
): string | undefined {
  if (known.includes(typed)) return typed;
  const bare = typed.replace(new RegExp(`^(?:@|${key}[/-])`, 'i'), '');
  for (const wanted of [typed, bare].map(nameKey)) {
    const meant =
      known.find((value) => nameKey(value) === wanted) ??
      known.find((value) => nameKey(labelOf(value)) === wanted);
    if (meant !== undefined) return meant;
  }
  return undefined;
}
