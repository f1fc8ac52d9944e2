import { contains, segmentKey, type History, type Stop } from './history';
import type { Range } from './range';
import type { LineChange, Segment } from './segments';

export interface PlannedChange {
  change: LineChange;
  /** The release that brings it or, if none on the path does, the one that brought it to the start. */
  release: string;
  /** For a change that you already have: the release that gave it to you. */
  hadIn?: string;
  /** For a lost change: the first release of the target's line that has it. */
  keptIn?: string;
}

export interface SortedChanges {
  gained: PlannedChange[];
  alreadyHave: PlannedChange[];
  lost: PlannedChange[];
  /** In the start's patches, with no counterpart on the target's line: neither known kept nor known lost. */
  unconfirmed: PlannedChange[];
}

/** The first of these releases, but an x.y.0 rather than its alpha. */
const firstOf = (releases: Stop[]): Stop | undefined =>
  releases.find(({ line, prerelease }) => line === releases[0]?.line && !prerelease) ?? releases[0];

/** Puts each change of the segments into one list at most. Segments and lists are oldest first. */
export function sortChanges(history: History, range: Range, segments: Segment[]): SortedChanges {
  const [from, to] = [range.from.release, range.to.release];
  const sorted: SortedChanges = { gained: [], alreadyHave: [], lost: [], unconfirmed: [] };
  for (const { key, changes } of segments) {
    for (const change of changes) {
      const carriers = history.findAll(change.versions);
      const had = firstOf(carriers.filter((carrier) => contains(from, carrier)));
      const inTarget = carriers.filter((carrier) => contains(to, carrier));
      const arrival = firstOf(inTarget.filter((carrier) => !contains(from, carrier)));
      const release = arrival ?? (inTarget.length === 0 ? had : undefined);
      // A change is in the segment of every line that carries it; only one of them speaks for it.
      if (!release || segmentKey(release) !== key) continue;

      const planned = { change, release: release.version };
      const kept = carriers.find(({ line }) => line === to.line);
      if (arrival && had) sorted.alreadyHave.push({ ...planned, hadIn: had.version });
      else if (arrival) sorted.gained.push(planned);
      else if (kept) sorted.lost.push({ ...planned, keptIn: kept.version });
      else sorted.unconfirmed.push(planned);
    }
  }
  return sorted;
}

const GROUPS = [
  { id: 'deprecations', heading: 'Deprecations and removals', kinds: ['deprecation', 'removal'] },
  { id: 'api-changes', heading: 'API changes', kinds: ['api-change'] },
  { id: 'features', heading: 'Features', kinds: ['feature'] },
  { id: 'fixes', heading: 'Fixes', kinds: ['security', 'bug', 'regression'] },
  { id: 'other', heading: 'Other changes', kinds: [] },
];

interface ChangeGroup {
  id: string;
  heading: string;
  changes: PlannedChange[];
}

export const actionsAmong = (changes: PlannedChange[]): PlannedChange[] =>
  changes.filter(({ change }) => change.actionRequired);

/** Each change under the weightiest of its kinds. Actions are left out, since the checklist shows them. */
export function groupByKind(changes: PlannedChange[]): ChangeGroup[] {
  const groups = GROUPS.map((group) => ({ ...group, changes: [] as PlannedChange[] }));
  for (const planned of changes.filter(({ change }) => !change.actionRequired)) {
    const group = groups.find(({ kinds }) => kinds.some((kind) => planned.change.kinds.includes(kind)));
    (group ?? groups.at(-1))?.changes.push(planned);
  }
  return groups.filter((group) => group.changes.length > 0);
}
