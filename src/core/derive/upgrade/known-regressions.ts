import { compareReleases, isPrerelease, lineOf } from '../../version';
import { counted } from '../../words';

export interface Regression {
  /** The change that fixes it. */
  change: string;
  prs: string[];
  /** The fix's note. */
  text: string;
  /** The release that the note says it began in. Null if it does not say. */
  since: string | null;
  /** The line's first release with the fix or, if the line has none, the first of a later line. */
  fixedIn: string;
  /** The note's anchor in `fixedIn`. */
  anchor: string;
}

export interface KnownRegressions {
  /** Fixed by a later patch of the release's own line, the earliest fix first. */
  regressions: Regression[];
  /** Began no later than the release, but no note of its line tells of a fix. */
  unconfirmed: Regression[];
  /** The earliest later patch that has no known regression left. Null if the release itself has none. */
  fixesAll: string | null;
}

/** Those of a line's regressions that one of its releases has. Of a pre-release that cannot be told. */
export function regressionsAt(ofLine: Regression[], version: string): KnownRegressions {
  const present = ofLine.filter(
    ({ since, fixedIn }) =>
      !isPrerelease(version) &&
      compareReleases(version, fixedIn) < 0 &&
      (since === null || compareReleases(since, version) <= 0),
  );
  const isInLine = ({ fixedIn }: Regression): boolean => lineOf(fixedIn) === lineOf(version);
  const regressions = present.filter(isInLine);
  // A patch that fixes these may bring another, so the search goes on from there.
  const last = regressions.at(-1)?.fixedIn;
  return {
    regressions,
    unconfirmed: present.filter((regression) => !isInLine(regression)),
    fixesAll: last ? (regressionsAt(ofLine, last).fixesAll ?? last) : null,
  };
}

export function regressionsSentence({ regressions, fixesAll }: KnownRegressions, version: string): string {
  if (!fixesAll) return `No later patch's notes tell of a regression in ${version}.`;
  return `Later notes tell of ${counted(regressions.length, 'regression')} in ${version}. ${fixesAll} is the earliest patch with none left.`;
}

export const unconfirmedRegressionsSentence = (line: string): string =>
  `These began no later than ${line}, and only the notes of later lines tell of a fix. A patch of ${line} may have one under other words.`;

export const UNCONFIRMED_REGRESSIONS = 'Fixed only in later lines';

/** A note that does not say when a fault began may be of one that came with a later patch. */
export const originOf = ({ since }: Regression): string => (since ? `since ${since}` : 'start not stated');
