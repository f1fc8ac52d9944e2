import { buildBook, type BookContext } from '../../../src/core/derive/book';
import type { Book, Note } from '../../../src/core/model';
import type { ParsedFile, ParsedRelease } from '../../../src/core/parsed';

const source = { file: '', line: 1 };

/** `prs` is as a reader would write them: "12", "12 15", or "" for none. */
export const note = (prs: string | number, text: string, more: Partial<Note> = {}): Note => ({
  ...{ prs: String(prs).split(' ').filter(Boolean), prUrls: {}, text, html: `<p>${text}</p>` },
  ...{ authors: [], sigs: [], kinds: [], areas: [], docs: [], cves: [] },
  ...{ actionRequired: false, topic: null, advisory: null, source },
  ...more,
});

export const release = (version: string, notes: Note[] = [], more: Partial<ParsedRelease> = {}) => ({
  ...{ version, date: null, yanked: false, since: null, source },
  ...{ notes, prose: [], dependencies: null, downloads: [] },
  ...more,
});

/** Each note stands on the line of its position in its release. */
export const file = (
  name: string,
  releases: ParsedRelease[],
  more: Partial<ParsedFile> = {},
): ParsedFile => ({
  file: name,
  format: name.endsWith('.json') ? 'krel' : name.endsWith('.txt') ? 'fragment' : 'changelog',
  releases: releases.map((each) => ({
    ...each,
    source: { file: name, line: 1 },
    notes: each.notes.map((own, at) => ({ ...own, source: { file: name, line: at + 1 } })),
  })),
  ...{ title: null, repository: null, grouping: null, dates: null, diagnostics: [] },
  ...more,
});

export const build = (files: ParsedFile[], more: Partial<BookContext> = {}) =>
  buildBook(files, {
    ...{ config: {}, surroundings: { name: 'kiln', repository: null } },
    ...{ logo: null, today: '2030-06-01', syncedOn: null },
    ...more,
  });

export const bookOf = (...releases: ParsedRelease[]) => build([file('CHANGELOG.md', releases)]).book;

export const entriesIn = (book: Book, version: string) =>
  book.releases.find((each) => each.version === version)!.entries;
