import { groupBy } from '../src/core/collections';
import { appearancesOf } from '../src/core/derive/changes';
import { linesOf } from '../src/core/derive/lines';
import type { Book, Release } from '../src/core/model';
import { Urls } from '../src/core/urls';

export interface Targets {
  /** Addresses to visit, by what they stand for. */
  visits: Record<string, string>;
  /** Words from the notes, to type into search. */
  words: string[];
  /** A range over three lines. */
  range: [string, string] | null;
  /** The highest numbered release. */
  newest: Release;
}

const spread = <T>(items: T[], count: number): T[] =>
  Array.from(
    { length: count },
    (_, index) => items[Math.floor(((index + 0.5) * items.length) / count)] ?? [],
  ).flat() as T[];

/** What to measure, drawn from the book itself so that any folder can be benchmarked. */
export function targetsOf(book: Book): Targets {
  const urls = new Urls('/');
  const entries = appearancesOf(book).map(({ entry }) => entry);
  const bySize = book.releases.toSorted((a, b) => b.entries.length - a.entries.length);
  const [largestSig] =
    [...groupBy(entries, (entry) => entry.sigs)].sort(([, a], [, b]) => b.length - a.length)[0] ?? [];
  const [pr] = spread(
    entries.flatMap((entry) => entry.prs),
    1,
  );
  const words = spread(
    entries.flatMap((entry) => /\b[a-z]{7,}\b/.exec(entry.text) ?? []),
    7,
  );
  const lines = linesOf(book).map(({ latest }) => latest.version);
  const [to, from, oldest] = [lines[0], lines[Math.min(3, lines.length - 1)], lines.at(-1)];
  const range: Targets['range'] = from && to && from !== to ? [from, to] : null;
  const newest = linesOf(book)[0]?.releases[0];
  if (!newest) throw new Error('The benchmark needs a numbered release.');
  const visits = {
    'Deep link to a PR': pr && urls.pr(pr),
    'Largest release': bySize[0] && urls.release(bySize[0].version),
    'Largest SIG': largestSig && urls.sig(largestSig),
    'Cold search for a PR': pr && urls.search({ q: pr }),
    'Cold search for a word': urls.search({ q: words[0] }),
    'Cold search for one letter': urls.search({ q: 'a' }),
    'Upgrade plan': range && urls.upgrade({ from, to }),
    'Upgrade plan over every line': range && urls.upgrade({ from: oldest, to }),
  };
  return {
    visits: Object.fromEntries(
      Object.entries(visits).filter((visit): visit is [string, string] => Boolean(visit[1])),
    ),
    words,
    range,
    newest,
  };
}
