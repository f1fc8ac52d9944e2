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
}

const tellsTheSame = (noted: NameEvent, recorded: NameEvent): boolean =>
  noted.type === recorded.type &&
  (isRemoval(noted) ? isRemoval(recorded) : noted.effect === recorded.effect) &&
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
  return [...noted, ...added];
}

/** Several notes may tell of one removal. The first that does stands for all, with their PRs. */
export function distinctEvents(events: NameEvent[]): NameEvent[] {
  const distinct = new Map<string, NameEvent>();
  for (const event of events) {
    const { type, name, effect, components, kinds, release } = event;
    const key = [type, name, effect, components, kinds, /^v\d+\.\d+/.exec(release)].join('|');
    const known = distinct.get(key);
    distinct.set(
      key,
      known ? { ...event, ...known, prs: [...new Set([...known.prs, ...event.prs])] } : event,
    );
  }
  return [...distinct.values()];
}
