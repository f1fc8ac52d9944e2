import { groupBy, memoize } from '../../core/collections';
import { appearancesOf, type Appearance } from '../../core/derive/changes';
import { linesOf } from '../../core/derive/lines';
import type { Book } from '../../core/model';
import { sigsOrNone } from '../../core/names';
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
/** A filter sees one page, so a digest is cut only when it is larger than any release is likely to be. */
const CHANGES_PER_PAGE = 1000;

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

/** The SIG's changes in the newest lines; oldest first, quiet lines included. */
export function activityOf(book: Book, sig: Sig): Activity[] {
  return linesOf(book)
    .slice(0, MOST_BARS)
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

/** One page of a SIG's changes in a line. */
export interface Digest {
  slug: string;
  line: Placed<string>;
  /** Those of all its pages. */
  notes: Appearance[];
  page: Page<Appearance>;
}

export const digestsOf = (book: Book): Digest[] =>
  sigsOf(book).flatMap(({ slug, lines }) =>
    withNeighbours([...lines.keys()]).flatMap((line) => {
      const notes = lines.get(line.item) ?? [];
      return pagesOf(notes, CHANGES_PER_PAGE).map((page) => ({ slug, line, notes, page }));
    }),
  );
