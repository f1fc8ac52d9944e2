import type { Book, DependencyChange } from '../../model';
import { netDependencyChanges, type DependencyList } from '../dependencies/net-changes';
import { contains, type History, type Stop } from './history';
import type { Range } from './range';

export interface PlannedDependencies {
  dependencies: DependencyChange[];
  /** The releases of the range that have no list of dependencies. Null when none of them has one. */
  withoutDependencies: string[] | null;
}

/** Of every release that has a list, since a module's version at the start may have been set long before. */
export const dependencyListsOf = ({ releases }: Book): DependencyList[] =>
  releases.flatMap(({ version, since, dependencies }) =>
    dependencies
      ? { version, since, dependencies: dependencies.map((change) => ({ ...change, url: null })) }
      : [],
  );

export function planDependencies(
  history: History,
  range: Range,
  lists: DependencyList[],
): PlannedDependencies {
  const [from, to] = [range.from.release, range.to.release];
  const byVersion = new Map(lists.map((list) => [list.version, list]));
  if (![...range.undone, ...range.applied].some(({ version }) => byVersion.has(version)))
    return { dependencies: [], withoutDependencies: null };

  const listsOf = (releases: Stop[]): DependencyList[] =>
    releases.map(({ version }) => byVersion.get(version) ?? { version, dependencies: null });
  const { changes, gaps } = netDependencyChanges({
    shared: listsOf(history.releases.filter((release) => contains(from, release) && contains(to, release))),
    undone: listsOf(range.undone),
    applied: listsOf(range.applied),
  });
  // Naming a final release covers its pre-releases.
  const named = history
    .findAll(gaps)
    .filter(({ prerelease, line }) => !prerelease || (to.prerelease && line === to.line));
  return { dependencies: changes, withoutDependencies: named.map(({ version }) => version) };
}
