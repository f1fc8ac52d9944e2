import { parseDocument } from 'yaml';
import { findDate, warnOfUnreadDate } from '../dates';
import { checkMarkdown } from '../markdown/guard';
import { quoted, type Report } from '../report';
import { toVersion } from '../versions';
import { UNRELEASED } from '../../version';
import { textOf, type Line } from './lines';

export interface FrontMatter {
  /** How many lines it takes. */
  length: number;
  version: string | null;
  /** As written. */
  date: string | null;
  title: string | null;
}

const NONE: FrontMatter = { length: 0, version: null, date: null, title: null };

export function readFrontMatter(lines: Line[], report: Report): FrontMatter {
  const start = lines.findIndex(({ text }) => text !== '');
  if (lines[start]?.text !== '---' || !/^["']?[\w-]+["']? ?:/.test(lines[start + 1]?.text ?? '')) return NONE;
  const end = lines.findIndex(({ text }, index) => index > start && (text === '---' || text === '...'));
  if (end < 0) return NONE;
  const source = textOf(lines.slice(start + 1, end));
  checkMarkdown(source, start + 2);
  // The failsafe schema keeps every value a string, so that version 1.10 is not read as 1.1.
  const document = parseDocument(source, { schema: 'failsafe', uniqueKeys: false });
  const [error] = document.errors;
  if (error) {
    report.warn(
      start + 1 + (error.linePos?.[0].line ?? 0),
      'the front matter is not valid YAML. Write each line as "key: value".',
    );
    return NONE;
  }
  const value = (...keys: string[]): string | null =>
    keys
      .flatMap((key) => [key, key.charAt(0).toUpperCase() + key.slice(1), key.toUpperCase()])
      .map((key) => document.get(key))
      .find((found): found is string => typeof found === 'string' && found !== '') ?? null;

  const written = value('version', 'release', 'tag');
  const version = written?.toLowerCase() === UNRELEASED ? UNRELEASED : toVersion(written ?? '');
  // A tag may as well be a site's label for the page.
  if (written && !version && value('version', 'release'))
    report.warn(start + 1, `${quoted(written)} is not a version. Write it as "version: 2.4.0".`);
  const day = value('date', 'released');
  const date = findDate(day?.slice(0, 100) ?? '');
  if (day && !date && /\d/.test(day)) warnOfUnreadDate(day, start + 1, report);
  report.skip(start + 1, end + 1, 'front matter, of which the version, date and title are used');
  return { length: end + 1, version, date, title: value('title') };
}
