import { groupBy, memoize } from '../../collections';
import type { Book, DependencyChange, Release } from '../../model';
import { stableOf } from '../../version';
import { stepsOf, type Step } from './descent';

/** Consecutive releases that have one version of a module. */
export interface Run {
  first: Release;
  last: Release;
  /** Null where the module is not a dependency, and undefined where the changelogs cannot tell. */
  version: string | null | undefined;
  /** What `first` lists; null when it inherits its version. */
  change: DependencyChange | null;
  /** The pre-release of `first` that made the change. */
  debut: Release | null;
}

export interface ModuleHistory {
  module: string;
  /** In the order of their releases, oldest first. Pre-releases count only until their final release is out. */
  runs: Run[];
  /** Every release that lists a change of it, oldest first. */
  listedIn: Release[];
}

interface Listing {
  release: Release;
  change: DependencyChange;
}

function runsOf(listings: Listing[], steps: Step[], stepOf: Map<Release, Step>): Run[] {
  const changes = new Map<Step, DependencyChange>();
  // The first change in a stretch also tells which version the releases before it have.
  const initial = new Map<Step['stretch'], string | null | undefined>();
  let [start, end] = [Infinity, 0];
  for (const { release, change } of listings) {
    const step = stepOf.get(release);
    if (!step) continue;
    changes.set(step, change);
    if (!initial.has(step.stretch)) initial.set(step.stretch, change.from);
    [start, end] = [Math.min(start, step.stretch.first), Math.max(end, step.stretch.last + 1)];
  }

  const byFinal = groupBy(listings, ({ release }) => (release.prerelease ? stableOf(release.version) : []));
  const versions = new Map<Step | null, Run['version']>();
  const runs: Run[] = [];
  for (const step of steps.slice(start, end)) {
    const { release, parent, stretch } = step;
    const change = changes.get(step) ?? null;
    const version = change ? change.to : parent ? versions.get(parent) : initial.get(stretch);
    versions.set(step, version);
    const run = runs.at(-1);
    if (run && !change && run.version === version) run.last = release;
    else if (run || change || version) {
      const debut = byFinal.get(release.version)?.find((listing) => listing.change.to === version)?.release;
      runs.push({ first: release, last: release, version, change, debut: (change && debut) ?? null });
    }
  }
  return runs;
}

export const dependencyStepsOf = memoize(stepsOf);

/** Every module that a release lists, by name. */
export const modulesOf = memoize((book: Book): ModuleHistory[] => {
  const steps = dependencyStepsOf(book);
  const stepOf = new Map(steps.map((step) => [step.release, step]));
  const listings = book.releases
    .filter(({ line }) => line !== null)
    .reverse()
    .flatMap((release) => (release.dependencies ?? []).map((change) => ({ release, change })));
  return [...groupBy(listings, ({ change }) => change.module)]
    .sort(([a], [b]) => (a.toLowerCase() < b.toLowerCase() ? -1 : 1))
    .map(([module, own]) => ({
      module,
      runs: runsOf(own, steps, stepOf),
      listedIn: [...new Set(own.map(({ release }) => release))],
    }));
});
