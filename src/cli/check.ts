import { groupBy } from '../core/collections';
import type { Diagnostic } from '../core/diagnostics';
import { counted } from '../core/words';
import { resolveInputs, type InputOptions } from '../io/inputs';
import {
  assertPublishable,
  atLevel,
  readLibrary,
  type FileAccount,
  type Reading,
} from '../io/reading/read-library';
import { say } from './output';
import { summaryOf } from './summary';

export interface CheckOptions extends InputOptions {
  json?: boolean;
  strict?: boolean;
}

const WITHOUT_NOTES: Partial<Record<FileAccount['format'], string>> = { records: 'read', dates: 'read' };

function accountLine(account: FileAccount): string {
  const { file, format, convention, releases, notes, prose, dependencies, downloads } = account;
  const parts = [
    releases && counted(releases, 'release'),
    notes && counted(notes, 'note'),
    prose && counted(prose, 'prose section'),
    dependencies && counted(dependencies, 'dependency change'),
    downloads && counted(downloads, 'download'),
  ];
  return `${file} (${[format, convention].filter(Boolean).join(', ')}): ${parts.filter(Boolean).join(', ') || (WITHOUT_NOTES[format] ?? 'no notes')}`;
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
  const read = new Set(reading.files.map(({ file }) => file));
  const unread = atLevel(reading, 'skipped').filter(({ file }) => !read.has(file));
  const faults = [...atLevel(reading, 'warning'), ...atLevel(reading, 'error')].map(diagnosticLine);
  const projects = reading.projects.map(
    ({ name, releases }) => `Project ${name}: ${counted(releases.length, 'release')}`,
  );
  return [
    accounts,
    unread.map(diagnosticLine),
    faults,
    projects.length > 1 ? projects : [],
    [summaryOf(reading)],
  ]
    .filter((lines) => lines.length)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

export async function check(paths: string[], options: CheckOptions): Promise<void> {
  const reading = await readLibrary(await resolveInputs(paths, options));
  const failsStrictly = Boolean(options.strict) && atLevel(reading, 'warning').length > 0;
  const hasErrors = atLevel(reading, 'error').length > 0;
  const { projects, files, diagnostics } = reading;
  const releases = projects.flatMap(({ name, releases: own }) =>
    own.map((release) => (projects.length > 1 ? { project: name, ...release } : release)),
  );
  if (options.json) console.log(JSON.stringify({ releases, files, diagnostics }, null, 2));
  else say(report(reading));
  if (hasErrors || failsStrictly) process.exitCode = 1;
  else assertPublishable(reading);
}
