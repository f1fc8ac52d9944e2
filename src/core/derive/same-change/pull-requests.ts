import { groupBy, memoize, unique } from '../../collections';
import type { Release } from '../../model';
import { opensLine } from '../../version';
import type { Appearance } from '../changes';
import type { Wording } from './wording';

/** All that the notes which cite one PR, and no other, say of it. */
export interface PullRequest {
  id: string;
  /** NaN for a tracker's key, which a backport keeps. */
  number: number;
  /** In lower case. */
  authors: string[];
  wordings: Wording[];
  lines: string[];
  /** The oldest release that has it. */
  debut: string;
  /** The line that got it from the main branch; null if it may have been made for a release branch. */
  trunk: string | null;
  isInPatch: boolean;
}

/** Wordings are compared in pairs. Real PRs have fewer than this. */
const MOST_WORDINGS = 12;

const isCandidate = ({ version }: Release): boolean => /-rc/i.test(version);
const isOpening = memoize(({ version }: Release): boolean => opensLine(version));

function trunkOf(appearances: Appearance[], linesWithCandidates: Set<string | null>): string | null {
  const oldest = appearances.findLast(({ release }) => isOpening(release))?.release;
  if (!oldest) return null;
  // From its first release candidate on, a line has its own branch and takes backports.
  const isBranched = oldest.prerelease ? isCandidate(oldest) : linesWithCandidates.has(oldest.line);
  return isBranched ? null : oldest.line;
}

/** By id. The appearances come newest first. */
export function pullRequestsOf(
  appearances: Appearance[],
  wordingOf: (text: string) => Wording,
): Map<string, PullRequest> {
  const byId = groupBy(appearances, ({ entry }) => (entry.prs.length === 1 ? entry.prs : []));
  const candidates = unique(appearances.map(({ release }) => release)).filter(isCandidate);
  const linesWithCandidates = new Set(candidates.map(({ line }) => line));
  return new Map(
    [...byId].map(([id, own]) => [
      id,
      {
        id,
        number: Number(id),
        authors: unique(own.flatMap(({ entry }) => entry.authors.map((login) => login.toLowerCase()))),
        wordings: unique(own.map(({ entry }) => wordingOf(entry.text))).slice(0, MOST_WORDINGS),
        lines: unique(own.flatMap(({ release }) => release.line ?? [])),
        debut: own.at(-1)?.release.version ?? '',
        trunk: trunkOf(own, linesWithCandidates),
        isInPatch: own.some(({ release }) => !isOpening(release)),
      },
    ]),
  );
}
