// "1.0.2a" is an alpha in some projects and, in others, mends 1.0.2. So does "1.1.2-5". Only the project's own
// order of releases tells which.
import { groupBy, sum } from '../../collections';
import type { ParsedFile, ParsedRelease } from '../../parsed';
import { compareReleases, isNumbered, isPrerelease, stableOf } from '../../version';
import { datesOf } from './project';

/** The spellings that may be either, and what stands for the hyphen in a revision. */
const SPELLINGS = [
  { pattern: /^v\d+\.\d+\.\d+-z?[a-z]$/i, joint: '' },
  { pattern: /^v\d+\.\d+\.\d+-[1-9]\d*$/, joint: '.' },
];

/** No pre-release is called so. */
const LATE_LETTER = /-(?:[d-z]|z[a-z])$/i;

/** "v3.3" and "v3.3.0" are one release. */
const numberOf = (version: string): string => stableOf(version).replace(/(\.0+)+$/, '');

/** 1 for a file that starts with its oldest release, -1 for one that starts with its newest, 0 if it cannot tell. */
function directionOf({ releases }: ParsedFile): number {
  const versions = releases.map(({ version }) => stableOf(version)).filter(isNumbered);
  return Math.sign(compareReleases(versions.at(-1) ?? 'v0', versions[0] ?? 'v0'));
}

/** For each release with a suffix: 1 if it came after the release of its number, -1 if before, 0 if nothing says. */
function ordersOf(files: ParsedFile[], dates: Map<string, string>): [version: string, order: number][] {
  const told = files.flatMap((file) => {
    const direction = directionOf(file);
    return file.releases.map((release, position) => ({ release, file, rank: position * direction }));
  });
  const dateOf = ({ version, date }: ParsedRelease): string | undefined => date ?? dates.get(version);
  const plain = groupBy(told, ({ release: { version } }) => (isPrerelease(version) ? [] : numberOf(version)));
  return told.map(({ release, file, rank }) => {
    const [base] = plain.get(numberOf(release.version)) ?? [];
    const [own, other] = [dateOf(release), base && dateOf(base.release)];
    if (LATE_LETTER.test(release.version)) return [release.version, 1];
    if (own && other && own !== other) return [release.version, own > other ? 1 : -1];
    return [release.version, base?.file === file ? Math.sign(rank - base.rank) : 0];
  });
}

/** Renames what turns out to be a revision: "v1.0.2-a" to "v1.0.2a", and "v1.1.2-5" to "v1.1.2.5". */
export function withRevisions(files: ParsedFile[]): ParsedFile[] {
  const orders = ordersOf(files, datesOf(files, 'released'));
  const revised = SPELLINGS.filter(
    ({ pattern }) => sum(orders, ([version, order]) => (pattern.test(version) ? order : 0)) > 0,
  );
  function renamed(version: string): string {
    const spelling = revised.find(({ pattern }) => pattern.test(version));
    return spelling ? version.replace('-', spelling.joint) : version;
  }
  return files.map(({ releases, dates, ...file }) => ({
    ...file,
    releases: releases.map((release) => ({
      ...release,
      version: renamed(release.version),
      since: release.since && renamed(release.since),
    })),
    dates: dates && {
      ...dates,
      released: Object.fromEntries(Object.entries(dates.released).map(([key, day]) => [renamed(key), day])),
    },
  }));
}
