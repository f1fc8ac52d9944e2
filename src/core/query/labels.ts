import { kindLabel } from '../kinds';
import type { Grouping } from '../model';
import { releaseName, sigName } from '../names';
import type { FilterKey } from './state';

const FILTER_NAMES: Record<FilterKey, string> = {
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
