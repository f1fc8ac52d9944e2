import type { Book, Release } from '../../model';
import { changeOf, type Appearance } from '../changes';
import { isRemoval } from './effect';
import { distinctEvents, withoutTakenBack, withRecorded, type NameEvent } from './event';
import { effectsOf } from './note-effects';
import { recordedEventsOf } from './recorded';

/** What one note removes, renames or deprecates, and the defaults that it changes. */
export const eventsOf = (book: Book, { release, entry }: Appearance): NameEvent[] =>
  effectsOf(entry).map((effect) => ({
    ...effect,
    release: release.version,
    prs: changeOf(book, entry).prs,
    change: entry.change,
    anchor: entry.anchor,
  }));

/** The names that a release removes or renames, and the defaults that it changes, by its notes and the records. */
export function removalsIn(book: Book, release: Release): NameEvent[] {
  const noted = release.entries
    .filter(({ revertedIn }) => !revertedIn?.length)
    .flatMap((entry) => eventsOf(book, { release, entry }));
  return withRecorded(
    distinctEvents(withoutTakenBack(noted)),
    recordedEventsOf(book).get(release.version) ?? [],
  ).filter((event) => isRemoval(event) || event.ofDefault);
}
