import { UNRELEASED } from '../../version';
import { withUsualDates } from '../date-spellings';
import { DATE, DATE_PLACEHOLDER, findDate, looksLikeDate } from '../dates';
import { toVersion, VERSION } from '../versions';

/** What a heading says, if it is that of a release. */
export interface ReleaseHeading {
  version: string;
  /** As written. */
  date: string | null;
  /** What stands in the date's place and is none: a blank to fill in, or something that cannot be read. */
  dateSlot: 'blank' | 'unreadable' | null;
  /** The version that a release which is not out yet will have. */
  plannedVersion: string | null;
  yanked: boolean;
  /** The words before the version, as in "Kotlin 1.9.20". They may as well name something else: "Go 1.22". */
  name: string;
  /** What stands before the "@" in "@dock/core@1.2.0". */
  packageName: string;
  /** The words after the version and date, such as a code name. */
  remark: string;
  /** What follows the version's "+". */
  build: string;
  /** It has a date and no version. */
  isDateOnly: boolean;
}

export const headingOf = (version: string): ReleaseHeading => ({
  version,
  date: null,
  dateSlot: null,
  plannedVersion: null,
  yanked: false,
  name: '',
  packageName: '',
  remark: '',
  build: '',
  isDateOnly: false,
});

const NOTES =
  "(?:release notes?|change ?log|changes|what's new|new|notes|release[ds]?|version|revision|ver\\.?|tag|patch|hotfix)";
const LEAD = new RegExp(
  `(?:^| )(?:${NOTES}(?: (?:for|in|of))?:? ?){1,3}$|^(?:${NOTES}(?: (?:for|in|of))?:? ){1,3}`,
  'gi',
);
const VERSION_IN_TEXT = new RegExp(`(?:(?<![\\w.])|(?<=[a-z]_))(?:v\\.? ?)?(${VERSION})`, 'gi');
const LEADING_DATE = new RegExp(`^(?:release )?[[(]?(${DATE})[\\])]?[ ,:/|–—-]*`, 'i');
const TO = `(?: to | ?(?:-+>|→|\\.{2,3}) ?)`;
const NAMED_VERSION = `(?:\\p{L}[\\w.-]{0,30} )?v?${VERSION}`;
/** In "Changes between 1.1.0 and 1.2.0" and "1.1.0 -> 1.2.0", the release is the second. */
const RANGE_START = new RegExp(
  `^(?:(?:\\w+ )?changes (?:between|from) ${NAMED_VERSION}(?: and |${TO})|v?${VERSION}${TO})(?=${NAMED_VERSION})`,
  'iu',
);
const LINKING_WORD = /\b(?:since|for|from|to|in|of|on|with|and|or|before|after|than|vs|step|part|section)\b/i;
const NAME = /^[\p{L}@][\p{L}\d@/._+-]*(?: [\p{L}][\p{L}\d.+-]*){0,3}$/u;
const NOT_YET = /\b(?:unreleased|not (?:yet )?released|in (?:development|progress)|upcoming|pending)\b/i;
const ONLY_NOT_YET =
  /^\W*(?:(?:main|master|head|next|trunk|develop(?:ment)?|dev|vnext|pending|current)\W*)?(?:(?:unreleased|upcoming|not (?:yet )?released|in (?:development|progress))\W*)?(?:changes?|release|version|branch|main|master)?\W*$/i;

/**
 * Words that mark a release, unlike those of "Handle yanked crates" and "Replaces yanked 1.2.0". The `common` ones, as
 * in "Upcoming event widget", must also stand alone or in brackets.
 */
const marker = (rare: string, common: string): RegExp =>
  new RegExp(
    `\\b(?:${rare}|(?<=[([][^)\\]]*)(?:${common})|(?<![a-z] )(?:${common})(?! (?!release|version|due|because)[a-z]))\\b(?! v?\\d+\\.| (?!changes)[a-z]{3,}s\\b)`,
    'i',
  );
const YANKED_MARK = marker('yanked', 'retracted|withdrawn|revoked');
const NOT_YET_MARK = marker('unreleased|not (?:yet )?released(?: yet)?|tb[acd]', 'in development|upcoming');
/** These stand in for the date, and are sometimes left there after the release. */
const STANDS_FOR_DATE =
  /^\W*(?:(?:work )?in progress|under development|coming soon|pending|planned|wip|draft|next|release ?date)\W*$/i;
const DAY_AND_DATE = new RegExp(
  `(?:\\b(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?[.,]? )?${DATE}`,
  'i',
);
/** "1.2.0 (Beta 2)" and "1.2.0 Release Candidate 1" are pre-releases like "1.2.0 Beta 2". */
const SPELT_OUT_STAGE =
  /(?<=\d\.\d+) (?:\((?:alpha|beta|rc|release candidate)[ .]?\d{1,3}\)|release candidate \d{1,3}\b)/i;

function isUnreleased(title: string): boolean {
  if (title.length > 60) return false;
  if (/^\W*unreleased\b|^\S+ \((?:development version|unreleased)\)$/i.test(title)) return true;
  return (
    ONLY_NOT_YET.test(title) &&
    (NOT_YET.test(title) ||
      (/^\W*(?:main|master|head|dev|v?next)\b/i.test(title) && !/changes?/i.test(title)))
  );
}

function withVersion(title: string, leadingDate: string | null): ReleaseHeading | null {
  for (const match of title.matchAll(VERSION_IN_TEXT)) {
    const [written, number = ''] = match;
    const before = title.slice(0, match.index).replace(/[\s[(@:/#_–—-]+$/, '');
    // A number alone is a version only when something says so.
    if (!/^\d+\.\d/.test(number) && !/^v/i.test(written) && !/version$/i.test(before)) continue;
    const name = before.replace(LEAD, '').trim();
    const version = toVersion(number);
    if (!version || (name && (!NAME.test(name) || LINKING_WORD.test(name)))) return null;
    const after = title.slice(match.index + written.length);
    const date = findDate(after);
    const isNotYet = NOT_YET_MARK.test(after);
    const remark = after
      .replace(YANKED_MARK, '')
      .replace(NOT_YET_MARK, '')
      .replace(DAY_AND_DATE, '')
      .replace(DATE_PLACEHOLDER, '')
      .replace(/(?<![\w-])(?:released?(?: on| notes)?|change ?log)\b/gi, '');
    const dateSlot = date
      ? null
      : DATE_PLACEHOLDER.test(after) || STANDS_FOR_DATE.test(remark)
        ? 'blank'
        : !isNotYet && looksLikeDate(remark)
          ? 'unreadable'
          : null;
    const isPackage = title[match.index - 1] === '@';
    // "2.1 Installing" is a numbered heading of some manual.
    if (/^\d+\.\d+ \p{L}/u.test(title) && !date && !dateSlot && /\p{L}/u.test(remark) && !isNotYet)
      return null;
    return {
      version: isNotYet && !date ? UNRELEASED : version,
      date: date ?? leadingDate,
      dateSlot,
      plannedVersion: isNotYet && !date ? version : null,
      yanked: YANKED_MARK.test(after),
      name: isPackage ? '' : name,
      packageName: isPackage ? name : '',
      remark:
        dateSlot === 'unreadable' || /\p{L}{2}/u.test(remark)
          ? remark.replace(/\(\)|\[\]/g, '').replace(/^[\s\]),:/|–—-]+|[\s,:/|–—-]+$/g, '')
          : '',
      build: number.split('+')[1] ?? '',
      isDateOnly: false,
    };
  }
  return null;
}

/** Reads "[1.2.0] - 2024-05-01", "Release notes for v1.2.0" and the like, but not "Changes since v1.1.0". */
export function readReleaseHeading(written: string): ReleaseHeading | null {
  const title = withUsualDates(written).replace(SPELT_OUT_STAGE, (stage) =>
    stage.replace(/release candidate/i, 'rc').replace(/[()]/g, ''),
  );
  const [lead = '', date = null] = LEADING_DATE.exec(title) ?? [];
  // "2024.5.1" is a calendar version unless a version follows it.
  const heading =
    (date && withVersion(title.slice(lead.length), date)) ||
    withVersion(title.replace(RANGE_START, ''), null);
  if (heading) return heading;
  if (date) return { ...headingOf(''), date, remark: title.slice(lead.length), isDateOnly: true };
  return isUnreleased(title) ? headingOf(UNRELEASED) : null;
}

const SINCE = new RegExp(`^(?:change ?log|changes) (?:since|from) (v?${VERSION})`, 'i');

/** The release that "Changelog since v1.2.0" names. */
export const sinceOf = (title: string): string | null => toVersion(SINCE.exec(title)?.[1] ?? '');
