import type { Book, Release } from '../../model';
import { opensLine, stableOf } from '../../version';
import { historyOf } from '../upgrade/known-releases';
import { withoutRepeats } from './net-changes';

/** A release whose dependencies can be asked for. */
export interface Step {
  release: Release;
  /** Its place among the steps, oldest first. */
  position: number;
  /** What its list counts from; null after a gap, when nothing carries over. */
  parent: Step | null;
  /** The steps that complete lists connect it with, as the positions of the first and the last. */
  stretch: { first: number; last: number };
}

/**
 * The releases oldest first, each with the one whose dependencies it starts from. Unless "Changelog since"
 * says otherwise, a patch follows the previous one of its line, and an x.y.0 the last release that
 * later lines descend from.
 */
export function stepsOf(book: Book): Step[] {
  const newestFirst = book.releases;
  const history = historyOf(book);
  const steps = new Map<string, Step>();
  let previous: Step | undefined;
  let trunk: Step | undefined;
  const versions = new Set(newestFirst.map(({ version }) => version));
  const isTelling = ({ line, prerelease, dependencies, version }: Release): boolean =>
    line !== null && !(prerelease && dependencies === null && versions.has(stableOf(version)));
  for (const release of withoutRepeats(newestFirst.filter(isTelling).reverse())) {
    const opens = opensLine(release.version);
    const usual = opens ? trunk : previous?.release.line === release.line ? previous : undefined;
    const base = release.since === null ? usual : steps.get(release.since);
    const parent = (release.dependencies && base) ?? null;
    const position = steps.size;
    const stretch = parent?.stretch ?? { first: position, last: position };
    stretch.last = position;
    previous = { release, position, parent, stretch };
    if (opens || history.find(release.version)?.merged) trunk = previous;
    steps.set(release.version, previous);
  }
  return [...steps.values()];
}
