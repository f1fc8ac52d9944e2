import { unique } from '../collections';
import { valueLabel, type FilterKey } from '../filter/names';
import type { Grouping } from '../model';
import type { SearchProject } from './format';

export type Labeller = (key: FilterKey, value: string) => string;

/** One grouping for the `sig` filter of all projects. It keeps their name for it if they agree. */
export function sharedGrouping(projects: readonly SearchProject[]): Grouping | null {
  const groupings = projects.flatMap(({ grouping }) => grouping ?? []);
  const [first = null] = groupings;
  if (!first || groupings.length === 1) return first;
  const agree = unique(groupings.map(({ name }) => name)).length === 1;
  const labels = Object.fromEntries(groupings.flatMap((each) => Object.entries(each.labels)));
  return agree ? { ...first, labels } : { name: 'Component', plural: 'Components', labels };
}

export function labellerOf(projects: readonly SearchProject[]): Labeller {
  const grouping = sharedGrouping(projects);
  // Packages of one repository may share a title, which then tells none of them apart.
  const hasOwnTitles = unique(projects.map(({ title }) => title)).length === projects.length;
  return (key, value) =>
    (key === 'project' && hasOwnTitles && projects.find(({ name }) => name === value)?.title) ||
    valueLabel(key, value, grouping);
}
