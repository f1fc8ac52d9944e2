import { cardOf, type Card } from '../../card';
import { groupBy, memoize, unique } from '../../collections';
import type { AnchoredProse, Book, Entry, Release } from '../../model';
import { changeOf, isEmptyNote, type Appearance } from '../changes';
import { kindsOf } from '../effects/kinds';
import type { NameEffect } from '../effects/effect';
import { effectsOf } from '../effects/note-effects';
import { segmentKey } from './history';
import type { Regression } from './known-regressions';
import { historyOf } from './known-releases';
import { regressionsInLine } from './regressions';

/** A change in the wording of one line. */
export interface LineChange extends Card, Pick<Entry, 'text' | 'prUrls' | 'revertedIn'> {
  id: string;
  /** For an action: `version#anchor` of each of its entries. These last, whereas `id` may not. */
  addresses?: string[];
  /** What it removes, renames or deprecates, and the defaults that it changes. */
  effects?: NameEffect[];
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
  /** Of the whole line, in the segment of its patches. */
  regressions: Regression[];
}

/** The releases of each segment, oldest first. */
const segmentReleasesOf = memoize((book: Book): Map<string, Release[]> =>
  groupBy(book.releases.toReversed(), ({ version }) => {
    const stop = historyOf(book).find(version);
    return stop ? segmentKey(stop) : [];
  }),
);

/** Oldest first. Every line has a segment for its patches, since that holds its regressions. */
export const segmentKeysOf = (book: Book): string[] =>
  [...historyOf(book).lines.keys()].flatMap((line) => [`${line}.0`, `${line}.x`]);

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
  const effects = notes.flatMap(effectsOf);
  return {
    ...cardOf(change, first),
    kinds: unique(notes.flatMap(kindsOf)),
    effects: effects.length > 0 ? effects : undefined,
    revertedIn: first.entry.revertedIn,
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

/** "There are no urgent upgrade notes for this release." */
const SAYS_NOTHING =
  /^(?:there (?:are|is|were) (?:currently )?no|no(?: known| urgent| action| breaking)|none|nothing|n\/a)\b[^.\n]*(?:\.\d[^.\n]*)*\.?$/i;

const cautionsOf = ({ version, prose }: Release): Caution[] =>
  prose
    .filter(({ role, text }) => (role === 'warning' || role === 'known-issues') && !SAYS_NOTHING.test(text))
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
    .filter(({ entry }) => !entry.advisory && !isEmptyNote(entry));
  return {
    key,
    changes: [...groupBy(appearances, ({ entry }) => entry.change).values()].flatMap((own) =>
      lineChange(book, own),
    ),
    cautions: releases.flatMap(cautionsOf),
    regressions: key.endsWith('.x') ? regressionsInLine(book, key.slice(0, -2)) : [],
  };
}
