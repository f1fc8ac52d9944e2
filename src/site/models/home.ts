import type { Card } from '../../core/card';
import { groupBy, memoize } from '../../core/collections';
import { changesOf, type Appearance } from '../../core/derive/changes';
import type { Book, Entry, Release } from '../../core/model';
import { prName } from '../../core/names';
import { counted } from '../../core/words';
import { briefOf } from './brief';
import { noteCard } from './release';

const BRIEF_LENGTH = 280;

/** A card that keeps to about `length` characters, and leads to the whole note. */
export function briefCard(book: Book, appearance: Appearance, length = BRIEF_LENGTH): Card {
  const card = noteCard(book, appearance);
  const brief = briefOf(appearance.entry, length);
  return brief === null ? card : { ...card, html: brief, isCut: true };
}

/** The first changes that are `wanted`, each once, in the order of `releases`. */
export function recentCards(
  book: Book,
  releases: Release[],
  wanted: (entry: Entry) => boolean,
  most: number,
): Card[] {
  const found = releases.flatMap((release) =>
    release.entries.filter(wanted).map((entry) => ({ release, entry })),
  );
  return [...groupBy(found, ({ entry }) => entry.change).values()]
    .flatMap((appearances) => appearances.slice(0, 1))
    .slice(0, most)
    .map((appearance) => briefCard(book, appearance));
}

/** Numbered releases, the latest day first. One with no date keeps its place after the version above it. */
export const byRecency = memoize(({ releases }: Book): Release[] => {
  let day = '9999';
  return releases
    .filter(({ line }) => line !== null)
    .map((release) => ({ release, day: (day = release.date ?? day) }))
    .sort((a, b) => b.day.localeCompare(a.day, 'en'))
    .map(({ release }) => release);
});

export function describeBook(book: Book): string {
  const versions = book.releases.flatMap(({ line, version }) => (line ? version : []));
  const changes = counted(changesOf(book).size, 'change');
  if (versions.length < 2) return `${changes}${versions.map((version) => ` in ${version}`).join('')}.`;
  return `${changes} in ${counted(versions.length, 'release')}, from ${versions.at(-1)} to ${versions[0]}.`;
}

/** Queries that show what search takes, drawn from the notes so that each finds something. */
export function exampleQueries(book: Book): string[] {
  const entries = [...changesOf(book).values()].map(({ main }) => main.entry);
  const first = (valueOf: (entry: Entry) => string | undefined): string[] => {
    const entry = entries.find(valueOf);
    return entry ? [valueOf(entry) ?? ''] : [];
  };
  return [
    ...first(({ prs }) => prs[0]).map(prName),
    ...first(({ cves }) => cves[0]),
    ...first(({ gates }) => gates.find((gate) => gate.length <= 14)),
    ...first(({ text }) => /(?<=\s)--[a-z][a-z-]{3,10}(?=\s)/.exec(text)?.[0]),
  ];
}
