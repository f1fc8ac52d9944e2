// The newest releases, as the home page tells of them.
import { changeOf, isEmptyNote } from '../../core/derive/changes';
import { linesOf, type Line } from '../../core/derive/lines';
import type { Card } from '../../core/card';
import { sum, unique } from '../../core/collections';
import type { Kind } from '../../core/kinds';
import type { Book, Release } from '../../core/model';
import { stableOf } from '../../core/version';
import { introductionOf } from './brief';
import { briefCard, byRecency } from './home';
import { noteSections } from './release';

interface NewsGroup {
  id: string;
  title: string;
  kind?: string;
  cards: Card[];
}

export interface NewsItem {
  release: Release;
  /** The start of the release's own words, as HTML. */
  introduction: string | null;
  groups: NewsGroup[];
  /** How many notes are left to the release's page. */
  rest: number;
  /** Where it stands for its whole project: notes of other recent releases that require action. */
  otherActions?: Card[];
}

export interface NewsSize {
  notes: number;
  /** Of one note's text. */
  length: number;
}

const CHORES = new Set<string>([
  'documentation',
  'failing-test',
  'dependency',
  'cleanup',
  'flake',
] satisfies Kind[]);

const LINES_JUDGED = 4;
/** A hotfix or two for an old line is no support for it. */
const LEAST_LATE_RELEASES = 3;
const LEAST_BACKPORTS = 10;

const stableDays = ({ releases }: Line): string[] =>
  releases.flatMap(({ date, prerelease }) => (date && !prerelease ? date : [])).sort();

/** How many releases the lines got after their successors had begun. */
const lateReleases = (lines: Line[]): number =>
  lines.slice(1).flatMap((line, index) => {
    const [succeeded] = stableDays(lines[index] ?? line);
    return stableDays(line).filter((day) => succeeded && day > succeeded);
  }).length;

/** How many of the lines' changes were released in more than one line. */
const backports = (book: Book, lines: Line[]): number =>
  unique(
    lines
      .flatMap(({ releases }) => releases.flatMap(({ entries }) => entries))
      .map((entry) => changeOf(book, entry)),
  ).filter(
    ({ prs, appearances }) =>
      prs.length > 0 && unique(appearances.flatMap(({ release }) => release.line ?? [])).length > 1,
  ).length;

/** Whether the project keeps several lines alive at once, so that a reader's first question is which. */
export function hasParallelLines(book: Book): boolean {
  const lines = linesOf(book).slice(0, LINES_JUDGED);
  if (lines.filter(({ endOfLife }) => endOfLife).length > 1) return true;
  const hasDates = lines.some((line) => stableDays(line).length > 0);
  return hasDates ? lateReleases(lines) >= LEAST_LATE_RELEASES : backports(book, lines) >= LEAST_BACKPORTS;
}

/** The latest first, without pre-releases whose release is out. */
export function newsworthy(book: Book): Release[] {
  const versions = new Set(book.releases.map(({ version }) => version));
  return byRecency(book).filter(({ version, prerelease }) => !prerelease || !versions.has(stableOf(version)));
}

/** Each group gets up to half of the room first, so that one long group leaves some for the next. Chores come last. */
function fitted(groups: NewsGroup[], most: number): NewsGroup[] {
  if (sum(groups, ({ cards }) => cards.length) <= most + 1) return groups;
  const news = groups.filter(({ kind = '' }) => !CHORES.has(kind));
  const shown = new Map<NewsGroup, number>();
  for (const [round, limit] of [
    [news, Math.ceil(most / 2)],
    [news, most],
    [groups, most],
  ] as const)
    for (const group of round) {
      const room = most - sum([...shown.values()], Number) + (shown.get(group) ?? 0);
      shown.set(group, Math.min(group.cards.length, limit, room));
    }
  return groups
    .map((group) => ({ ...group, cards: group.cards.slice(0, shown.get(group)) }))
    .filter(({ cards }) => cards.length > 0);
}

export function newsItem(book: Book, release: Release, { notes, length }: NewsSize): NewsItem {
  const cards = release.entries
    .filter((entry) => !isEmptyNote(entry))
    .map((entry) => briefCard(book, { release, entry }, length));
  const all = noteSections(cards).flatMap((section): NewsGroup[] => {
    if (section.type !== 'notes') return [];
    const { id, title, kind, topics } = section;
    const own = topics.flatMap((topic) =>
      topic.cards.map((card) => ({ ...card, topic: card.topic ?? topic.title })),
    );
    return [{ id, title, kind, cards: own }];
  });
  const groups = fitted(all, notes);
  return {
    release,
    introduction: introductionOf(release, length),
    groups,
    rest: release.entries.length - sum(groups, (group) => group.cards.length),
  };
}

/** The ids of the changes that have a card in the feed. */
export const shownChanges = (items: NewsItem[]): string[] =>
  items.flatMap(({ release, groups }) => {
    const anchors = new Set(groups.flatMap(({ cards }) => cards.map(({ anchor }) => anchor)));
    return release.entries.filter(({ anchor }) => anchors.has(anchor)).map(({ change }) => change);
  });
