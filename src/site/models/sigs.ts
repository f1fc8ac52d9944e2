import { cardOf, type Card } from '../../core/card';
import { groupBy, memoize } from '../../core/collections';
import { appearancesOf, changeOf, type Appearance } from '../../core/derive/changes';
import { linesOf } from '../../core/derive/lines';
import type { Book, Release } from '../../core/model';
import { sigsOrNone } from '../../core/names';
import { isNumbered } from '../../core/version';
import { compareSigs } from './labels';
import { pagesOf, withNeighbours, type Page, type Placed } from './paging';

export interface Sig {
  slug: string;
  /** Each change once in a line, newest release first. "unreleased" and "unversioned" count as lines. */
  lines: Map<string, Appearance[]>;
  /** Distinct changes: one that was backported counts once. */
  total: number;
}

/** One bar of an activity chart. */
export interface Activity {
  line: string;
  count: number;
}

/** More bars than this would be too thin on a phone. */
const MOST_BARS = 40;
const CHANGES_PER_PAGE = 200;

const lineKey = ({ release }: Appearance): string => release.line ?? release.version;

/** Where each change reached the line's users: in its first stable release, or else its first pre-release. */
function oncePerChange(newestFirst: Appearance[]): Appearance[] {
  const chosen = new Map<string, Appearance>();
  for (const appearance of newestFirst) {
    const { release, entry } = appearance;
    const known = chosen.get(entry.change)?.release;
    if (!known || (known !== release && (known.prerelease || !release.prerelease)))
      chosen.set(entry.change, appearance);
  }
  return newestFirst.filter((appearance) => chosen.get(appearance.entry.change) === appearance);
}

/** In alphabetical order, and last the notes that have no SIG. Empty for a project without the grouping. */
export const sigsOf = memoize((book: Book): Sig[] => {
  if (!book.project.grouping) return [];
  return [...groupBy(appearancesOf(book), ({ entry }) => sigsOrNone(entry))]
    .sort(([a], [b]) => compareSigs(a, b))
    .map(([slug, appearances]) => ({
      slug,
      lines: new Map([...groupBy(appearances, lineKey)].map(([line, all]) => [line, oncePerChange(all)])),
      total: new Set(appearances.map(({ entry }) => entry.change)).size,
    }));
});

/** The SIGs that have changes in each line, the busiest first. */
export const sigsByLine = memoize((book: Book) =>
  groupBy(
    sigsOf(book)
      .flatMap(({ slug, lines }) => [...lines].map(([line, { length }]) => ({ slug, line, count: length })))
      .sort((a, b) => b.count - a.count),
    ({ line }) => line,
  ),
);

/** The SIG's changes in the newest lines, or in those around one line; oldest first, quiet lines included. */
export function activityOf(book: Book, sig: Sig, around?: string): Activity[] {
  const lines = linesOf(book);
  const middle = lines.findIndex(({ name }) => name === around);
  const start = Math.max(0, Math.min(middle - MOST_BARS / 2, lines.length - MOST_BARS));
  return lines
    .slice(start, start + MOST_BARS)
    .map(({ name }) => ({ line: name, count: sig.lines.get(name)?.length ?? 0 }))
    .reverse();
}

/** Its newest changes, each once, under the newest line that has it. */
export function newestOf(sig: Sig, most: number): Appearance[] {
  const newest = new Map<string, Appearance>();
  for (const appearances of sig.lines.values())
    for (const appearance of appearances) {
      if (newest.size === most) return [...newest.values()];
      if (!newest.has(appearance.entry.change)) newest.set(appearance.entry.change, appearance);
    }
  return [...newest.values()];
}

export interface ReleaseCards extends Pick<Release, 'version' | 'date'> {
  cards: Card[];
}

export const cardsByRelease = (book: Book, appearances: Appearance[]): ReleaseCards[] =>
  [...groupBy(appearances, ({ release }) => release)].map(([{ version, date }, members]) => ({
    version,
    date,
    cards: members.map((appearance) => cardOf(changeOf(book, appearance.entry), appearance)),
  }));

/** One page of a SIG's changes in a line. Plain JSON, so that an unchanged page need not be rendered again. */
export interface SigInLine {
  slug: string;
  line: Placed<string>;
  total: number;
  /** Empty for "unreleased" and "unversioned". */
  activity: Activity[];
  page: Page<ReleaseCards>;
}

export const sigsInLines = (book: Book): SigInLine[] =>
  sigsOf(book).flatMap((sig) =>
    withNeighbours([...sig.lines.keys()]).flatMap((line) => {
      const appearances = sig.lines.get(line.item) ?? [];
      const activity = isNumbered(line.item) ? activityOf(book, sig, line.item) : [];
      return pagesOf(appearances, CHANGES_PER_PAGE).map((page) => ({
        slug: sig.slug,
        line,
        total: appearances.length,
        activity,
        page: { ...page, items: cardsByRelease(book, page.items) },
      }));
    }),
  );
