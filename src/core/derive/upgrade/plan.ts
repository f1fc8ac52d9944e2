import { groupBy, unique } from '../../collections';
import { compareReleases } from '../../version';
import type { NameEvent } from '../effects/event';
import { planComponents, type ComponentVersions, type PlannedComponent } from './components';
import { planEvents } from './events';
import { regressionsAt, type KnownRegressions } from './known-regressions';
import type { PlannedDependencies } from './dependencies';
import { actionsAmong, sortChanges, type PlannedChange, type SortedChanges } from './changes';
import { bestOf, segmentKey, type History, type Stop } from './history';
import { noticesOf, type Notice } from './notices';
import type { Overview } from './overview';
import type { Range } from './range';
import { planSecurity, type PlannedCve } from './security';
import type { Caution, Segment } from './segments';

/** One line on the way, with the release to stop at. */
export interface Step {
  release: Stop;
  gained: number;
  actions: number;
}

export interface Plan extends SortedChanges, PlannedDependencies {
  from: Stop;
  to: Stop;
  /** Ends at the target. */
  path: Step[];
  support: Overview['lines'][number] | null;
  newerPatch: Stop | null;
  notices: Notice[];
  cautions: Caution[];
  cves: PlannedCve[];
  /** The first release of the target's line that fixes every reopened CVE. */
  reopensNone: string | null;
  /** Whether the start has patches that the target does not descend from. Only then can a fix be lost. */
  leavesPatches: boolean;
  /** The first release of the target's line that keeps every lost fix. */
  keepsAll: string | null;
  /** The names removed, renamed or deprecated on the way, and the changed defaults. Oldest first. */
  events: NameEvent[];
  /** The target's known regressions. */
  known: KnownRegressions;
  components: PlannedComponent[];
}

/** The segments that a plan needs for a range, oldest first. */
export const segmentKeysFor = ({ undone, applied, to }: Range): string[] =>
  unique([
    ...[...undone, ...applied].filter(({ noNotes }) => !noNotes).map(segmentKey),
    `${to.release.line}.x`,
  ]);

function pathOf(history: History, range: Range, gained: PlannedChange[]): Step[] {
  const to = range.to.release;
  const byLine = groupBy(gained, ({ release }) => history.find(release)?.line);
  return unique(range.applied.map(({ line }) => line)).flatMap((line) => {
    const own = range.applied.filter((release) => release.line === line);
    // The start's own line is a step only if later lines took its remaining patches.
    const stop = bestOf(line === range.from.release.line ? own : history.inLine(line));
    const [release, changes] = [line === to.line ? to : stop, byLine.get(line) ?? []];
    return release ? { release, gained: changes.length, actions: actionsAmong(changes).length } : [];
  });
}

/** A warning concerns the release that it stands in; known issues stay with the line, or were passed through. */
function cautionsOf({ applied, to }: Range, segments: Segment[]): Caution[] {
  const final = new Set(applied.filter(({ prerelease }) => !prerelease).map(({ version }) => version));
  return segments
    .flatMap(({ cautions }) => cautions)
    .filter(
      ({ version, role }) => version === to.release.version || (role !== 'warning' && final.has(version)),
    );
}

/** What every plan needs of all the releases, whatever its range. */
export interface Background {
  /** What the records say of API versions and gates. */
  recorded: NameEvent[];
  componentVersions: ComponentVersions;
}

/** What a plan is made from, beside the overview. */
export interface Material extends Background {
  /** Those of `segmentKeysFor`, in its order. */
  segments: Segment[];
}

/**
 * The one planner, for the page and the command alike. It works in two steps, so that the page
 * can take the first while the material for the second is still on its way. `planDependencies` completes it.
 */
export function startPlan(overview: Overview, history: History, range: Range): (material: Material) => Plan {
  const [from, to] = [range.from.release, range.to.release];
  const newest = bestOf(history.inLine(to.line));
  const cves = planSecurity(history, range, overview.cves);
  const reopened = cves.filter(({ outcome }) => outcome === 'reopened');
  /** Null unless each of them names a release. */
  const lastOf = (versions: (string | undefined)[]): string | null =>
    versions.every((version) => version !== undefined)
      ? (versions.toSorted(compareReleases).at(-1) ?? null)
      : null;

  return ({ segments, recorded, componentVersions }) => {
    const changes = sortChanges(history, range, segments);
    return {
      from,
      to,
      cves,
      path: pathOf(history, range, changes.gained),
      support: overview.lines.find(({ name }) => name === to.line) ?? null,
      newerPatch: newest && newest.rank > to.rank && !newest.yanked && !newest.provisional ? newest : null,
      notices: noticesOf(history, range, changes.unconfirmed.length > 0),
      cautions: cautionsOf(range, segments),
      reopensNone: lastOf(reopened.map((cve) => cve.to.fixedIn)),
      ...changes,
      leavesPatches: range.undone.length > 0,
      keepsAll: lastOf(changes.lost.map(({ keptIn }) => keptIn)),
      events: planEvents(range, changes, recorded),
      known: regressionsAt(segments.find(({ key }) => key === `${to.line}.x`)?.regressions ?? [], to.version),
      components: planComponents(range, componentVersions),
      dependencies: [],
      withoutDependencies: null,
    };
  };
}
