import { lineOf as releaseLineOf } from '../../version';
import { dateReader, findDate } from '../dates';
import type { Findings } from '../parse-file';
import { quoted, type Report } from '../report';
import { toVersion } from '../versions';
import type { LineOf } from './read-json';

type Table = Record<string, unknown>;

export const isTable = (value: unknown): value is Table =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const DATE_TABLES = ['released', 'endOfLife'];

export const isDatesFile = (value: unknown, file: string): value is Table =>
  isTable(value) && (DATE_TABLES.some((name) => isTable(value[name])) || /(?:^|\/)dates\.json$/i.test(file));

/** Reads the days on which versions were released and lines reach their end of life. */
export function readDatesFile(file: Table, lineOf: LineOf, report: Report): Findings {
  function readDays(name: string, toKey: (version: string) => string | null): Record<string, string> {
    const table = file[name] ?? {};
    if (!isTable(table))
      report.warn(lineOf(name), `"${name}" is not an object. Write it as { "1.2.0": "2025-05-15" }.`);
    // endoflife.date gives false for a day that is not yet set.
    const given = Object.entries(isTable(table) ? table : {}).filter(
      ([, day]) => day !== null && day !== false,
    );
    const written = given.map(([, day]) => (typeof day === 'string' ? findDate(day.slice(0, 100)) : null));
    const readDate = dateReader(
      written.flatMap((day) => day ?? []),
      report,
    );
    const days = given.flatMap(([version, value], index) => {
      const line = lineOf(version);
      const key = toKey(toVersion(version) ?? '');
      const date = written[index];
      if (!key)
        report.warn(line, `${quoted(version)} is not a version. Write it as "v1.2.0", or a line as "1.2".`);
      else if (!date)
        report.warn(
          line,
          `${quoted(typeof value === 'string' ? value : JSON.stringify(value))} is not a date. Write it as YYYY-MM-DD.`,
        );
      const day = key && date && readDate(date, line);
      return day ? [[key, day]] : [];
    });
    return Object.fromEntries(days);
  }
  const stray = Object.keys(file).find(
    (key) => !DATE_TABLES.includes(key) && (isTable(file[key]) || toVersion(key)),
  );
  if (stray !== undefined) {
    const shape = '{ "released": { "1.2.0": "2025-05-15" }, "endOfLife": { "1.2": "2026-05-15" } }';
    report.warn(lineOf(stray), `${quoted(stray)} is not read. Write the file as ${shape}.`);
  }
  return {
    format: 'dates',
    dates: {
      released: readDays('released', (version) => version),
      endOfLife: readDays('endOfLife', releaseLineOf),
    },
  };
}
