import { isValid } from 'date-fns/isValid';
import { lightFormat } from 'date-fns/lightFormat';
import { parse } from 'date-fns/parse';
import { unique } from '../collections';
import { counted } from '../words';
import { withUsualDates } from './date-spellings';
import { quoted, type Report } from './report';

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\.?';
const DAY = '\\d\\d?(?:st|nd|rd|th)?';
const YEAR = '(?:19|2\\d)\\d\\d';
const GAP = '[ ,./-]{1,3}';

/** The source of a case-insensitive pattern for a day in any of its usual spellings. */
export const DATE = `(?<![\\d.])(?:${[
  `${YEAR}[-/.]\\d\\d?[-/.]\\d\\d?`,
  `\\d\\d?[-/.]\\d\\d?[-/.]${YEAR}`,
  `\\d\\d?/\\d\\d?/\\d\\d|(?<![\\w-])\\d\\d-\\d\\d-\\d\\d`,
  `${YEAR}${GAP}${MONTH}${GAP}${DAY}`,
  `${MONTH}${GAP}${DAY}${GAP}${YEAR}`,
  `${DAY}(?: of)?${GAP}${MONTH}${GAP}(?:${YEAR}|(?<=-)\\d\\d)`,
].join('|')})(?!\\d)`;

const ANY_DATE = new RegExp(DATE, 'i');

export const findDate = (text: string): string | null => ANY_DATE.exec(withUsualDates(text))?.[0] ?? null;

const BLANK = '(?:x{2,4}|\\?{1,4}|_{2,4}|y{4}|m{2,3}|d{2})';
const FIELD = `(?:${BLANK}|\\d{1,4}|${MONTH})`;

/** A date that is still to be filled in: "xx XXX xxxx", "YYYY-MM-DD", "2025-??-??". */
export const DATE_PLACEHOLDER = new RegExp(
  `(?<![\\w?.])(?:${BLANK}${GAP}${FIELD}${GAP}${FIELD}|${FIELD}${GAP}${BLANK}${GAP}${FIELD}|${FIELD}${GAP}${FIELD}${GAP}${BLANK})(?![\\w?])`,
  'i',
);

const NEAR_DATE = new RegExp(
  `^\\W*(?:(?:Q[1-4] )?${YEAR}|${MONTH} ${DAY},? ['’]\\d\\d|${YEAR}[^\\w\\s]\\d{1,3}(?:\\W\\d{1,3})?|(?:\\d{1,3}\\W{1,2}){1,2}${YEAR}|(?:\\d\\d?\\S{0,2} \\p{L}{3,12}|\\p{L}{3,12}\\.? \\d\\d?\\S{0,2}|${MONTH})[.,]? ${YEAR})\\W*$`,
  'iu',
);

/** Whether a text in which no date is found was meant as one: "June 2024", "2024-06", "3 Foo 2024". */
export const looksLikeDate = (text: string): boolean => NEAR_DATE.test(text);

/** A file that dates its releases by the month gets one warning, which counts the `others`. */
export function warnOfUnreadDate(written: string, line: number, report: Report, others = 0): void {
  const rest = others > 0 ? ` The same goes for ${counted(others, 'release')} below.` : '';
  report.warn(
    line,
    `no day can be read from ${quoted(written)}, so the release has no date. Write it as YYYY-MM-DD.${rest}`,
  );
}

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
  if (/[a-z]/i.test(written)) return ['d MMM y'];
  return /\d{4}|^\d\D/.test(written) ? ['d M y', 'M d y'] : ['d M y', 'M d y', 'y M d'];
}

export type DateReader = (written: string, line: number) => string | null;

/** How often a list of days turns round. A changelog's seldom does. */
function disorderOf(days: string[]): number {
  const steps = days.slice(1).map((day, index) => day.localeCompare(days[index] ?? day));
  return Math.min(steps.filter((step) => step > 0).length, steps.filter((step) => step < 0).length);
}

/** The orders of day, month and year that a file's dates leave open. */
function possiblePatterns(all: string[]): string[] {
  const doubtful = all.filter(
    (written) =>
      patternsFor(written).length > 1 && patternsFor(written).some((pattern) => dayAs(written, pattern)),
  );
  const fitting = ['d M y', 'M d y', 'y M d'].filter((pattern) =>
    doubtful.every((written) => patternsFor(written).includes(pattern) && dayAs(written, pattern)),
  );
  if (fitting.length < 2 || doubtful.length === 0) return fitting;
  const disorders = fitting.map((pattern) =>
    disorderOf(
      all.flatMap(
        (written) =>
          dayAs(written, patternsFor(written).length > 1 ? pattern : (patternsFor(written)[0] ?? '')) ?? [],
      ),
    ),
  );
  // One date out of order may be that of a patch to an old line.
  return fitting.filter((_, index) => (disorders[index] ?? 0) <= Math.min(...disorders) * 3 + 1);
}

/**
 * Makes a reader of dates as YYYY-MM-DD. Whether 03/04/24 is in March or April, and of which year, is settled by
 * `all` the dates of its file, in their order, or not at all.
 */
export function dateReader(all: string[], report: Report): DateReader {
  const possible = possiblePatterns(all);
  return (written, line) => {
    const daysAs = (patterns: string[]): string[] =>
      unique(patterns.flatMap((pattern) => dayAs(written, pattern) ?? []));
    const anyDays = daysAs(patternsFor(written));
    const days = anyDays.length > 1 && possible.length > 0 ? daysAs(possible) : anyDays;
    if (days.length === 1) return days[0] ?? null;
    report.warn(
      line,
      days.length > 1
        ? `the date ${quoted(written)} could be ${days.join(' or ')}, so it is left out. Write it as one of those.`
        : `${quoted(written)} is not a day of the calendar. Write the date as YYYY-MM-DD.`,
    );
    return null;
  };
}
