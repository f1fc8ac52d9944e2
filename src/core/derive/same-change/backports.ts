import { groupBy, unique } from '../../collections';
import type { CherryPick } from '../../records/model';
import { compareLines } from '../../version';
import type { PullRequest } from './pull-requests';
import { rewriteShare } from './rewrites';
import { containment, type Wording } from './wording';

/** Evidence that two PRs are one change. The strongest is acted on first. */
interface Link {
  a: PullRequest;
  b: PullRequest;
  strength: number;
}

/** How many PRs on either side, by number, each is compared with. This keeps the work linear. */
const NEIGHBOURS = 16;

/** The least `detail` of a wording that can tie two PRs together, by how much else speaks for them. */
const DETAIL = { byOneAuthorAtOnce: 2, nearOrByOneAuthor: 3, reworded: 4, otherwise: 5 };

/** The least `containment` of a rewording. */
const KEPT = { byOneAuthorAtOnce: 0.65, otherwise: 0.8 };

/** The least `rewriteShare` of a rewrite, which only counts by one author at once. */
const REWRITE_KEEPS = 0.65;

const distance = (a: PullRequest, b: PullRequest): number => Math.abs(a.number - b.number);

/** PR numbers are the only clock that every changelog has. A share of the number suits any project's pace. */
const isWithin = (share: number, a: PullRequest, b: PullRequest): boolean =>
  distance(a, b) <= Math.max(share * 1000, share * Math.max(a.number, b.number));
const isAtOnce = (a: PullRequest, b: PullRequest): boolean => isWithin(0.01, a, b);
const isNear = (a: PullRequest, b: PullRequest): boolean => isWithin(0.03, a, b);

const shareAuthor = (a: PullRequest, b: PullRequest): boolean =>
  a.authors.some((author) => b.authors.includes(author));

/** Two people may backport one fix at the same time, and a patch then lists it twice. */
const areTwins = (a: PullRequest, b: PullRequest): boolean =>
  a.isInPatch &&
  a.debut === b.debut &&
  a.wordings.some(
    ({ key, detail }) => detail >= DETAIL.otherwise && b.wordings.some((own) => own.key === key),
  );

/** A change lands on the main branch once, and is backported at most once to each older line. */
function canBeOneChange(prs: PullRequest[]): boolean {
  for (const [first, second, third] of groupBy(prs, ({ lines }) => lines).values())
    if (third || (first && second && !areTwins(first, second))) return false;
  return prs.every(
    (pr) =>
      pr.trunk === null ||
      prs.every(
        (other) => other === pr || other.lines.every((line) => compareLines(line, pr.trunk ?? line) < 0),
      ),
  );
}

/** A backport follows its original. An older line's much earlier PR is a different change. */
function isInOrder(earlier: PullRequest, later: PullRequest): boolean {
  const [earlierLine = '', laterLine = ''] = [earlier.lines[0], later.lines[0]];
  // Patches are prepared side by side. With no patch, this may be a revert and a second attempt.
  return (
    isWithin(earlier.isInPatch ? 0.01 : 0.001, earlier, later) || compareLines(earlierLine, laterLine) > 0
  );
}

const byNumber = (prs: Iterable<PullRequest>): PullRequest[] =>
  [...prs].filter(({ number, lines }) => number > 0 && lines.length > 0).sort((a, b) => a.number - b.number);

/** Each PR with the next few by number. */
function neighbours(sorted: PullRequest[]): [PullRequest, PullRequest][] {
  const pairs: [PullRequest, PullRequest][] = [];
  sorted.forEach((earlier, at) => {
    for (const later of sorted.slice(at + 1, at + 1 + NEIGHBOURS)) {
      const hasBackport = earlier.trunk === null || later.trunk === null;
      if (hasBackport && !earlier.lines.some((line) => later.lines.includes(line)))
        pairs.push([earlier, later]);
    }
  });
  return pairs;
}

function detailNeeded(a: PullRequest, b: PullRequest, recurs: boolean): number {
  const byOneAuthor = shareAuthor(a, b);
  if (recurs) return isNear(a, b) ? DETAIL.otherwise : Infinity;
  if (byOneAuthor && isAtOnce(a, b)) return DETAIL.byOneAuthorAtOnce;
  return byOneAuthor || isNear(a, b) ? DETAIL.nearOrByOneAuthor : DETAIL.otherwise;
}

function* sameWordLinks(sorted: PullRequest[]): Iterable<Link> {
  for (const [key, prs] of groupBy(sorted, ({ wordings }) => unique(wordings.map((each) => each.key)))) {
    if (prs.length < 2) continue;
    const detail = prs[0]?.wordings.find((wording) => wording.key === key)?.detail ?? 0;
    // Words that one line has under two PRs are a habit, or a second attempt.
    const lines = prs.flatMap((pr) => pr.lines);
    const recurs = new Set(lines).size < lines.length;
    for (const [a, b] of neighbours(prs)) {
      if (detail >= detailNeeded(a, b, recurs) && isInOrder(a, b)) yield { a, b, strength: 1 };
    }
  }
}

/** How alike the closest two of their wordings are. */
function likeness(
  a: PullRequest,
  b: PullRequest,
  measure: (ours: Wording, theirs: Wording) => number,
): number {
  let best = 0;
  for (const ours of a.wordings) {
    for (const theirs of b.wordings) {
      const isTelling = ours.detail >= DETAIL.reworded && theirs.detail >= DETAIL.reworded;
      // No measure passes a note that is twice as long as the other.
      const isComparable =
        ours.terms.length <= 2 * theirs.terms.length && theirs.terms.length <= 2 * ours.terms.length;
      if (isTelling && isComparable && ours.key !== theirs.key) best = Math.max(best, measure(ours, theirs));
    }
  }
  return best;
}

function* rewordedLinks(sorted: PullRequest[]): Iterable<Link> {
  for (const [a, b] of neighbours(sorted)) {
    const strength = isNear(a, b) ? likeness(a, b, containment) : 0;
    if (strength >= KEPT.otherwise && isInOrder(a, b)) yield { a, b, strength };
  }
  for (const prs of groupBy(sorted, ({ authors }) => authors).values()) {
    for (const [a, b] of neighbours(prs)) {
      if (!isNear(a, b) || !isInOrder(a, b)) continue;
      const strength = likeness(a, b, containment);
      if (strength >= (isAtOnce(a, b) ? KEPT.byOneAuthorAtOnce : KEPT.otherwise)) yield { a, b, strength };
      else if (isAtOnce(a, b) && b.trunk === null) {
        const share = likeness(a, b, rewriteShare);
        // Weaker than any other link, so that it takes only what those leave.
        if (share >= REWRITE_KEEPS) yield { a, b, strength: share / 2 };
      }
    }
  }
}

function* statedLinks(prs: Map<string, PullRequest>): Iterable<Link> {
  for (const b of prs.values()) {
    for (const { backportOf } of b.wordings) {
      const a = prs.get(backportOf ?? '');
      if (a) yield { a, b, strength: 2 };
    }
  }
}

/** Each backport whose note holds the whole notes of several PRs, with those that are not its change. */
export function combinedBackports(groups: Map<PullRequest, PullRequest[]>): Map<PullRequest, PullRequest[]> {
  const holds = (backport: PullRequest, original: PullRequest): boolean =>
    original.wordings.some(
      ({ key, detail }) =>
        detail >= DETAIL.otherwise &&
        backport.wordings.some((own) => own.key !== key && ` ${own.key} `.includes(` ${key} `)),
    );
  const pairs = [...groupBy(byNumber(groups.keys()), ({ authors }) => authors).values()]
    .flatMap(neighbours)
    .filter(([a, b]) => a.trunk !== null && b.isInPatch && isNear(a, b) && groups.get(a) !== groups.get(b))
    .filter(([a, b]) => holds(b, a) && canBeOneChange([b, ...(groups.get(a) ?? [])]));
  return new Map([...groupBy(pairs, ([, b]) => b)].map(([b, own]) => [b, unique(own.map(([a]) => a))]));
}

/** The PRs that the record makes one change: an original, and the picks that carry it alone. */
function recordedGroups(prs: Map<string, PullRequest>, picks: CherryPick[]): PullRequest[][] {
  const byOriginal = groupBy(picks, ({ originals }) => (originals.length === 1 ? originals : []));
  return [...byOriginal].map(([original, own]) =>
    [original, ...own.map(({ pr }) => pr)].flatMap((id) => prs.get(id) ?? []),
  );
}

/** Whether a pick on record would get an original that the record does not give it. */
function defiesRecord(prs: PullRequest[], originalsOf: Map<string, string[]>): boolean {
  const original = prs.find(({ trunk }) => trunk !== null)?.id;
  const given = prs.flatMap(({ id }) => originalsOf.get(id) ?? []);
  return original !== undefined && given.length > 0 && !given.includes(original);
}

/** Each PR with all those of its change, itself included. PRs of one change share one array. */
export function backportGroups(
  prs: Map<string, PullRequest>,
  picks: CherryPick[],
): Map<PullRequest, PullRequest[]> {
  const groups = new Map([...prs.values()].map((pr) => [pr, [pr]]));
  const joined = (members: PullRequest[]): PullRequest[] =>
    unique(members.map((pr) => groups.get(pr) ?? [])).flat();
  const keep = (group: PullRequest[]): void => group.forEach((pr) => groups.set(pr, group));
  for (const members of recordedGroups(prs, picks)) keep(joined(members));

  const sorted = byNumber(prs.values());
  const links = [...statedLinks(prs), ...sameWordLinks(sorted), ...rewordedLinks(sorted)].sort(
    (x, y) => y.strength - x.strength || distance(x.a, x.b) - distance(y.a, y.b),
  );
  const originalsOf = new Map(picks.map(({ pr, originals }) => [pr, originals]));
  for (const { a, b } of links) {
    if (groups.get(a) === groups.get(b)) continue;
    // The whole group is tested, so that no chain of links can join what one link could not.
    const group = joined([a, b]);
    if (canBeOneChange(group) && !defiesRecord(group, originalsOf)) keep(group);
  }
  return groups;
}
