import { memoize } from '../../collections';
import type { Book, Grouping } from '../../model';
import { linesOf, type Line } from '../lines';
import { cvesOf } from '../security/cves';
import type { CveFacts } from '../security/exposure';
import type { KnownRelease } from './history';
import { knownReleasesOf } from './known-releases';

/** What every plan needs, whatever its range. Plain JSON, small enough to come with the page. */
export interface Overview {
  title: string;
  grouping: Grouping | null;
  /** Whether the project forbids skipping a minor version. */
  oneMinorAtATime: boolean;
  releases: KnownRelease[];
  lines: Pick<Line, 'name' | 'support' | 'endOfLife'>[];
  cves: CveFacts[];
}

/** What the page is given. */
export interface Catalog extends Overview {
  /** The address of each data file, with the keys of the segments in it. */
  files: { url: string; keys: string[] }[];
  /** The address of the `Background`. */
  backgroundUrl: string;
  /** The address of every release's list of dependencies. */
  dependenciesUrl: string;
  /** The address of the `NameHistory`, which only a check of the reader's files needs. */
  namesUrl: string;
}

export const overviewOf = memoize((book: Book): Overview => {
  const { title, grouping, oneMinorAtATime = false } = book.project;
  return {
    title,
    grouping,
    oneMinorAtATime,
    releases: knownReleasesOf(book),
    lines: linesOf(book).map(({ name, support, endOfLife }) => ({ name, support, endOfLife })),
    cves: cvesOf(book).map(({ facts }) => facts),
  };
});
