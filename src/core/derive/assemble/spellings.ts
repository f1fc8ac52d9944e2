import type { ParsedFile } from '../../parsed';
import { isPrerelease, stableOf } from '../../version';

/** "v3.3" and "v3.3.0" are one release. */
export const numberOf = (version: string): string => stableOf(version).replace(/(\.0+)+$/, '');

export const withVersionsRenamed = (
  files: ParsedFile[],
  renamed: (version: string) => string,
): ParsedFile[] =>
  files.map(({ releases, dates, ...file }) => ({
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

/** Equal for two spellings of one release: "v3.3" and "v3.3.0", or "v2.0.0-RC1" and "v2.0.0-rc.1". */
const identityOf = (version: string): string =>
  isPrerelease(version) ? version.toLowerCase().replace(/(?<=[a-z])[.-](?=\d)/g, '') : numberOf(version);

/** Calls each release by one spelling: a changelog's before that of any other file, and then the longest. */
export function withOneSpelling(files: ParsedFile[]): ParsedFile[] {
  const spellings = new Map(
    files
      .flatMap(({ format, releases }) =>
        releases.map(({ version }) => ({
          version,
          rank: Number(format === 'changelog' || !isPrerelease(version)),
        })),
      )
      .sort(
        (a, b) =>
          a.rank - b.rank || a.version.length - b.version.length || a.version.localeCompare(b.version, 'en'),
      )
      .map(({ version }) => [identityOf(version), version]),
  );
  return withVersionsRenamed(files, (version) => spellings.get(identityOf(version)) ?? version);
}
