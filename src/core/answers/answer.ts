import type { Appearance } from '../derive/changes';
import { prName } from '../names';
import type { Urls } from '../urls';
import { excerpt } from '../words';

/** What `changebook show` says of one thing. */
export interface Answer {
  /** docs/commands.md describes each type's fields. */
  json: { type: string; id: string; text: string | null; prs: string[]; releases: string[] } & Record<
    string,
    unknown
  >;
  /** For a terminal. What is empty is left out. */
  paragraphs: (string | false | null | undefined)[];
  /** Its page on the site, if it has one. */
  page?: (urls: Urls) => string;
}

const NOTE_CHARACTERS = 110;

/** A title over indented rows, whose columns line up. Nothing if there are no rows. */
export function table(title: string, rows: string[][]): string | false {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = rows[0]?.map((_, column) => width(column)) ?? [];
  const lines = rows.map((row) =>
    `  ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ')}`.trimEnd(),
  );
  return rows.length > 0 && [title, ...lines].join('\n');
}

export const brief = (text: string): string => excerpt(text, NOTE_CHARACTERS);
export const firstPr = ([pr]: string[]): string => (pr ? prName(pr) : '');

export const notesTable = (title: string, notes: Appearance[]): string | false =>
  table(
    title,
    notes.map(({ release, entry }) => [release.version, firstPr(entry.prs), brief(entry.text)]),
  );

export const notesJson = (notes: Appearance[]): object[] =>
  notes.map(({ release, entry }) => ({ prs: entry.prs, release: release.version, text: entry.text }));
