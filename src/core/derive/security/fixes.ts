import { unique } from '../../collections';
import { compareReleases } from '../../version';
import { bestOf, type History, type Stop } from '../upgrade/history';
import { exposureOf, type CveFacts, type Exposure } from './exposure';

/** Where one line stands, or a run of lines that stand alike. */
export interface Standing extends Exposure {
  /** Newest first. */
  lines: string[];
}

/** A line's first fixed release if one is named, and otherwise what holds for its newest release. */
function standingOf(history: History, cve: CveFacts, releases: Stop[]): Exposure {
  const newest = bestOf(releases);
  const exposure: Exposure = newest ? exposureOf(history, cve, newest) : { status: 'unknown' };
  return exposure.fixedIn ? { ...exposure, status: 'fixed' } : exposure;
}

/** Every line, newest first. Neighbours of which the same is known share a row. */
export function standingsOf(history: History, cve: CveFacts): Standing[] {
  const standings: Standing[] = [];
  for (const [line, releases] of [...history.lines].reverse()) {
    const [standing, last] = [standingOf(history, cve, releases), standings.at(-1)];
    const alike =
      last &&
      !last.fixedIn &&
      !standing.fixedIn &&
      !last.dissent &&
      !standing.dissent &&
      last.status === standing.status;
    if (alike) last.lines.push(line);
    else standings.push({ ...standing, lines: [line] });
  }
  return standings;
}

/** Every release that the advisory, the record or a note gives as a line's first with the fix, newest first. */
export function fixesOf(history: History, cve: CveFacts): string[] {
  const stated = [...cve.components, ...(cve.recorded?.packages ?? [])].flatMap(({ fixed }) => fixed);
  const noted = standingsOf(history, cve).flatMap(({ fixedIn, dissent }) =>
    [fixedIn ?? [], dissent?.fixedIn ?? []].flat(),
  );
  return unique([...stated, ...noted]).sort((a, b) => compareReleases(b, a));
}
