import type { Diagnostic } from '../diagnostics';
import type { Book } from '../model';
import { recordsOf } from '../records/book-records';
import { appearancesOf } from './changes';
import { addComponents } from './dependencies/components';
import { moduleFinder } from './dependencies/mentions';
import { gatesByEntry } from './gates/names';
import { othersRecords } from './others-records';
import { groupChanges } from './same-change/group';
import { markReverts } from './same-change/reverts';
import { shareLabels } from './same-change/shared-labels';
import { wordingReader } from './same-change/wording';

/** Fills in what only other entries and the records can tell of an entry. */
export function relateEntries(book: Book, diagnostics: Diagnostic[]): void {
  const { cherryPicks, gates: gateRecords } = recordsOf(book);
  const appearances = appearancesOf(book);
  const wordingOf = wordingReader();
  const combinedBackports = groupChanges(appearances, cherryPicks, wordingOf);
  book.records = { ...recordsOf(book), combinedBackports };
  markReverts(book, appearances, wordingOf);
  shareLabels(appearances);
  const entries = appearances.map(({ entry }) => entry);
  for (const [entry, gates] of gatesByEntry(entries, gateRecords)) entry.gates = gates;
  const modulesIn = moduleFinder(book.releases);
  for (const entry of entries) entry.modules = modulesIn(entry.text);
  addComponents(book);
  diagnostics.push(...othersRecords(book));
}
