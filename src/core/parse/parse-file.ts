import { isYamlName } from '../file-names';
import { MAX_FILE_LINES } from '../limits';
import type { ParsedFile, ParseOptions } from '../parsed';
import { readRecords } from '../records/read-records';
import { readChangelog } from './changelog';
import { readJson } from './json/read-json';
import { Meter } from './markdown/effort';
import { countingRenderer, meteredRenderer } from './markdown/render';
import { fencedLines, toLines } from './outline/lines';
import { LimitError, lineAt, Report } from './report';
import { tidy } from './tidy';

/** What a reader found. Whatever it leaves out is empty. */
export type Findings = Partial<Omit<ParsedFile, 'file' | 'diagnostics'>>;

/** The slips that any text file can have. */
function checkText(text: string, report: Report): void {
  if (text.split('\n', MAX_FILE_LINES + 2).length > MAX_FILE_LINES + 1) {
    const limit = MAX_FILE_LINES.toLocaleString('en');
    throw new LimitError(MAX_FILE_LINES + 1, `the file has over ${limit} lines. Split it.`);
  }
  const undecoded = text.indexOf('\ufffd');
  if (undecoded >= 0)
    report.warn(lineAt(text, undecoded), 'a character here could not be decoded. Save the file as UTF-8.');
  const conflict = text.search(/^<{7} /m);
  if (conflict >= 0 && /^>{7} /m.test(text) && !fencedLines(toLines(text))[lineAt(text, conflict) - 1])
    report.warn(lineAt(text, conflict), 'this marks a merge conflict, and both sides are read. Resolve it.');
}

function read(text: string, options: ParseOptions, report: Report): Findings {
  const isYaml = isYamlName(report.file);
  // Most YAML in a checkout is no concern of ours, and nor are its faults.
  if (!isYaml) checkText(text, report);
  const records = readRecords(text, report, meteredRenderer(new Meter(null)));
  if (records) return records;
  if (isYaml) {
    if (report.diagnostics.length === 0)
      report.skipFile(lineAt(text, text.trimEnd().length), 'YAML that holds no records');
    return {};
  }
  const reader = /\.json$/i.test(report.file) ? readJson : readChangelog;
  const meter = new Meter(() =>
    reader(text, options, new Report(report.file), countingRenderer(new Meter(null))),
  );
  return reader(text, options, report, meteredRenderer(meter));
}

/** Reads one file's text. Never throws on bad input: faults come back as diagnostics. */
export function parseFile(file: string, text: string, options: ParseOptions = {}): ParsedFile {
  const report = new Report(file);
  let findings: Findings = {};
  try {
    findings = read(tidy(text), options, report);
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    report.error(error.line, error.message);
  }
  return {
    file,
    format: 'other',
    releases: [],
    title: null,
    repository: null,
    grouping: null,
    dates: null,
    ...findings,
    diagnostics: report.diagnostics,
  };
}
