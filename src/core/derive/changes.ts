import { groupBy, memoize, unique } from '../collections';
import type { Book, Entry, Release } from '../model';
import { isPlaceholder } from '../parse/notes/signals';
import { opensLine } from '../version';

/** One entry in its release. */
export interface Appearance {
  release: Release;
  entry: Entry;
}

/** One fix or feature, wherever and under whichever PR numbers it appears. */
export interface Change {
  id: string;
  /** All its PRs, those of `main` first. */
  prs: string[];
  /** Newest release first. */
  appearances: Appearance[];
  /** The appearance that speaks for the change: in an x.y.0 if it can, whose wording was edited last. */
  main: Appearance;
}

const weight = ({ release }: Appearance): number =>
  release.line === null ? 0 : 1 + (opensLine(release.version) ? 2 : 0) + (release.prerelease ? 0 : 1);

/** Whether a note says only "NONE", "TBD" or nothing. It is listed in its release, and is no news. */
export const isEmptyNote = ({ text, advisory }: Entry): boolean => !advisory && isPlaceholder(text);

export const appearancesOf = memoize((book: Book): Appearance[] =>
  book.releases.flatMap((release) => release.entries.map((entry) => ({ release, entry }))),
);

/** Every change by its id, the most recently released first. */
export const changesOf = memoize((book: Book): Map<string, Change> => {
  const changes = new Map<string, Change>();
  for (const [id, appearances] of groupBy(appearancesOf(book), ({ entry }) => entry.change)) {
    const main = appearances.reduce((best, next) => (weight(next) > weight(best) ? next : best));
    const prs = unique([main, ...appearances].flatMap(({ entry }) => entry.prs));
    changes.set(id, { id, prs, appearances, main });
  }
  return changes;
});

export function changeOf(book: Book, entry: Entry): Change {
  const change = changesOf(book).get(entry.change);
  if (!change) throw new Error(`The entry at ${entry.source.file}:${entry.source.line} is not of this book.`);
  return change;
}

/** The changes that cite each PR. Nearly always one, but a hand-edited summary may cite several PRs. */
export const changesByPr = memoize((book: Book): Map<string, Change[]> =>
  groupBy(changesOf(book).values(), (change) => change.prs),
);
