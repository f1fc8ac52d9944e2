import { isValid } from 'date-fns/isValid';
import { lightFormat } from 'date-fns/lightFormat';
import { parse } from 'date-fns/parse';
import { quoted, type Report } from './report';

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\.?';
const DAY = '\\d\\d?(?:st|nd|rd|th)?';
const YEAR = '(?:19|2\\d)\\d\\d';
const GAP = '[ ,./-]{1,3}';

/** The source of a case-insensitive pattern for a day in any of its usual spellings. */
export const DATE = `(?<![\\d.])(?:${[
  `${YEAR}[-/.]\\d\\d?[-/.]\\d\\d?`,
  `${YEAR}年\\d\\d?月\\d\\d?日`,
  `\\d\\d?[-/.]\\d\\d?[-/.]${YEAR}`,
  `\\d\\d?/\\d\\d?/\\d\\d`,
  `${YEAR}${GAP}${MONTH}${GAP}${DAY}`,
  `${MONTH}${GAP}${DAY}${GAP}${YEAR}`,
  `${DAY}(?: of)?${GAP}${MONTH}${GAP}(?:${YEAR}|(?<=-)\\d\\d)`,
].join('|')})(?!\\d)`;

const ANY_DATE = new RegExp(DATE, 'i');

export const findDate = (text: string): string | null => ANY_DATE.exec(text)?.[0] ?? null;

/** Settles the century of a two-digit year. */
const REFERENCE_DAY = new Date(2020, 0, 1);

function dayAs(written: string, pattern: string): string | null {
  const fields = written.replace(/(?<=\d)(st|nd|rd|th)| of/gi, '').match(/\d+|[a-z]+/gi) ?? [];
  const year = /\d{4}/.test(written) ? 'yyyy' : 'yy';
  const day = parse(
    fields.map((field) => field.replace(/(?<=^[a-z]{3}).+/i, '')).join(' '),
    pattern.replace('y', year),
    REFERENCE_DAY,
  );
  return isValid(day) ? lightFormat(day, 'yyyy-MM-dd') : null;
}

function patternsFor(written: string): string[] {
  if (/^\d{4}/.test(written)) return [/[a-z]/i.test(written) ? 'y MMM d' : 'y M d'];
  if (/^[a-z]/i.test(written)) return ['MMM d y'];
  return /[a-z]/i.test(written) ? ['d MMM y'] : ['d M y', 'M d y'];
}

export type DateReader = (written: string, line: number) => string | null;

/**
 * Makes a reader of dates as YYYY-MM-DD. Whether 03/04/2024 is in March or April is settled by `all` the
 * dates of its file, or not at all.
 */
export function dateReader(all: string[], report: Report): DateReader {
  const fitting = (written: string): string[] =>
    patternsFor(written).filter((pattern) => dayAs(written, pattern));
  const evidence = all.filter((written) => patternsFor(written).length > 1).map(fitting);
  const proven = new Set(evidence.filter((patterns) => patterns.length === 1).flat());
  return (written, line) => {
    const days = new Map(patternsFor(written).map((pattern) => [pattern, dayAs(written, pattern)]));
    const [day = null, other] = new Set([...days.values()].filter((found) => found !== null));
    if (day && !other) return day;
    if (day && proven.size === 1) return days.get([...proven].join()) ?? null;
    report.warn(
      line,
      day
        ? `the date ${quoted(written)} could be ${day} or ${other}, so it is left out. Write it as one of those.`
        : `${quoted(written)} is not a day of the calendar. Write the date as YYYY-MM-DD.`,
    );
    return null;
  };
}
