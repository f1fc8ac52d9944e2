import { cardOf, type Card } from '../../card';
import { groupBy, memoize } from '../../collections';
import type { AnchoredProse, Book, Entry, Release } from '../../model';
import { changeOf, type Appearance } from '../changes';
import { segmentKey } from './history';
import { historyOf } from './known-releases';

/** A change in the wording of one line. */
export interface LineChange extends Card, Pick<Entry, 'text' | 'prUrls'> {
  id: string;
  /** For an action: `version#anchor` of each of its entries. These last, whereas `id` may not. */
  addresses?: string[];
}

/** Prose that an upgrader should read: a warning, or known issues. */
export interface Caution extends Pick<AnchoredProse, 'anchor' | 'title' | 'role'> {
  version: string;
  /** Only of a warning, which is shown in place. */
  text?: string;
}

/**
 * The notes of half a line: its x.y.0 with the pre-releases, or its patches. A plan needs few of
 * these, so they are the unit that the browser downloads.
 */
export interface Segment {
  key: string;
  changes: LineChange[];
  cautions: Caution[];
}

/** The releases of each segment, oldest first. */
export const segmentReleasesOf = memoize((book: Book): Map<string, Release[]> =>
  groupBy(book.releases.toReversed(), ({ version }) => {
    const stop = historyOf(book).find(version);
    return stop ? segmentKey(stop) : [];
  }),
);

const lettersOf = ({ text }: Entry): string => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');

/** A release may hold several notes of one change. Those that say something of their own are all kept. */
function distinctNotes(entries: Entry[]): Entry[] {
  if (entries.length < 2) return entries;
  return [...groupBy(entries, lettersOf).values()].flatMap((same) => same.slice(0, 1));
}

/** `appearances` are those of one change, the one to speak for it first. */
function lineChange(book: Book, appearances: Appearance[]): LineChange | [] {
  const [first] = appearances;
  if (!first) return [];
  const change = changeOf(book, first.entry);
  const notes = distinctNotes(
    appearances.flatMap(({ release, entry }) => (release === first.release ? entry : [])),
  );
  const actionRequired = appearances.some(({ entry }) => entry.actionRequired);
  return {
    ...cardOf(change, first),
    id: change.id,
    html: notes.map(({ html }) => html).join(''),
    text: notes.map(({ text }) => text).join('\n'),
    prUrls: first.entry.prUrls,
    actionRequired,
    addresses: actionRequired
      ? change.appearances.map(({ release, entry }) => `${release.version}#${entry.anchor}`)
      : undefined,
  };
}

const cautionsOf = ({ version, prose }: Release): Caution[] =>
  prose
    .filter(({ role }) => role === 'warning' || role === 'known-issues')
    .map(({ anchor, title, role, text }) => ({
      version,
      anchor,
      title,
      role,
      text: role === 'warning' ? text : undefined,
    }));

export function segmentOf(book: Book, key: string): Segment {
  const releases = segmentReleasesOf(book).get(key) ?? [];
  // A final release's wording was edited last. Advisories are judged by their versions, not as notes.
  const appearances = releases
    .toSorted((a, b) => Number(a.prerelease) - Number(b.prerelease))
    .flatMap((release) => release.entries.map((entry) => ({ release, entry })))
    .filter(({ entry }) => !entry.advisory);
  return {
    key,
    changes: [...groupBy(appearances, ({ entry }) => entry.change).values()].flatMap((own) =>
      lineChange(book, own),
    ),
    cautions: releases.flatMap(cautionsOf),
  };
}
