import type { Diagnostic } from '../diagnostics';
import type { Book } from '../model';
import { recordsOf } from '../records/book-records';
import { moduleFinder } from './dependencies/mentions';
import { gatesByEntry } from './gates/names';
import { changeIds } from './same-change/group';
import { shareLabels } from './same-change/shared-labels';

/** Fills in what only other entries and the records can tell of an entry. */
export function relateEntries(book: Book, diagnostics: Diagnostic[]): void {
  const { releases } = book;
  void diagnostics;
  const appearances = releases.flatMap((release) => release.entries.map((entry) => ({ release, entry })));
  for (const [entry, change] of changeIds(appearances)) entry.change = change;
  shareLabels(appearances);
  const entries = appearances.map(({ entry }) => entry);
  for (const [entry, gates] of gatesByEntry(entries, recordsOf(book).gates)) entry.gates = gates;
  const modulesIn = moduleFinder(releases);
  for (const entry of entries) entry.modules = modulesIn(entry.text);
}
