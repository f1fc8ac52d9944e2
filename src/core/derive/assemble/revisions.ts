// "1.0.2a" is an alpha in some projects and, in others, mends 1.0.2. So does "1.1.2-5". Only the project's own
// order of releases tells which.
import { groupBy, sum, unique } from '../../collections';
import type { ParsedFile, ParsedRelease } from '../../parsed';
import {
  compareReleases,
  isNumbered,
  isPrerelease,
  REVISION_LETTERS,
  stableOf,
  withRevision,
} from '../../version';
import { datesOf } from './project';
import { numberOf, withVersionsRenamed } from './spellings';

/** The suffixes that may be either. The group is the revision, and is empty for the first. */
const SUFFIXES = [
  `(${REVISION_LETTERS})`,
  '(?:p|r|rev|patch|fix|hotfix|security|update)?[.-]?([1-9]\\d*|)',
].map((suffix) => new RegExp(`^v\\d+\\.\\d+\\.\\d+-${suffix}$`, 'i'));

/** No pre-release is called so. */
const LATE_LETTER = /-(?:[d-z]|z[a-z])$/i;

/** 1 for a file that starts with its oldest release, and -1, as is usual, for one that starts with its newest. */
function directionOf({ releases }: ParsedFile): number {
  const versions = releases.map(({ version }) => version).filter(isNumbered);
  const trend = (list: string[]): number => compareReleases(list.at(-1) ?? 'v0', list[0] ?? 'v0');
  return Math.sign(trend(versions.map(stableOf)) || trend(versions.filter(isPrerelease)) || -1);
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
  const spellings = SUFFIXES.map((suffix) => ({
    suffix,
    habit: sum(orders, ([version, order]) => (suffix.test(version) ? order : 0)),
  }));
  const known = new Map(orders.filter(([, order]) => order !== 0));
  function revisionOf(version: string): string {
    const spelling = spellings.find(({ suffix }) => suffix.test(version));
    // Where nothing tells of this release, it is taken to be like the others of its spelling.
    if (!spelling || (known.get(version) ?? spelling.habit) <= 0) return version;
    return withRevision(stableOf(version), spelling.suffix.exec(version)?.[1] || '1');
  }
  const byName = groupBy(unique(orders.map(([version]) => version)), revisionOf);
  // "-p1" and "-hotfix1" are two releases, and stay so.
  const renamed = (version: string): string =>
    (byName.get(revisionOf(version))?.length ?? 0) > 1 ? version : revisionOf(version);
  return withVersionsRenamed(files, renamed);
}
