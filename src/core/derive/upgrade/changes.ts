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
  /** The release that takes it back, on the way to the target or in a later patch of the target's line. */
  revertedIn?: string;
}

export interface SortedChanges {
  gained: PlannedChange[];
  alreadyHave: PlannedChange[];
  lost: PlannedChange[];
  /** In the start's patches, with no counterpart on the target's line: neither known kept nor known lost. */
  unconfirmed: PlannedChange[];
  /** Came after the start, and were taken back before the target. */
  reverted: PlannedChange[];
  /** In later patches of the target's line, and in neither end. */
  fixedLater: PlannedChange[];
}

/** The first of these releases, but an x.y.0 rather than its alpha. */
const firstOf = (releases: Stop[]): Stop | undefined =>
  releases.find(({ line, prerelease }) => line === releases[0]?.line && !prerelease) ?? releases[0];

/** Puts each change of the segments into one list at most. Segments and lists are oldest first. */
export function sortChanges(history: History, range: Range, segments: Segment[]): SortedChanges {
  const [from, to] = [range.from.release, range.to.release];
  const sorted: SortedChanges = {
    gained: [],
    alreadyHave: [],
    lost: [],
    unconfirmed: [],
    reverted: [],
    fixedLater: [],
  };
  for (const { key, changes } of segments) {
    for (const change of changes) {
      const carriers = history.findAll(change.versions);
      const reverts = history.findAll(change.revertedIn ?? []);
      const revertOf = (carrier: Stop, end: Stop): Stop | undefined =>
        reverts.find((revert) => contains(revert, carrier) && contains(end, revert));
      const heldBy = (end: Stop): Stop[] =>
        carriers.filter((carrier) => contains(end, carrier) && !revertOf(carrier, end));
      const isNew = (carrier: Stop): boolean => !contains(from, carrier);

      const [had, inTarget] = [firstOf(heldBy(from)), heldBy(to)];
      const arrival = firstOf(inTarget.filter(isNew));
      const passing = firstOf(carriers.filter((carrier) => contains(to, carrier)));
      const later = carriers.find(({ line, rank }) => line === to.line && rank > to.rank);
      // A change is in the segment of every line that carries it; only one of them speaks for it.
      const put = (list: PlannedChange[], release: Stop, facts: Partial<PlannedChange> = {}): void => {
        if (segmentKey(release) === key) list.push({ change, release: release.version, ...facts });
      };
      if (arrival && had) put(sorted.alreadyHave, arrival, { hadIn: had.version });
      else if (arrival)
        put(sorted.gained, arrival, {
          revertedIn: reverts.find(({ line, rank }) => line === to.line && rank > to.rank)?.version,
        });
      else if (inTarget.length > 0) continue;
      // The revert of something that the start has is a gained change of its own.
      else if (passing) {
        if (isNew(passing)) put(sorted.reverted, passing, { revertedIn: revertOf(passing, to)?.version });
      } else if (had && later) put(sorted.lost, had, { keptIn: later.version });
      else if (had) put(sorted.unconfirmed, had);
      else if (later && !later.opening) put(sorted.fixedLater, later);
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

const BUMP =
  /^(?:[\w./ ()-]{1,30}: )?(?:(?:bump|updat|upgrad)(?:e|es|s|ed)? .{1,100}?\b(?:to|from|version) (?:\w+ ){0,2}|.{1,40} (?:is|are) now (?:being )?built (?:with|using) (?:\w+ ?){1,2}|.{1,60} (?:(?:is|was|has been) )?(?:updated|bumped|upgraded) to (?:\w+ )?)v?\d+\.\d[\w.+-]*(?: to v?\d[\w.+-]*)?(?: (?:in|and) [\w/ .-]{1,50})?\W*$/i;

/** "Updated Go to 1.24.6", with nothing more to say. */
export const isRoutineBump = ({ text, cves, actionRequired, effects }: LineChange): boolean =>
  text.length < 160 && cves.length === 0 && !actionRequired && !effects && BUMP.test(text);

export const bumpsAmong = (changes: PlannedChange[]): PlannedChange[] =>
  changes.filter(({ change }) => isRoutineBump(change));

interface ChangeGroup {
  id: string;
  heading: string;
  changes: PlannedChange[];
}

export const actionsAmong = (changes: PlannedChange[]): PlannedChange[] =>
  changes.filter(({ change }) => change.actionRequired);

/** Each change under the weightiest of its kinds. Actions and routine bumps are left out, being shown apart. */
export function groupByKind(changes: PlannedChange[]): ChangeGroup[] {
  const groups = GROUPS.map((group) => ({ ...group, changes: [] as PlannedChange[] }));
  for (const planned of changes.filter(({ change }) => !change.actionRequired && !isRoutineBump(change))) {
    const group = groups.find(({ kinds }) => kinds.some((kind) => planned.change.kinds.includes(kind)));
    (group ?? groups.at(-1))?.changes.push(planned);
  }
  return groups.filter((group) => group.changes.length > 0);
}
