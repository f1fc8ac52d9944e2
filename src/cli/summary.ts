import { sum } from '../core/collections';
import type { Diagnostic } from '../core/diagnostics';
import { counted } from '../core/words';
import type { Reading } from '../io/read-book';

export const atLevel = ({ diagnostics }: Reading, level: Diagnostic['level']): Diagnostic[] =>
  diagnostics.filter((diagnostic) => diagnostic.level === level);

/** One line on what was read, and what was not. */
export function summaryOf(reading: Reading): string {
  const { releases } = reading.book;
  const entries = counted(
    sum(releases, (release) => release.entries.length),
    'entry',
    'entries',
  );
  const faults = [
    counted(atLevel(reading, 'error').length, 'error'),
    counted(atLevel(reading, 'warning').length, 'warning'),
    `${counted(atLevel(reading, 'skipped').length, 'part')} skipped`,
  ];
  return `Read ${counted(releases.length, 'release')} and ${entries} from ${counted(reading.files.length, 'file')}: ${faults.join(', ')}.`;
}
