import { groupBy, memoize, unique } from '../collections';
import type { Book, Release } from '../model';
import { recordsOf } from '../records/book-records';
import type { CherryPick, UnlistedNote } from '../records/model';
import { compareReleases, isPrerelease, lineOf, opensLine, stableOf } from '../version';
import { changesByPr, changesOf, type Appearance, type Change } from './changes';
import { prMentionsOf, type PrMention } from './pr-mentions';

/** A release that carries a PR's change. */
export interface Shipment extends Pick<Release, 'version' | 'line' | 'date' | 'prerelease' | 'yanked'> {
  /** The note's anchor there; null where no note lists it. */
  anchor: string | null;
  /** The numbers that it goes by there. */
  prs: string[];
  /**
   * How that is known. `note`: a note cites the PR. `record`: the record of cherry-picks says so.
   * `wording`: another PR's note reads as its backport or its original. `pre-release`: one of the
   * release's own pre-releases has it.
   */
  basis: 'note' | 'record' | 'wording' | 'pre-release';
  /** A note of this release or an earlier one of its line has taken the change back. */
  reverted: boolean;
}

/** All that is known of where a PR went. */
export interface Shipping {
  pr: string;
  /** Empty for a PR that no release's notes cite. */
  changes: Change[];
  /** Its own number, and the others that its change goes by. */
  prs: string[];
  /** The newest line first, and within a line the oldest release first. */
  lines: Shipment[][];
  /** The release to name for each numbered line that got it, newest first. */
  releases: string[];
  /** The releases whose notes take it back, newest first. */
  revertedIn: string[];
  /** What it carries, if it is a cherry-pick on record. */
  originals: string[];
  /** The cherry-picks on record that tell of it. */
  cherryPicks: CherryPick[];
  /** What krel's JSON says of a PR that no changelog lists. */
  unlisted: UnlistedNote[];
  mentions: PrMention[];
}

const indexOf = memoize((book: Book) => {
  const { cherryPicks, combinedBackports, unlistedNotes } = recordsOf(book);
  const versions = unique([
    ...book.releases.map(({ version }) => version),
    ...cherryPicks.map(({ release }) => release),
  ]);
  return {
    /** Comparing versions is slow, and a site asks for every PR. */
    ranks: new Map(versions.sort(compareReleases).map((version, rank) => [version, rank])),
    carriers: groupBy(combinedBackports, ({ originals }) => originals),
    releases: new Map(book.releases.map((release) => [release.version, release])),
    picksByPr: groupBy(cherryPicks, ({ pr }) => pr),
    picksByOriginal: groupBy(cherryPicks, ({ originals }) => originals),
    unlisted: groupBy(unlistedNotes, ({ note }) => note.prs),
  };
});

/** Every PR that anything is known of. */
export const knownPrsOf = memoize((book: Book): string[] => {
  const { picksByPr, picksByOriginal, unlisted } = indexOf(book);
  const sources = [changesByPr(book), picksByPr, picksByOriginal, unlisted, prMentionsOf(book)];
  return unique(sources.flatMap((byPr) => [...byPr.keys()]));
});

/** Whether the project backports under other numbers, and only its notes tell of that. */
export const infersBackports = memoize((book: Book): boolean => {
  const isBackported = ({ appearances, main }: Change): boolean =>
    appearances.some(
      ({ release, entry }) => release.line !== main.release.line && entry.prs[0] !== main.entry.prs[0],
    );
  return recordsOf(book).cherryPicks.length === 0 && [...changesOf(book).values()].some(isBackported);
});

/** The picks of these PRs. A pick of one PR is that PR's change, so its other picks count too. */
function picksOf(book: Book, prs: string[]): CherryPick[] {
  const { picksByPr, picksByOriginal } = indexOf(book);
  if (picksByPr.size === 0) return [];
  const own = prs.flatMap((pr) => picksByPr.get(pr) ?? []);
  const originals = own.flatMap((pick) => (pick.originals.length === 1 ? pick.originals : []));
  return unique([...own, ...[...prs, ...originals].flatMap((pr) => picksByOriginal.get(pr) ?? [])]);
}

function shipmentAt(
  book: Book,
  version: string,
  facts: Pick<Shipment, 'anchor' | 'prs' | 'basis'>,
): Shipment {
  const release = indexOf(book).releases.get(version);
  return {
    version,
    line: release ? release.line : lineOf(version),
    date: release?.date ?? book.project.released[version] ?? null,
    prerelease: release?.prerelease ?? isPrerelease(version),
    yanked: release?.yanked ?? false,
    reverted: false,
    ...facts,
  };
}

function shipmentsOf(book: Book, pr: string, appearances: Appearance[], picks: CherryPick[]): Shipment[] {
  const { releases, carriers, ranks } = indexOf(book);
  const recorded = new Set(picks.flatMap((pick) => [pick.pr, ...pick.originals]));
  const shipments = new Map<string, Shipment>();
  for (const [{ version }, listed] of groupBy(appearances, ({ release }) => release)) {
    const prs = unique(listed.flatMap(({ entry }) => entry.prs));
    const isRecorded = recorded.has(pr) && prs.some((other) => recorded.has(other));
    const basis = prs.includes(pr) ? 'note' : isRecorded ? 'record' : 'wording';
    shipments.set(
      version,
      shipmentAt(book, version, { anchor: listed[0]?.entry.anchor ?? null, prs, basis }),
    );
  }
  for (const pick of picks) {
    const known = shipments.get(pick.release);
    if (known?.basis === 'wording') known.basis = 'record';
    if (known) continue;
    const note = releases.get(pick.release)?.entries.find(({ prs }) => prs.includes(pick.pr));
    const facts = { anchor: note?.anchor ?? null, prs: [pick.pr], basis: 'record' as const };
    shipments.set(pick.release, shipmentAt(book, pick.release, facts));
  }
  const carrying = (carriers.get(pr) ?? []).flatMap((backport) => changesByPr(book).get(backport.pr) ?? []);
  for (const { release, entry } of carrying.flatMap((change) => change.appearances)) {
    const facts = { anchor: entry.anchor, prs: entry.prs, basis: 'wording' as const };
    if (!shipments.has(release.version))
      shipments.set(release.version, shipmentAt(book, release.version, facts));
  }
  for (const version of [...shipments.values()].flatMap((each) =>
    each.prerelease ? stableOf(each.version) : [],
  )) {
    if (releases.has(version) && !shipments.has(version))
      shipments.set(version, shipmentAt(book, version, { anchor: null, prs: [], basis: 'pre-release' }));
  }
  return [...shipments.values()].sort((a, b) => (ranks.get(b.version) ?? 0) - (ranks.get(a.version) ?? 0));
}

/** The release to name for each numbered line: its first stable one with the change, or else its first. */
export const firstShipments = (lines: Shipment[][]): Shipment[] =>
  lines.flatMap((line) => {
    const kept = line.filter((shipment) => shipment.line !== null && !shipment.reverted);
    const stable = kept.find(({ prerelease, yanked }) => !prerelease && !yanked);
    return stable ?? kept[0] ?? [];
  });

/** The oldest line that has the change from the main branch, which every later line is cut from. */
export const mainBranchLine = (lines: Shipment[][]): string | null =>
  firstShipments(lines).findLast(({ version }) => opensLine(version))?.line ?? null;

/** The changes of a PR. One that only a record knows has those of the PR that it is a pick of. */
function changesOfPr(book: Book, pr: string): Change[] {
  const byPr = changesByPr(book);
  const [pick] = indexOf(book).picksByPr.get(pr) ?? [];
  const changes =
    byPr.get(pr) ?? (pick?.originals.length === 1 ? byPr.get(pick.originals[0] ?? '') : []) ?? [];
  // A revert may cite no number but that of the PR which it undoes.
  return changes.filter(({ id }) => !changes.some((other) => id === `revert-${other.id}`));
}

/** Where a PR shipped and where it was reverted. Undefined if nothing is known of it. */
export function shippingOf(book: Book, pr: string): Shipping | undefined {
  const { picksByPr, unlisted } = indexOf(book);
  const changes = changesOfPr(book, pr);
  const noted = unique([pr, ...changes.flatMap(({ prs }) => prs)]);
  // A summary that cites several PRs says nothing of where each of the others went.
  const alone = changes.flatMap(({ appearances }) =>
    appearances.flatMap(({ entry }) => (entry.prs.length === 1 ? entry.prs : [])),
  );
  const cherryPicks = picksOf(book, unique([pr, ...alone]));
  const mentions = prMentionsOf(book).get(pr) ?? [];
  if (changes.length + cherryPicks.length + mentions.length === 0 && !unlisted.has(pr)) return undefined;

  const appearances = changes.flatMap((change) => change.appearances);
  const revertedIn = unique(appearances.flatMap(({ entry }) => entry.revertedIn ?? [])).sort((a, b) =>
    compareReleases(b, a),
  );
  const shipments = shipmentsOf(book, pr, appearances, cherryPicks);
  for (const shipment of revertedIn.length > 0 ? shipments : []) {
    const isAfter = (version: string): boolean =>
      lineOf(version) === shipment.line && compareReleases(version, shipment.version) <= 0;
    shipment.reverted = revertedIn.some(isAfter);
  }
  const kept = shipments.filter(({ reverted, basis }) => !(reverted && basis === 'pre-release'));
  const lines = [...groupBy(kept, ({ line, version }) => line ?? version).values()].map((line) =>
    line.reverse(),
  );
  return {
    pr,
    changes,
    prs: unique([...noted, ...shipments.flatMap(({ prs }) => prs)]),
    lines,
    releases: firstShipments(lines).map(({ version }) => version),
    revertedIn,
    originals: picksByPr.get(pr)?.[0]?.originals ?? [],
    cherryPicks,
    unlisted: unlisted.get(pr) ?? [],
    mentions,
  };
}
