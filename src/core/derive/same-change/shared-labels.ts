import { groupBy } from '../../collections';
import type { Entry, Labels } from '../../model';
import { joinLabels } from '../assemble/labels';
import type { Appearance } from '../changes';

const NO_LABELS: Labels = { authors: [], sigs: [], kinds: [], areas: [], docs: [], actionRequired: false };

const creditKey = ({ prs }: Entry): string => prs.join();

const sameList = <T>(a: T[], b: T[]): boolean =>
  a === b || (a.length === b.length && a.every((each, at) => each === b[at]));

const areLabelledAlike = (a: Labels, b: Labels): boolean =>
  a.actionRequired === b.actionRequired &&
  (a.authors.length === 0) === (b.authors.length === 0) &&
  sameList(a.sigs, b.sigs) &&
  sameList(a.kinds, b.kinds) &&
  sameList(a.areas, b.areas) &&
  sameList(a.docs, b.docs);

function shareWithin(appearances: Appearance[]): void {
  const entries = appearances.map(({ entry }) => entry);
  const known = joinLabels(NO_LABELS, entries);
  const flagged = new Set(
    appearances.filter(({ entry }) => entry.actionRequired).map(({ release }) => release),
  );
  const isInOneRelease = appearances.every(({ release }) => release === appearances[0]?.release);
  const credited = groupBy(entries, (entry) => (entry.authors.length > 0 ? creditKey(entry) : []));

  for (const { release, entry } of appearances) {
    const inherited: Labels = {
      ...known,
      // A backport is often someone else's work.
      authors: credited.get(creditKey(entry))?.[0]?.authors ?? [],
      // One PR's several notes in a release are different things: a feature, a fix, the step to take.
      kinds: isInOneRelease && entry.kinds.length > 0 ? [] : known.kinds,
      actionRequired: known.actionRequired && !flagged.has(release),
    };
    Object.assign(entry, joinLabels(entry, [inherited]));
  }
}

/** Gives every entry the labels that its change has anywhere. */
export function shareLabels(appearances: Appearance[]): void {
  for (const change of groupBy(appearances, ({ entry }) => entry.change).values()) {
    const [first] = change;
    if (first && !change.every(({ entry }) => areLabelledAlike(entry, first.entry))) shareWithin(change);
  }
}
