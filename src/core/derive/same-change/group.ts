import { groupBy, unique } from '../../collections';
import type { Entry } from '../../model';
import type { CherryPick, CombinedBackport } from '../../records/model';
import { isNumbered, stableOf } from '../../version';
import { fingerprint, plainWords } from '../assemble/fingerprint';
import type { Appearance } from '../changes';
import { backportGroups, combinedBackports } from './backports';
import { splitFollowUps } from './follow-ups';
import { pullRequestsOf, type PullRequest } from './pull-requests';
import { containment, type Wording, type WordingOf } from './wording';

/** The `containment` at which a note that cites several PRs is a rewording of one PR's note, not a summary. */
const REWORDING_KEEPS = 0.6;

/** The `detail` at which a note with no PR can be recognised in another pre-release. */
const RECOGNISABLE_DETAIL = 3;

/** The lowest PR is nearly always the original, so later backports leave the id as it is. */
const idOf = (prs: string[]): string =>
  prs.reduce((a, b) => (a.length < b.length || (a.length === b.length && a < b) ? a : b));

/** The one change that a note with several PRs is just another wording of, if there is one. */
function rewordedGroup(wording: Wording, groups: PullRequest[][]): PullRequest[] | undefined {
  const [group, ...others] = groups;
  const isAlike = (pr: PullRequest): boolean =>
    pr.wordings.some((own) => containment(own, wording) >= REWORDING_KEEPS);
  return others.length === 0 && group?.some(isAlike) ? group : undefined;
}

/** Any other note with several PRs is a change of its own, or it would chain them all together. */
function idsByPr(
  appearances: Appearance[],
  byPr: Map<PullRequest, PullRequest[]>,
  wordingOf: WordingOf,
): Map<Entry, string> {
  const groups = new Map([...byPr].map(([{ id }, group]) => [id, group]));
  const ids = new Map<Entry, string>();
  const summaries = new Map<string, string>();
  for (const { entry } of appearances.filter(({ entry }) => entry.prs.length > 0).reverse()) {
    const known = unique(entry.prs.map((pr) => groups.get(pr))).filter((group) => group !== undefined);
    const group = entry.prs.length === 1 ? known[0] : rewordedGroup(wordingOf(entry.text), known);
    if (group) ids.set(entry, idOf(group.map(({ id }) => id)));
    else {
      // Backports that each cite the original beside themselves share its number and its words.
      const key = `${idOf(entry.prs)} ${wordingOf(entry.text).key}`;
      const id = summaries.get(key) ?? entry.prs.toSorted().join('+');
      summaries.set(key, id);
      ids.set(entry, id);
    }
  }
  return ids;
}

/** Notes with no PR are one change when a release and its pre-releases each have the same words once. */
function addIdsByWords(appearances: Appearance[], ids: Map<Entry, string>, wordingOf: WordingOf): void {
  for (const [stable, cycle] of groupBy(appearances, ({ release }) => stableOf(release.version))) {
    // Keys are known already, and spare reading the words of most notes.
    const keys = new Set(cycle.flatMap(({ entry }) => (ids.has(entry) ? [] : wordingOf(entry.text).key)));
    if (keys.size === 0) continue;
    const candidates = cycle.filter(({ entry }) => keys.has(wordingOf(entry.text).key));
    for (const [words, alike] of groupBy(candidates, ({ entry }) => plainWords(entry.text))) {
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

/**
 * Gives each entry the id of its change, and returns the backports whose notes show that they carry several.
 * The appearances come newest first.
 */
export function groupChanges(
  appearances: Appearance[],
  picks: CherryPick[],
  wordingOf: WordingOf,
): CombinedBackport[] {
  const notes = appearances.filter(({ entry }) => !entry.advisory);
  const groups = backportGroups(pullRequestsOf(notes, wordingOf), picks);
  const ids = idsByPr(notes, groups, wordingOf);
  splitFollowUps(notes, ids, wordingOf);
  addIdsByWords(notes, ids, wordingOf);
  for (const { entry } of appearances) entry.change = entry.advisory?.cve ?? ids.get(entry) ?? '';
  const onRecord = new Set(picks.map(({ pr }) => pr));
  return [...combinedBackports(groups)]
    .filter(([{ id }]) => !onRecord.has(id))
    .map(([{ id }, originals]) => ({ pr: id, originals: originals.map((original) => original.id) }));
}
