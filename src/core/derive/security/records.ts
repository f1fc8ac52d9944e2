import { groupBy, memoize } from '../../collections';
import type { Book } from '../../model';
import { recordsOf } from '../../records/book-records';
import type { AffectedPackage, VulnerabilityRecord } from '../../records/model';
import { compareLines } from '../../version';
import { isOwnPackage } from '../own-packages';
import type { Recorded } from './exposure';

export interface Vulnerability {
  record: VulnerabilityRecord;
  /** Those of its packages that are the project's. None means that it is another product's. */
  own: AffectedPackage[];
}

/** The packages whose fixed version, in some record, is the release whose notes name that CVE. */
function packagesFixedHere(book: Book): Set<string> {
  const releases = new Map(book.releases.map((release) => [release.version, release]));
  const names = recordsOf(book).vulnerabilities.flatMap(({ id, packages }) => {
    const namesIt = (version: string): boolean =>
      releases.get(version)?.entries.some(({ cves }) => cves.includes(id)) ?? false;
    return packages.filter(({ fixed }) => fixed.some(namesIt)).map(({ name }) => name);
  });
  return new Set(names);
}

/** By id. Where several databases tell of one, the first that has the project's packages speaks. */
export const vulnerabilitiesOf = memoize((book: Book): Map<string, Vulnerability> => {
  const { vulnerabilities, settings } = recordsOf(book);
  const learnt = settings.ownPackages ? new Set() : packagesFixedHere(book);
  const all = vulnerabilities.map((record) => ({
    record,
    own: record.packages.filter(({ name }) => learnt.has(name) || isOwnPackage(book, name)),
  }));
  return new Map(
    [...groupBy(all, ({ record }) => record.id)].flatMap(([id, told]) =>
      told
        .toSorted((a, b) => b.own.length - a.own.length)
        .slice(0, 1)
        .map((best) => [id, best]),
    ),
  );
});

export function recordedFacts(
  book: Book,
  { published }: VulnerabilityRecord,
  own: AffectedPackage[],
): Recorded {
  const ended = Object.entries(book.project.endOfLife).flatMap(([line, day]) =>
    published && day < published ? line : [],
  );
  return {
    packages: own.map(({ affected, fixed }) => ({ affected, fixed })),
    lastUnsupported: ended.sort(compareLines).at(-1),
  };
}
