// "Where did PR N ship?", for the command line and the static API alike.
import { groupBy, memoize } from '../collections';
import { knownPrsOf, shippingOf, type Shipping } from '../derive/shipping';
import type { Book } from '../model';

export interface PrFacts {
  /** The number asked for, and the others that its change goes by. */
  prs: string[];
  /** Null for a PR that only a record or another PR's note names. */
  text: string | null;
  /** The first release of each line that has it, newest first. */
  releases: string[];
  /** Those of `releases` that are known only by a note in much the same words. */
  inferred: string[];
  revertedIn: string[];
  /** The releases whose notes name it in passing. Given only when nothing tells where it shipped. */
  mentionedIn?: string[];
}

export function prFacts({
  pr,
  prs,
  changes,
  lines,
  releases,
  revertedIn,
  unlisted,
  mentions,
}: Shipping): PrFacts {
  const wordings = changes
    .flatMap(({ main, appearances }) => [main, ...appearances])
    .map(({ entry }) => entry);
  const note = wordings.find((entry) => entry.prs.includes(pr)) ?? wordings[0] ?? unlisted[0]?.note;
  const byWording = lines.flat().flatMap(({ version, basis }) => (basis === 'wording' ? version : []));
  const named = [
    ...unlisted.map(({ release }) => release),
    ...mentions.map(({ release }) => release.version),
  ];
  return {
    prs,
    text: note?.text ?? null,
    releases,
    inferred: releases.filter((version) => byWording.includes(version)),
    revertedIn,
    mentionedIn: lines.length === 0 ? [...new Set(named)] : undefined,
  };
}

/** The name of the file that answers for a PR: the last two digits of its number, which spread PRs evenly. */
export const prFileOf = (pr: string): string => /\d{0,2}$/.exec(pr)?.[0].padStart(2, '0') ?? '00';

const prsByFile = memoize((book: Book) => groupBy(knownPrsOf(book), prFileOf));

export const prFilesOf = (book: Book): string[] => [...prsByFile(book).keys()];

/** Every PR that ends in two digits, by its number. */
export const prFileJson = (book: Book, file: string): string =>
  JSON.stringify(
    Object.fromEntries(
      (prsByFile(book).get(file) ?? []).flatMap((pr) => {
        const shipping = shippingOf(book, pr);
        return shipping ? [[pr, prFacts(shipping)]] : [];
      }),
    ),
  );
