import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import type { ParseOptions } from '../../parsed';
import { checkNesting } from '../markdown/guard';
import type { Renderer } from '../markdown/render';
import type { Findings } from '../parse-file';
import { lineAt, quoted, type Report } from '../report';
import { DATE_TABLES, isDatesFile, readDatesFile } from './dates-file';
import { isGitHubReleases, readGitHubReleases } from './github-releases';
import { isKrelFile, readKrelFile } from './krel';

/** The line on which a key first stands. */
export type LineOf = (key: string) => number;

/** Notes the line of every key, and refuses nesting that would overflow a parser's stack. */
function keyLines(text: string): Map<string, number> {
  const lines = new Map<string, number>();
  let line = 1;
  let depth = 0;
  let opening = -1;
  for (const { 0: mark, index } of text.matchAll(/\\.|["\n{}[\]]/g)) {
    if (mark === '\n') {
      line++;
      opening = -1;
    } else if (mark === '"' && opening < 0) opening = index;
    else if (mark === '"') {
      const key = /^ ?:/.test(text.slice(index + 1, index + 3)) ? text.slice(opening + 1, index) : null;
      if (key !== null && !lines.has(key)) lines.set(key, line);
      opening = -1;
    } else if (opening < 0 && mark.length === 1) {
      depth = Math.max(0, depth + ('{['.includes(mark) ? 1 : -1));
      checkNesting(depth, line);
    }
  }
  return lines;
}

function firstFault(text: string, isLenient: boolean): ParseError | undefined {
  const errors: ParseError[] = [];
  parse(text, errors, { disallowComments: !isLenient, allowTrailingComma: isLenient });
  return errors[0];
}

function reportFault(text: string, report: Report): void {
  const { error, offset = 0 } = firstFault(text, false) ?? {};
  const cause = error
    ? printParseErrorCode(error)
        .replace(/(?<=.)(?=[A-Z])/g, ' ')
        .toLowerCase()
    : 'invalid character';
  const found = text.slice(offset, offset + 20).split('\n')[0];
  const place = found ? `at ${quoted(found)}` : 'at the end';
  report.error(
    lineAt(text, offset),
    `this is not valid JSON (${cause} ${place}). Mend the file, or download it again.`,
  );
}

/** Reads krel's notes, GitHub's releases or a file of dates, and passes over any other JSON. */
export function readJson(text: string, options: ParseOptions, report: Report, renderer: Renderer): Findings {
  const lines = keyLines(text);
  const lineOf: LineOf = (key) => lines.get(key) ?? 1;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    // Settings such as tsconfig.json may have comments, and are no concern of ours.
    if (['pr_number', 'tag_name', ...DATE_TABLES].some((key) => lines.has(key)) || firstFault(text, true)) {
      reportFault(text, report);
      return {};
    }
  }
  if (isDatesFile(value, report.file)) return readDatesFile(value, lineOf, report);
  if (isGitHubReleases(value)) return readGitHubReleases(value, text, options, report, renderer);
  if (isKrelFile(value, report.file)) return readKrelFile(value, lineOf, options, report, renderer);
  report.skipFile(lineAt(text, text.trimEnd().length), 'JSON that holds no notes, dates or records');
  return {};
}
