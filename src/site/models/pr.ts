import { cardOf, type Card } from '../../core/card';
import { groupBy, memoize, unique } from '../../core/collections';
import type { Appearance, Change } from '../../core/derive/changes';
import type { Book, DocLink, Release, Source } from '../../core/model';
import { compareReleases, opensLine, stableOf } from '../../core/version';
import { prName, releaseName } from '../../core/names';
import { excerpt } from './excerpt';

/** A release that carries the change. */
export interface Shipment extends Pick<Release, 'version' | 'line' | 'date' | 'prerelease' | 'yanked'> {
  /** Null where the release has the change from its own pre-release, without listing it again. */
  anchor: string | null;
  /** The numbers that it goes by there. */
  prs: string[];
}

/** All that a PR's page shows. */
export interface PrPage {
  pr: string;
  /** Where the PR itself lives. */
  url: string | null;
  title: string;
  description: string;
  cards: Card[];
  /** The newest line first, and within a line the oldest release first. */
  lines: Shipment[][];
  /** The change's other PRs. */
  related: string[];
  docs: DocLink[];
  sources: Source[];
}

const releasesByVersion = memoize(
  (book: Book) => new Map(book.releases.map((release) => [release.version, release])),
);

/** The notes that cite this very PR in the release that speaks for it. There may be an urgent and a plain one. */
function wordings(pr: string, change: Change): Appearance[] {
  const citing = change.appearances.filter(({ entry }) => entry.prs.includes(pr));
  const speaker =
    citing.find(({ release }) => release === change.main.release) ??
    citing.find(({ release }) => release.line !== null && !release.prerelease) ??
    citing[0];
  const there = citing.filter(({ release }) => release === speaker?.release);
  return [...groupBy(there, ({ entry }) => entry.text).values()].flatMap((same) => same.slice(0, 1));
}

function shipment({ version, line, date, prerelease, yanked }: Release, listed: Appearance[]): Shipment {
  const prs = unique(listed.flatMap(({ entry }) => entry.prs));
  return { version, line, date, prerelease, yanked, prs, anchor: listed[0]?.entry.anchor ?? null };
}

function shipmentsByLine(book: Book, changes: Change[]): Shipment[][] {
  const carriers = groupBy(
    changes.flatMap(({ appearances }) => appearances),
    ({ release }) => release,
  );
  for (const { version } of [...carriers.keys()]) {
    const stable = releasesByVersion(book).get(stableOf(version));
    if (stable && !carriers.has(stable)) carriers.set(stable, []);
  }
  const newestFirst = [...carriers]
    .map(([release, listed]) => shipment(release, listed))
    .sort((a, b) => compareReleases(b.version, a.version));
  return [...groupBy(newestFirst, ({ line, version }) => line ?? version).values()].map((line) =>
    line.reverse(),
  );
}

/** The release to name for each numbered line: its first stable one, or else its first. */
export const firstShipments = (lines: Shipment[][]): Shipment[] =>
  lines
    .flatMap((line) => line.find(({ prerelease, yanked }) => !prerelease && !yanked) ?? line[0] ?? [])
    .filter(({ line }) => line !== null);

/** The oldest line that has the change from the main branch, which every later line is cut from. */
export const mainBranchLine = (lines: Shipment[][]): string | null =>
  firstShipments(lines).findLast(({ version }) => opensLine(version))?.line ?? null;

function whereShipped(lines: Shipment[][]): string {
  const versions = firstShipments(lines).map(({ version }) => version);
  if (versions.length > 0) return `Shipped in ${excerpt(versions.join(', '), 80)}`;
  return releaseName(lines[0]?.[0]?.version ?? '');
}

export function prPage(book: Book, pr: string, changes: Change[]): PrPage {
  // A note of its own says more of a PR than a summary that cites several.
  const shown = changes
    .flatMap((change) => wordings(pr, change).map((appearance) => ({ change, appearance })))
    .sort((a, b) => a.appearance.entry.prs.length - b.appearance.entry.prs.length);
  const entries = shown.map(({ appearance }) => appearance.entry);
  const lines = shipmentsByLine(book, changes);
  const text = entries[0]?.advisory?.title || entries[0]?.text || 'No description was given.';
  const urls = changes.flatMap(({ appearances }) =>
    appearances.flatMap(({ entry }) => entry.prUrls[pr] ?? []),
  );
  const docs = new Map(entries.flatMap((entry) => entry.docs.map((doc) => [doc.url, doc])));
  return {
    pr,
    url: urls[0] ?? null,
    title: `${prName(pr)}: ${excerpt(text, 70)}`,
    description: `${whereShipped(lines)}. ${excerpt(text, 150)}`,
    cards: shown.map(({ change, appearance }) => cardOf(change, appearance)),
    lines,
    related: unique(changes.flatMap(({ prs }) => prs)).filter((other) => other !== pr),
    docs: [...docs.values()],
    sources: entries.map(({ source }) => source),
  };
}

/** How the project's own PR addresses start, learnt from one of them. */
export function prAddressPrefix({ releases }: Book): string | undefined {
  for (const { entries } of releases)
    for (const [pr, url] of entries.flatMap(({ prUrls }) => Object.entries(prUrls)))
      if (/^\d+$/.test(pr) && url.endsWith(`/${pr}`)) return url.slice(0, -pr.length);
  return undefined;
}
