import { groupBy, memoize } from '../../collections';
import type { Book } from '../../model';
import { lineOf } from '../../version';
import type { Stop } from '../upgrade/history';
import { historyOf } from '../upgrade/known-releases';
import { cvesOf, type Cve } from './cves';
import { exposureOf, type CveFacts, type Exposure } from './exposure';
import { linesNamedBy } from './versions';

export interface OpenCve {
  cve: Cve;
  exposure: Exposure;
}

/** The lines in which one release may stand otherwise than the next. */
function turningLines({ components, recorded, fixedByNotes }: CveFacts): Set<string | null> {
  return new Set([
    ...[...components, ...(recorded?.packages ?? [])].flatMap(linesNamedBy),
    ...fixedByNotes.map(lineOf),
  ]);
}

const openByRelease = memoize((book: Book): Map<string, OpenCve[]> => {
  const history = historyOf(book);
  const open = cvesOf(book).flatMap((cve) => {
    const turning = turningLines(cve.facts);
    return [...history.lines].flatMap(([line, stops]) => {
      const judge = (stop: Stop): Exposure => exposureOf(history, cve.facts, stop);
      // A line that nothing names is affected in all its releases or in none, so one is judged for all.
      const [shared] = turning.has(line) ? [] : stops.slice(-1).map(judge);
      return stops
        .map((stop) => ({ version: stop.version, cve, exposure: shared ?? judge(stop) }))
        .filter(({ exposure }) => exposure.status === 'affected');
    });
  });
  return groupBy(open, ({ version }) => version);
});

/** The CVEs that are known to affect a release, the newest id first. */
export const cvesAffecting = (book: Book, version: string): OpenCve[] =>
  openByRelease(book).get(version) ?? [];
