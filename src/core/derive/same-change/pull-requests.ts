import { groupBy, unique } from '../../collections';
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
  /** The line that got it from the main branch; null if it was only ever on release branches. */
  trunk: string | null;
}

const isCandidate = (version: string): boolean => /-rc/i.test(version);

function trunkOf(appearances: Appearance[]): string | null {
  const oldest = appearances.findLast(({ release }) => opensLine(release.version))?.release;
  // By its release candidates a line has its own branch, and takes backports.
  return oldest && !isCandidate(oldest.version) ? oldest.line : null;
}

/** By id. The appearances come newest first. */
export function pullRequestsOf(
  appearances: Appearance[],
  wordingOf: (text: string) => Wording,
): Map<string, PullRequest> {
  const byId = groupBy(appearances, ({ entry }) => (entry.prs.length === 1 ? entry.prs : []));
  return new Map(
    [...byId].map(([id, own]) => [
      id,
      {
        id,
        number: Number(id),
        authors: unique(own.flatMap(({ entry }) => entry.authors.map((login) => login.toLowerCase()))),
        wordings: unique(own.map(({ entry }) => wordingOf(entry.text))),
        lines: unique(own.flatMap(({ release }) => release.line ?? [])),
        trunk: trunkOf(own),
      },
    ]),
  );
}
