import { groupBy, memoize } from '../collections';
import type { Book, Release } from '../model';
import { isRecommendable } from '../version';

export type Support = 'supported' | 'end-of-life' | 'upcoming' | 'unknown';

/** The releases of one minor version. */
export interface Line {
  name: string;
  /** Newest first. */
  releases: Release[];
  /** The newest stable release, or the newest pre-release while there is none. */
  latest: Release;
  endOfLife: string | null;
  support: Support;
}

/** Newest first. */
export const linesOf = memoize(({ project, releases }: Book): Line[] =>
  [...groupBy(releases, (release) => release.line ?? [])].flatMap(([name, members]) => {
    const latest = members.find(isRecommendable) ?? members[0];
    if (!latest) return [];
    const endOfLife = project.endOfLife[name] ?? null;
    const undated: Support = latest.prerelease ? 'upcoming' : 'unknown';
    const support = endOfLife === null ? undated : endOfLife < project.today ? 'end-of-life' : 'supported';
    return { name, releases: members, latest, endOfLife, support };
  }),
);
