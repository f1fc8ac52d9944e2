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

/** Calls each release by the longest spelling that any of its headings has. */
export function withOneSpelling(files: ParsedFile[]): ParsedFile[] {
  const spellings = new Map(
    files
      .flatMap(({ releases }) => releases.map(({ version }) => version))
      .filter((version) => !isPrerelease(version))
      .sort((a, b) => a.length - b.length)
      .map((version) => [numberOf(version), version]),
  );
  return withVersionsRenamed(files, (version) =>
    isPrerelease(version) ? version : (spellings.get(numberOf(version)) ?? version),
  );
}
