import { groupBy } from '../../collections';
import type { Entry } from '../../model';
import { stableOf, UNVERSIONED } from '../../version';
import type { Appearance } from '../changes';
import { resemble, type Wording } from './wording';

/** An issue may be cited by hundreds of releases, and a repeat is of a recent one. */
const MOST_COMPARED = 12;

/**
 * A later release that cites a number again, in other words, has done more work under it. Those entries get a
 * change of their own, or a plan would take them for what the reader already has. The appearances come newest first.
 */
export function splitFollowUps(
  appearances: Appearance[],
  ids: Map<Entry, string>,
  wordingOf: (text: string) => Wording,
): void {
  const citations = groupBy(appearances.toReversed(), ({ release, entry }) =>
    entry.prs.length === 1 && release.version !== UNVERSIONED ? entry.prs : [],
  );
  for (const [pr, citing] of citations) {
    // Most PRs are told in the same words each time.
    if (citing.every(({ entry }) => entry.text === citing[0]?.entry.text)) continue;
    // A number with an author is a PR, which other lines take as a backport. A bare one may be an issue.
    const isPr = citing.some(({ entry }) => entry.authors.length > 0);
    for (const history of groupBy(citing, ({ release }) => (isPr ? release.line : null)).values()) {
      const earlier: Entry[] = [];
      for (const [version, cycle] of groupBy(history, ({ release }) => stableOf(release.version))) {
        const recent = earlier.slice(-MOST_COMPARED);
        const repeated = recent.findLast((told) =>
          cycle.some(({ entry }) => resemble(wordingOf(told.text), wordingOf(entry.text))),
        );
        for (const { entry } of cycle) {
          if (recent.length > 0) ids.set(entry, (repeated && ids.get(repeated)) ?? `${pr}@${version}`);
          earlier.push(entry);
        }
      }
    }
  }
}
