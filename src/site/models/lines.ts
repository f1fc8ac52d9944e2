import type { Line } from '../../core/derive/lines';
import { bestOf } from '../../core/derive/upgrade/history';
import { historyOf } from '../../core/derive/upgrade/known-releases';
import type { Book } from '../../core/model';

/** The line's newest release, if only its date is known. Without it, the newest with notes would pass for that. */
export function newestWithoutNotes(book: Book, { name }: Line): string | undefined {
  const newest = bestOf(historyOf(book).inLine(name));
  return newest?.noNotes && newest.version;
}
