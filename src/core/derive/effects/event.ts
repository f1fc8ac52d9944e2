import { compareReleases, lineOf } from '../../version';
import { abbreviates, concernsKind } from './api-versions';
import { isRemoval, type NameEffect } from './effect';
import { hasOwnGates } from './programs';

/** An effect, with the release that it takes hold in and what tells of it. Plain JSON. */
export interface NameEvent extends NameEffect {
  release: string;
  /** Empty when only a record tells of it. */
  prs: string[];
  /** The note's change and its anchor in `release`, if there is a note. */
  change?: string;
  anchor?: string;
  /** Who publishes the record, if only that tells of it. */
  record?: string;
  /** Only a pre-release's notes tell of it. It may have been undone without a word before the final release. */
  isUnrepeated?: true;
}

const tellsTheSame = (noted: NameEvent, recorded: NameEvent): boolean =>
  noted.type === recorded.type &&
  (isRemoval(noted)
    ? isRemoval(recorded)
    : noted.effect === recorded.effect && lineOf(noted.release) === lineOf(recorded.release)) &&
  (noted.type === 'api'
    ? abbreviates(noted.name, recorded.name) && (noted.name.includes('/') || noted.kinds !== undefined)
    : noted.name.toLowerCase() === recorded.name.toLowerCase() && !noted.components?.some(hasOwnGates));

/** The events of notes, and whatever records add to them. A note has more to say, so it comes first. */
export function withRecorded(noted: NameEvent[], recorded: NameEvent[]): NameEvent[] {
  const added = recorded.flatMap((event) => {
    const same = noted.filter((other) => tellsTheSame(other, event));
    const kinds = event.kinds?.filter((kind) => !same.some((other) => concernsKind(other, kind)));
    if (kinds) return kinds.length > 0 ? { ...event, kinds } : [];
    return same.length > 0 ? [] : event;
  });
  const completed = noted.map((event) => {
    const same = recorded.find((other) => tellsTheSame(event, other));
    return same
      ? { ...event, newDefault: same.newDefault, replacement: event.replacement ?? same.replacement }
      : event;
  });
  return [...completed, ...added];
}

const comesAfter = (a: NameEvent, b: NameEvent): boolean =>
  (compareReleases(a.release, b.release) || Number(a.prs[0]) - Number(b.prs[0])) > 0;

/** Leaves out the removals and deprecations that a later one of these events takes back. */
export function withoutTakenBack<Event extends NameEvent>(
  events: Event[],
  among: NameEvent[] = events,
): Event[] {
  const retractions = among.filter(({ takesBack }) => takesBack);
  return events.filter(
    (event) =>
      !retractions.some(
        (later) =>
          later.name === event.name &&
          later.takesBack === event.effect &&
          (!later.components ||
            !event.components ||
            later.components.some((each) => event.components?.includes(each))) &&
          comesAfter(later, event),
      ),
  );
}

/** Several notes may tell of one removal. The first that does stands for all, with their PRs. */
export function distinctEvents(events: NameEvent[]): NameEvent[] {
  const distinct = new Map<string, NameEvent>();
  for (const event of events) {
    const { type, name, effect, components, kinds, release } = event;
    const key = [type, name, effect, components, kinds, lineOf(release)].join('|');
    const known = distinct.get(key);
    distinct.set(
      key,
      known ? { ...event, ...known, prs: [...new Set([...known.prs, ...event.prs])] } : event,
    );
  }
  return [...distinct.values()];
}
