import { groupBy, unique } from '../../collections';
import type { Book, Entry, Release } from '../../model';
import { compareReleases } from '../../version';
import type { Appearance } from '../changes';
import { contains } from '../upgrade/history';
import { historyOf } from '../upgrade/known-releases';
import { containment, type WordingOf } from './wording';

const REFERENCE = String.raw`(?:(?:PR|pull request) )?(?:#|https?://\S+/(?:pull|merge_requests)/)\d+`;
/** "Reverts #12 and #13", "by reverting PR #12". */
const BY_NUMBER = new RegExp(
  String.raw`\brevert(?:s|ed|ing)?(?: of| the changes? (?:in|from|of))?:? (${REFERENCE}(?:(?:,|,? and) ${REFERENCE}){0,20})`,
  'gi',
);
/** What makes it less than a revert. */
const NOT_QUITE = /\b(?:partial(?:ly)?|partly|not|will|may|to|without|after|before|the) $/i;
const OPENING =
  /^\W*(?:[\w()/-]+: )?revert(?:s|ed)?\b[:,]?\s*(?:(?:the )?(?:change|addition|commit) (?:to|of) )?/i;
const QUOTED = /\brevert(?:s|ed)?[:,]? ["“](.{10,400})["”]/i;

/** How many terms a revert and the note that it repeats must open with. */
const OPENING_TERMS = 3;
/** The least `containment` of the note that a revert repeats. */
const REPEAT_KEEPS = 0.6;
/** A title that many notes open with tells none of them apart. */
const MOST_CANDIDATES = 200;

/** The PRs that a note says it reverts. */
function revertedPrs({ text, html }: Entry, prUrls: (html: string) => string[]): string[] {
  const named = [...text.matchAll(BY_NUMBER)]
    .filter(({ index }) => !NOT_QUITE.test(text.slice(Math.max(0, index - 12), index)))
    .flatMap(([, list = '']) => list.match(/(?<=#|\/(?:pull|merge_requests)\/)\d+/g) ?? []);
  if (named.length > 0 || !OPENING.test(text)) return named;
  // A title that is quoted has its PR in it, and "Reverted a change" may link those words.
  const inTitle = /\(#(\d+)\)/.exec(QUOTED.exec(text)?.[1] ?? '')?.[1];
  const linked = /^<p>\W*revert\w* (?:\w+ ){0,2}(<a [^>]*>)/i.exec(html)?.[1];
  return inTitle ? [inTitle] : prUrls(linked ?? '');
}

const firstSentence = (text: string): string => text.split('. ')[0] ?? text;

/** The words of the note that a revert takes back, if it repeats them. */
function revertedTitle(text: string): string | undefined {
  const opening = OPENING.exec(text)?.[0];
  // "Revert CoreDNS to 1.3.1" names what it goes back to.
  const unquoted = opening && !/\bto v?\d/.test(text) ? text.slice(opening.length) : undefined;
  // The sentences after the first give the reason.
  const title = QUOTED.exec(text)?.[1] ?? (unquoted && firstSentence(unquoted));
  return title?.replace(/\(#\d+\)/, '').replace(/^(?:the )?(promot|graduat|deprecat)ion of\b/i, '$1e');
}

const openingOf = (terms: string[]): string => terms.slice(0, OPENING_TERMS).join(' ');

/** The entries that each revert takes back. They came before it, by release or by number. */
function revertedEntries(
  appearances: Appearance[],
  wordingOf: WordingOf,
  prUrls: (html: string) => string[],
): Map<Appearance, Entry[]> {
  const reverts = appearances
    .filter(({ entry }) => /[Rr]evert|REVERT/.test(entry.text))
    .map((appearance) => {
      const title = revertedTitle(appearance.entry.text);
      return {
        appearance,
        prs: revertedPrs(appearance.entry, prUrls),
        title: title ? wordingOf(title) : null,
      };
    });
  const wantedPrs = new Set(reverts.flatMap(({ prs }) => prs));
  const firstTerms = new Set(reverts.map(({ title }) => title?.terms[0]));
  const byPr = groupBy(appearances, ({ entry }) =>
    entry.prs.length === 1 && wantedPrs.has(entry.prs[0] ?? '') ? entry.prs : [],
  );
  const byOpening = groupBy(reverts.length > 0 ? appearances : [], ({ entry }) => {
    const { terms } = wordingOf(entry.text);
    return terms.length >= OPENING_TERMS && firstTerms.has(terms[0]) ? openingOf(terms) : [];
  });

  return new Map(
    reverts.map(({ appearance, prs, title }) => {
      const { entry: revert, release } = appearance;
      const cameBefore = (other: Appearance): boolean =>
        other.entry.text !== revert.text &&
        compareReleases(other.release.version, release.version) <= 0 &&
        !(other.release === release && Number(other.entry.prs[0]) > Number(revert.prs[0]));
      const named = prs.flatMap((pr) => byPr.get(pr) ?? []).filter(({ entry }) => entry.text !== revert.text);
      if (prs.length > 0 || !title) return [appearance, named.map(({ entry }) => entry)];
      const isRepeated = (text: string): boolean => containment(title, wordingOf(text)) >= REPEAT_KEEPS;
      const alike = (byOpening.get(openingOf(title.terms)) ?? [])
        .slice(0, MOST_CANDIDATES)
        .filter(
          (other) =>
            cameBefore(other) && [other.entry.text, firstSentence(other.entry.text)].some(isRepeated),
        );
      // The newest is meant, where a change was tried more than once.
      return [appearance, alike.slice(0, 1).map(({ entry }) => entry)];
    }),
  );
}

/** Gives `revertedIn` to the entries whose change a later note takes back. The appearances come newest first. */
export function markReverts(book: Book, appearances: Appearance[], wordingOf: WordingOf): void {
  const prefix = `href="${book.project.repository}/pull/`;
  const prUrls = (html: string): string[] => /^\d+/.exec(html.split(prefix)[1] ?? '') ?? [];
  const found = [...revertedEntries(appearances, wordingOf, prUrls)].filter(
    ([, undone]) => undone.length > 0,
  );
  if (found.length === 0) return;
  // A revert that cites only the PR that it undoes is not that PR's change.
  for (const [{ entry }, undone] of found)
    if (undone.some(({ change }) => change === entry.change)) entry.change = `revert-${entry.change}`;

  const revertsOf = groupBy(found, ([, undone]) => unique(undone.map(({ change }) => change)));
  const involved = new Set([...revertsOf.keys(), ...found.map(([{ entry }]) => entry.change)]);
  const byChange = groupBy(appearances, ({ entry }) => (involved.has(entry.change) ? entry.change : []));
  const releasesReverting = (change: string): Release[] =>
    unique(revertsOf.get(change)?.map(([{ entry }]) => entry.change) ?? [])
      // A revert that was itself reverted has put the change back.
      .filter((revert) => !revertsOf.has(revert))
      .flatMap((revert) => byChange.get(revert) ?? [])
      .map(({ release }) => release)
      .sort((a, b) => compareReleases(b.version, a.version));

  const history = historyOf(book);
  const descends = (release: Release, ancestor: Release): boolean => {
    const [own, other] = [release, ancestor].map(({ version }) => history.find(version));
    return own && other ? contains(own, other) : compareReleases(release.version, ancestor.version) >= 0;
  };
  for (const change of revertsOf.keys()) {
    const byLine = groupBy(releasesReverting(change), ({ line, version }) => line ?? version);
    const firsts = [...byLine.values()].flatMap((releases) => releases.slice(-1));
    for (const { release, entry } of byChange.get(change) ?? []) {
      const after = firsts.filter((first) => first.line === release.line || descends(first, release));
      const versions = after
        .filter((first) => !after.some((other) => other !== first && descends(first, other)))
        .map(({ version }) => version);
      if (versions.length > 0) entry.revertedIn = versions;
    }
  }
}
