import { groupBy } from '../core/collections';
import type { Diagnostic } from '../core/diagnostics';
import { counted } from '../core/words';
import { resolveInputs, type InputOptions } from '../io/inputs';
import { readBook, soundBook, type FileAccount, type Reading } from '../io/read-book';
import { say } from './output';
import { atLevel, summaryOf } from './summary';

export interface CheckOptions extends InputOptions {
  json?: boolean;
  strict?: boolean;
}

function accountLine({ file, format, releases, notes, prose, dependencies, downloads }: FileAccount): string {
  const parts = [
    releases && counted(releases, 'release'),
    notes && counted(notes, 'note'),
    prose && counted(prose, 'prose section'),
    dependencies && counted(dependencies, 'dependency change'),
    downloads && counted(downloads, 'download'),
  ];
  return `${file} (${format}): ${parts.filter(Boolean).join(', ') || 'no notes'}`;
}

function diagnosticLine({ file, line, endLine = line, level, message }: Diagnostic): string {
  const span = endLine > line ? ` (to line ${endLine})` : '';
  return `${file}:${line}: ${level}${span}: ${message}`;
}

/** Each file with what it skipped, and then, where they are seen, the warnings and errors. */
function report(reading: Reading): string {
  const skipped = groupBy(atLevel(reading, 'skipped'), ({ file }) => file);
  const accounts = reading.files.flatMap((account) => [
    accountLine(account),
    ...(skipped.get(account.file) ?? []).map((diagnostic) => `  ${diagnosticLine(diagnostic)}`),
  ]);
  const faults = [...atLevel(reading, 'warning'), ...atLevel(reading, 'error')].map(diagnosticLine);
  return [accounts, faults, [summaryOf(reading)]]
    .filter((lines) => lines.length)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

export async function check(paths: string[], options: CheckOptions): Promise<void> {
  const inputs = await resolveInputs(paths, options);
  const reading = await readBook(inputs);
  const failsStrictly = Boolean(options.strict) && atLevel(reading, 'warning').length > 0;
  const hasErrors = atLevel(reading, 'error').length > 0;
  const { book, files, diagnostics } = reading;
  const releases = book.releases.map(({ version, date, entries }) => ({
    version,
    date,
    entries: entries.length,
  }));
  if (options.json) console.log(JSON.stringify({ releases, files, diagnostics }, null, 2));
  else say(report(reading));
  if (hasErrors || failsStrictly) process.exitCode = 1;
  else soundBook(reading, inputs);
}
