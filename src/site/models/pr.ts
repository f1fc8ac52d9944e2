import { cardOf, type Card } from '../../core/card';
import { groupBy, unique } from '../../core/collections';
import type { Appearance, Change } from '../../core/derive/changes';
import { shippingOf, type Shipping } from '../../core/derive/shipping';
import { referenceUrl } from '../../core/forge';
import type { Book, DocLink, Source } from '../../core/model';
import { prName, releaseName } from '../../core/names';
import { proposalAt } from '../../core/proposal-address';
import { excerpt } from '../../core/words';

/** All that a PR's page shows. */
export interface PrPage extends Shipping {
  /** Where the PR itself lives. */
  url: string | null;
  /** What the change is, in a few words; null if no note tells. */
  headline: string | null;
  title: string;
  description: string;
  cards: Card[];
  /** The change's other PRs. */
  related: string[];
  docs: DocLink[];
  /** The numbers of the proposals among `docs`. */
  proposals: string[];
  sources: Source[];
}

/** The notes that cite this very PR in the release that speaks for it. There may be an urgent and a plain one. */
function wordings(pr: string, change: Change): Appearance[] {
  const citing = change.appearances.filter(({ entry }) => entry.prs.includes(pr));
  if (citing.length < 2) return citing.length > 0 ? citing : [change.main];
  const speaker =
    citing.find(({ release }) => release === change.main.release) ??
    citing.find(({ release }) => release.line !== null && !release.prerelease) ??
    citing[0];
  const there = citing.filter(({ release }) => release === speaker?.release);
  return [...groupBy(there, ({ entry }) => entry.text).values()].flatMap((same) => same.slice(0, 1));
}

const HEADLINE_LENGTH = 100;

/** A note's first sentence, without the flag that may open it. */
function headlineOf(text: string): string {
  const told = text.replace(/^\W*action[ _-]required\W*/i, '').replace(/^["“]/, '');
  const [sentence = ''] = told
    .slice(0, HEADLINE_LENGTH * 2)
    .split(/(?<=\S{2}|\d)(?<!\b(?:e\.g|i\.e|vs|etc))\.["”]?(?: (?=[A-Z])|$)|:?\n(?![a-z])/);
  return excerpt(sentence, HEADLINE_LENGTH);
}

function whereShipped({ releases, revertedIn, lines, unlisted }: Shipping): string {
  const reverted = revertedIn.length > 0 && `Reverted in ${excerpt(revertedIn.join(', '), 60)}`;
  if (releases.length > 0 || reverted)
    return [releases.length > 0 && `Shipped in ${excerpt(releases.join(', '), 80)}`, reverted]
      .filter(Boolean)
      .join('. ');
  if (lines[0]?.[0]) return releaseName(lines[0][0].version);
  return unlisted.length > 0 ? 'No changelog lists it' : 'The release notes only mention it';
}

/** `pr` is one of `knownPrsOf(book)`. */
export function prPage(book: Book, pr: string): PrPage {
  const shipping = shippingOf(book, pr);
  if (!shipping) throw new Error(`Nothing is known of ${prName(pr)}.`);
  const { changes, prs, unlisted } = shipping;
  // A note of its own says more of a PR than a summary that cites several.
  const shown = changes
    .flatMap((change) => wordings(pr, change).map((appearance) => ({ change, appearance })))
    .sort((a, b) => a.appearance.entry.prs.length - b.appearance.entry.prs.length);
  const notes =
    shown.length > 0
      ? shown.map(({ appearance }) => appearance.entry)
      : unlisted.slice(0, 1).map(({ note }) => note);
  const text = notes[0]?.advisory?.title || notes[0]?.text || '';
  const headline = headlineOf(text) || null;
  const { repository } = book.project;
  const stated = [
    ...notes,
    ...changes.flatMap(({ appearances }) => appearances.map(({ entry }) => entry)),
  ].find(({ prUrls }) => prUrls[pr]);
  const docs = [...new Map(notes.flatMap((note) => note.docs.map((doc) => [doc.url, doc]))).values()];
  return {
    url: stated?.prUrls[pr] ?? (repository && /^\d+$/.test(pr) ? referenceUrl(repository, pr) : null),
    headline,
    title: text ? `${prName(pr)}: ${excerpt(text, 70)}` : prName(pr),
    description: `${whereShipped(shipping)}. ${excerpt(text, 150)}`.trim(),
    cards: shown.map(({ change, appearance }) => cardOf(change, appearance)),
    related: prs.filter((other) => other !== pr),
    docs,
    proposals: shown.length > 0 ? unique(docs.flatMap(({ url }) => proposalAt(url) ?? [])) : [],
    sources: notes.map(({ source }) => source),
    ...shipping,
  };
}

/** How the project's own PR addresses start, learnt from one of them. */
export function prAddressPrefix({ releases }: Book): string | undefined {
  for (const { entries } of releases)
    for (const [pr, url] of entries.flatMap(({ prUrls }) => Object.entries(prUrls)))
      if (/^\d+$/.test(pr) && url.endsWith(`/${pr}`)) return url.slice(0, -pr.length);
  return undefined;
}
