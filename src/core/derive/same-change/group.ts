import { groupBy, unique } from '../../collections';
import type { Entry } from '../../model';
import { isNumbered, stableOf } from '../../version';
import { fingerprint, plainWords } from '../assemble/fingerprint';
import type { Appearance } from '../changes';
import { backportGroups } from './backports';
import { pullRequestsOf, type PullRequest } from './pull-requests';
import { overlap, wordingReader, type Wording } from './wording';

type WordingOf = (text: string) => Wording;

/** The `overlap` at which a note that cites several PRs is a rewording of one PR's note, not a summary. */
const REWORDING_OVERLAP = 0.6;

/** The `detail` at which a note with no PR can be recognised in another pre-release. */
const RECOGNISABLE_DETAIL = 3;

/** The lowest PR is nearly always the original, so later backports leave the id as it is. */
const idOf = (prs: string[]): string =>
  prs.reduce((a, b) => (a.length < b.length || (a.length === b.length && a < b) ? a : b));

/**
 * A note that cites several PRs is a change of its own, or it would chain them all together. It is only
 * another wording when just one change is known under those PRs, and that change has much the same words.
 */
function summaryId(entry: Entry, groups: PullRequest[][], wordingOf: WordingOf): string {
  const [group, ...others] = groups;
  const wording = wordingOf(entry.text);
  const isAlike = (pr: PullRequest): boolean =>
    pr.wordings.some((own) => overlap(own, wording) >= REWORDING_OVERLAP);
  return group?.some(isAlike) && others.length === 0
    ? idOf(group.map(({ id }) => id))
    : entry.prs.toSorted().join('+');
}

function idsByPr(appearances: Appearance[], wordingOf: WordingOf): Map<Entry, string> {
  const prs = pullRequestsOf(appearances, wordingOf);
  const groups = new Map([...backportGroups(prs)].map(([{ id }, group]) => [id, group]));
  const ids = new Map<Entry, string>();
  for (const { entry } of appearances) {
    const known = unique(entry.prs.map((pr) => groups.get(pr))).filter((group) => group !== undefined);
    if (entry.prs.length > 1) ids.set(entry, summaryId(entry, known, wordingOf));
    else if (known[0]) ids.set(entry, idOf(known[0].map(({ id }) => id)));
  }
  return ids;
}

/** Notes with no PR are one change when a release and its pre-releases each have the same words once. */
function addIdsByWords(appearances: Appearance[], ids: Map<Entry, string>, wordingOf: WordingOf): void {
  for (const [stable, cycle] of groupBy(appearances, ({ release }) => stableOf(release.version))) {
    if (cycle.every(({ entry }) => ids.has(entry))) continue;
    for (const [words, alike] of groupBy(cycle, ({ entry }) => plainWords(entry.text))) {
      const loose = alike.filter(({ entry }) => !ids.has(entry));
      const known = unique(alike.flatMap(({ entry }) => ids.get(entry) ?? []));
      const releases = unique(alike.map(({ release }) => release));
      const isDetailed = wordingOf(words).detail >= RECOGNISABLE_DETAIL;
      // "Updated dependencies" in two betas is two changes, but in a beta and the final release it is one.
      const isRepeat = isDetailed || (releases.length <= 2 && releases[0]?.version === stable);
      const isOne = isNumbered(stable) && isRepeat && releases.length === alike.length && known.length < 2;
      for (const { release, entry } of loose) {
        const shared = known[0] ?? `${stable}-${fingerprint(words)}`;
        ids.set(entry, isOne ? shared : `${release.version}-${entry.anchor}`);
      }
    }
  }
}

/** The id of each entry's change. The appearances come newest first. */
export function changeIds(appearances: Appearance[]): Map<Entry, string> {
  const wordingOf = wordingReader();
  const notes = appearances.filter(({ entry }) => !entry.advisory);
  const ids = idsByPr(notes, wordingOf);
  addIdsByWords(notes, ids, wordingOf);
  for (const { entry } of appearances) if (entry.advisory) ids.set(entry, entry.advisory.cve);
  return ids;
}
