import { memoize, unique } from '../../collections';
import type { Book } from '../../model';
import { changesOf } from '../changes';
import { concernsLifetime, isEnding } from './claims';
import type { NameEvent } from './event';
import { recordedEventsOf } from './recorded';
import { eventsOf } from './releases';

/** Every removal and deprecation in a book, for what lies before and after a plan's range. Plain JSON. */
export interface NameHistory {
  /** A note's event is there once for each line that carries the note. */
  events: NameEvent[];
  /** The text of each event's note, by its change. */
  notes: Record<string, string>;
}

export const nameHistoryOf = memoize((book: Book): NameHistory => {
  const noted: NameEvent[] = [];
  const notes: NameHistory['notes'] = {};
  for (const { id, main, appearances } of changesOf(book).values()) {
    if (main.entry.revertedIn?.length) continue;
    const events = eventsOf(book, main).filter(concernsLifetime);
    if (events.length === 0) continue;
    notes[id] = main.entry.text;
    for (const line of unique(appearances.flatMap(({ release }) => release.line ?? []))) {
      const own = appearances.filter(({ release }) => release.line === line);
      const first = own.findLast(({ release }) => !release.prerelease) ?? own.at(-1) ?? main;
      noted.push(
        ...events.map((event) => ({ ...event, release: first.release.version, anchor: first.entry.anchor })),
      );
    }
  }
  return { events: [...noted, ...[...recordedEventsOf(book).values()].flat().filter(isEnding)], notes };
});
