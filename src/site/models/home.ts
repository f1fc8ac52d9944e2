import { cardOf, type Card } from '../../core/card';
import { groupBy } from '../../core/collections';
import { changeOf, changesOf, type Appearance } from '../../core/derive/changes';
import type { Book, Entry, Release } from '../../core/model';
import { counted } from '../../core/words';
import { html } from '../../view/html';
import { prName } from '../../core/names';
import { excerpt } from './excerpt';

const BRIEF_LENGTH = 280;

export const isSecurityNote = ({ advisory, kinds, cves }: Entry): boolean =>
  advisory !== null || kinds.includes('security') || cves.length > 0;

/** A card that keeps to a few lines; its links lead to the whole note. */
function briefCard(book: Book, appearance: Appearance): Card {
  const card = cardOf(changeOf(book, appearance.entry), appearance);
  const { text, advisory } = appearance.entry;
  if (text.length <= BRIEF_LENGTH * 1.5) return card;
  // An advisory's first line is its heading.
  const [heading, ...body] = advisory ? text.split('\n') : ['', text];
  const brief = html`${heading && html`<p><strong>${heading}</strong></p>`}<p>${excerpt(body.join(' '), BRIEF_LENGTH)}</p>`;
  return { ...card, html: String(brief) };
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
export function byRecency({ releases }: Book): Release[] {
  let day = '9999';
  return releases
    .filter(({ line }) => line !== null)
    .map((release) => ({ release, day: (day = release.date ?? day) }))
    .sort((a, b) => b.day.localeCompare(a.day, 'en'))
    .map(({ release }) => release);
}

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
    ...first(({ gates }) => gates.find((gate) => gate.length <= 24)),
    ...first(({ text }) => /(?<=\s)--[a-z][a-z-]{3,20}(?=\s)/.exec(text)?.[0]),
  ];
}
