import { compareVersions, validate } from 'compare-versions';
import { sum } from './collections';

export const UNRELEASED = 'unreleased';
export const UNVERSIONED = 'unversioned';

export const isNumbered = (version: string): boolean => version !== UNRELEASED && version !== UNVERSIONED;

export const isPrerelease = (version: string): boolean => /^v[\d.]+-/.test(version);

/** Whether a release may be called the latest, or be offered as a target. */
export const isRecommendable = (release: {
  prerelease: boolean;
  provisional?: boolean;
  yanked?: boolean;
}): boolean => !release.prerelease && !release.provisional && !release.yanked;

/** "1.33" for any release of that minor version. */
export const lineOf = (version: string): string | null => /^v(\d+(?:\.\d+)?)/.exec(version)?.[1] ?? null;

/** The release that a pre-release leads to; any other release is its own. */
export const stableOf = (version: string): string => version.replace(/-.*/, '');

/** Whether it is an x.y.0 or one of its pre-releases, which are cut from the main branch. */
export const opensLine = (version: string): boolean => /^v\d+(\.\d+(\.0+)*)?$/.test(stableOf(version));

const standing = (version: string): number => (version === UNRELEASED ? 1 : version === UNVERSIONED ? -1 : 0);

/** The source of a pattern for the letters with which some projects number a release's revisions: "1.0.2a". */
export const REVISION_LETTERS = 'z?[a-z]';

/** A release that mends another, whichever way it was written: "v1.2.0.5" or "v1.2.0b". */
export const withRevision = (version: string, revision: string): string =>
  /^\d+$/.test(revision) ? `${version}.${Number(revision)}` : version + revision;

/** A distribution's package of a release: Debian's "2.1-1+deb12u1" is "v2.1_1.deb12u1". */
export function withPackaging(version: string, packaging: string): string {
  const parts = packaging.match(/[a-z\d]+/gi);
  return parts ? `${version}_${parts.join('.')}` : version;
}

const LAST_LETTERS = new RegExp(`(?<=^v?\\d+\\.\\d+\\.\\d+)${REVISION_LETTERS}$`);

/** After "z" comes "za". */
const letterRank = (letters: string): number => sum([...letters], (letter) => parseInt(letter, 36) - 9);

// Semantic versioning knows no "1.0.2a", and would put "RC1" before "beta1", "beta10" before "beta2",
// and "dev1" after both.
const comparable = (version: string): string =>
  version
    .toLowerCase()
    .replace(/_.*/, '')
    .replace(LAST_LETTERS, (letters) => `.${letterRank(letters)}`)
    .replace(/(?<=^[^-]*-)(?=dev(?![a-z]))/, '0.')
    .replace(/(?!^)([a-z])(\d)/g, '$1.$2');

export const isComparable = (version: string): boolean => validate(comparable(version));

const packagingOf = (version: string): string =>
  version.split('_')[1]?.replace(/\d+/g, (digits) => digits.padStart(20, '0')) ?? '';

function comparePackaging(a: string, b: string): number {
  const [first, second] = [packagingOf(a), packagingOf(b)];
  return Number(first > second) - Number(first < second);
}

/** Oldest first. "unversioned" comes before every release and "unreleased" after. */
export function compareReleases(a: string, b: string): number {
  if (!isNumbered(a) || !isNumbered(b)) return standing(a) - standing(b);
  return compareVersions(comparable(a), comparable(b)) || comparePackaging(a, b);
}

export const compareLines = (a: string, b: string): number => compareVersions(a, b);
