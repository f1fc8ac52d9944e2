import type { Release } from '../model';
import type { ParsedFile } from '../parsed';
import { joinRecords } from '../records/book-records';
import type { BookRecords, UnlistedNote } from '../records/model';
import type { BookContext } from './book';

/** krel's notes of PRs that no release lists. */
function unlistedNotes(files: ParsedFile[], releases: Release[]): UnlistedNote[] {
  const krel = files.filter(({ format }) => format === 'krel').flatMap((file) => file.releases);
  if (krel.length === 0) return [];
  const listed = new Set(releases.flatMap(({ entries }) => entries.flatMap(({ prs }) => prs)));
  return krel.flatMap(({ version, notes }) =>
    notes.filter(({ prs }) => !prs.some((pr) => listed.has(pr))).map((note) => ({ release: version, note })),
  );
}

export function bookRecords(files: ParsedFile[], releases: Release[], { config }: BookContext): BookRecords {
  const { components, ownPackages, credits } = config;
  return {
    ...joinRecords(files),
    unlistedNotes: unlistedNotes(files, releases),
    combinedBackports: [],
    settings: { components, ownPackages, credits },
  };
}
