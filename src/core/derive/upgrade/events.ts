import { groupBy } from '../../collections';
import { compareReleases, isPrerelease, lineOf } from '../../version';
import { isRemoval, type NameEffect } from '../effects/effect';
import { distinctEvents, withoutTakenBack, withRecorded, type NameEvent } from '../effects/event';
import type { PlannedChange, SortedChanges } from './changes';
import type { Range } from './range';

export const eventOf = ({ change, release }: PlannedChange, effect: NameEffect): NameEvent => ({
  ...effect,
  release,
  prs: change.changePrs,
  change: change.id,
  anchor: change.otherAnchors?.[release] ?? change.anchor,
});

const eventsOf = (changes: PlannedChange[]): NameEvent[] =>
  changes.flatMap((planned) => planned.change.effects?.map((effect) => eventOf(planned, effect)) ?? []);

/** What the gained changes do to names, and what the records add for the same releases. */
export function planEvents(
  { from, to }: Range,
  { gained, alreadyHave }: SortedChanges,
  recorded: NameEvent[],
): NameEvent[] {
  const onTheWay = recorded.filter(
    ({ release }) =>
      compareReleases(from.release.version, release) < 0 && compareReleases(release, to.release.version) <= 0,
  );
  const had = eventsOf(alreadyHave);
  return withRecorded([...had, ...distinctEvents(withoutTakenBack(eventsOf(gained)))], onTheWay)
    .slice(had.length)
    .map((event): NameEvent =>
      isPrerelease(event.release) && !to.release.prerelease ? { ...event, isUnrepeated: true } : event,
    )
    .sort((a, b) => compareReleases(a.release, b.release));
}

/** What the plan's section of removals lists. */
export const removalsAmong = (events: NameEvent[]): NameEvent[] =>
  events.filter((event) => isRemoval(event) || event.ofDefault);

export const removalsByLine = (events: NameEvent[]): [line: string, events: NameEvent[]][] => [
  ...groupBy(removalsAmong(events), ({ release }) => lineOf(release) ?? ''),
];
