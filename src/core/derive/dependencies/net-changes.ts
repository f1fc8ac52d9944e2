import type { DependencyChange, Release } from '../../model';
import { isPrerelease, stableOf } from '../../version';

export type DependencyList = Pick<Release, 'version' | 'dependencies'> & Partial<Pick<Release, 'since'>>;

/** Two releases, told by what each contains. Every list is oldest first. */
export interface Divergence {
  /** What both contain. Give at least the start's own line; more makes the answer surer across a gap. */
  shared: DependencyList[];
  /** What only the start contains, such as the patches of its line. */
  undone: DependencyList[];
  /** What only the target contains, pre-releases included. */
  applied: DependencyList[];
}

export interface NetDependencyChanges {
  /** By module name. */
  changes: DependencyChange[];
  /** Releases on the way that say nothing of dependencies, so that more may have changed. */
  gaps: string[];
}

/** The releases whose list repeats those of their pre-releases: all that do not count from one of them. */
const cumulative = (releases: DependencyList[]): Set<string> =>
  new Set(
    releases
      .filter(({ version, dependencies, since }) => dependencies && stableOf(since ?? '') !== version)
      .map(({ version }) => version),
  );

/** Leaves out the pre-releases that their final release speaks for. */
export function withoutRepeats<T extends DependencyList>(releases: T[]): T[] {
  const listed = cumulative(releases);
  return releases.filter(({ version }) => !isPrerelease(version) || !listed.has(stableOf(version)));
}

/** Each module's version before the first of these releases that changes it, and after the last. */
function spans(releases: DependencyList[]): Map<string, DependencyChange> {
  const byModule = new Map<string, DependencyChange>();
  for (const { module, from, to } of releases.flatMap(({ dependencies }) => dependencies ?? [])) {
    const earlier = byModule.get(module);
    byModule.set(module, { module, from: earlier ? earlier.from : from, to, url: null });
  }
  return byModule;
}

const isGap = ({ dependencies }: DependencyList): boolean => dependencies === null;

/** What differs between the dependencies of two releases, as far as the changelogs say. */
export function netDependencyChanges(divergence: Divergence): NetDependencyChanges {
  const applied = withoutRepeats(divergence.applied);
  // A final release counts from the release before its pre-releases, even when the start is one of them.
  const finals = cumulative(applied);
  const isRecounted = ({ version }: DependencyList): boolean => finals.has(stableOf(version));
  const undone = withoutRepeats([...divergence.shared.filter(isRecounted), ...divergence.undone]);
  const shared = withoutRepeats(divergence.shared.filter((release) => !isRecounted(release)));

  const [common, left, gained] = [spans(shared), spans(undone), spans(applied)];
  const firstGap = applied.findIndex(isGap);
  const gainedBeforeGap = firstGap < 0 ? gained : spans(applied.slice(0, firstGap));

  const changes = [...gained.values()].map((change) => {
    const { module } = change;
    // Past a gap, the version that a change starts from may not be the one that the start has.
    const stated = left.get(module) ?? (gainedBeforeGap.has(module) ? undefined : common.get(module));
    return stated ? { ...change, from: stated.to } : change;
  });
  // What a patch changed goes back, unless the target may have caught up in a gap.
  if (firstGap < 0) {
    for (const { module, from, to } of left.values()) {
      if (!gained.has(module)) changes.push({ module, from: to, to: from, url: null });
    }
  }
  return {
    changes: changes.filter(({ from, to }) => from !== to).sort((a, b) => (a.module < b.module ? -1 : 1)),
    gaps: [...undone, ...applied].filter(isGap).map(({ version }) => version),
  };
}
