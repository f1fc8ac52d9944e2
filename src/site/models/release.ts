import { cardOf, type Card } from '../../core/card';
import { groupBy, memoize, unique } from '../../core/collections';
import { changeOf, type Appearance } from '../../core/derive/changes';
import { kindsOf } from '../../core/derive/effects/kinds';
import { isKind, KINDS } from '../../core/kinds';
import type { AnchoredProse, Book, DependencyChange, DownloadTable, Prose, Release } from '../../core/model';
import { stableOf } from '../../core/version';
import { counted } from '../../core/words';
import { formatDate } from '../../view/dates';
import { releaseName } from '../../core/names';
import { compareKinds } from './labels';

/** Cards under one of the changelog's own headings, or under none. */
interface Topic {
  title: string | null;
  cards: Card[];
}

export type Section = {
  /** With a full stop, to keep clear of the anchors of entries and prose. */
  id: string;
  title: string;
  count?: number;
} & (
  | { type: 'notes'; topics: Topic[]; kind?: string }
  | { type: 'prose'; prose: AnchoredProse[] }
  | { type: 'prereleases'; cards: Card[]; /** The release has no notes of its own. */ isAll: boolean }
  | { type: 'dependencies'; changes: DependencyChange[]; hasHistories: boolean }
  | { type: 'downloads'; tables: DownloadTable[]; prose: AnchoredProse[] }
);

export interface ReleasePage {
  warnings: AnchoredProse[];
  /** In reading order. */
  sections: Section[];
  /** Every card on the page. */
  cards: Card[];
}

export const URGENT_SECTION = 'notes.urgent';

const prereleasesByStable = memoize((book: Book) =>
  groupBy(book.releases, ({ version, prerelease }) => (prerelease ? stableOf(version) : [])),
);

/** The card of a note, with the removals and deprecations that only its text tells of among its kinds. */
export function noteCard(book: Book, appearance: Appearance): Card {
  const card = cardOf(changeOf(book, appearance.entry), appearance);
  card.kinds = kindsOf(appearance.entry);
  return card;
}

/** Enough to file a note under its first kind. It spares reading the text of most notes. */
const filedCard: typeof noteCard = (book, appearance) =>
  appearance.entry.kinds.length > 0
    ? cardOf(changeOf(book, appearance.entry), appearance)
    : noteCard(book, appearance);

function onlyInPrereleases(book: Book, release: Release, toCard: typeof noteCard): Card[] {
  const listed = new Set(release.entries.map(({ change }) => change));
  const earlier = (prereleasesByStable(book).get(release.version) ?? []).flatMap((prerelease) =>
    prerelease.entries
      .filter(({ change }) => !listed.has(change))
      .map((entry) => ({ release: prerelease, entry })),
  );
  return [...groupBy(earlier, ({ entry }) => entry.change).values()].flatMap(([newest]) =>
    newest ? toCard(book, newest) : [],
  );
}

/** Each `pr-N` that is no entry's anchor goes to the first card that cites N, or else whose change has it. */
function giveAliases(own: Card[], fromPrereleases: Card[]): void {
  const taken = new Set(own.map(({ anchor }) => anchor));
  for (const list of ['prs', 'changePrs'] as const)
    for (const card of [...own, ...fromPrereleases])
      for (const id of card[list].map((pr) => `pr-${pr}`)) {
        if (!taken.has(id)) (card.aliases ??= []).push(id);
        taken.add(id);
      }
}

/** A heading stands for the topic where notes share it; a topic of one note stays on its card. */
function byTopic(cards: Card[]): Topic[] {
  const sharing = groupBy(cards, ({ topic }) => topic);
  const topics = groupBy(cards, ({ topic }) => ((sharing.get(topic)?.length ?? 0) > 1 ? topic : null));
  return [...topics]
    .sort(([a], [b]) => Number(a !== null) - Number(b !== null))
    .map(([title, members]) => ({
      title,
      cards: title ? members.map((card) => ({ ...card, topic: null })) : members,
    }));
}

const noteSection = (id: string, title: string, cards: Card[], kind?: string): Section[] =>
  cards.length > 0 ? [{ type: 'notes', id, title, kind, topics: byTopic(cards), count: cards.length }] : [];

function kindSections(cards: Card[]): Section[] {
  const kinds = [...groupBy(cards, ({ kinds }) => kinds[0] ?? [])].sort(([a], [b]) => compareKinds(a, b));
  const kindless = cards.filter(({ kinds }) => kinds.length === 0);
  return [
    ...kinds.flatMap(([kind, members]) =>
      noteSection(
        `kind.${encodeURIComponent(kind).replaceAll('%', '_')}`,
        isKind(kind) ? KINDS[kind].heading : kind,
        members,
        kind,
      ),
    ),
    ...noteSection('notes.other', kinds.length > 0 ? 'Other changes' : 'Changes', kindless),
  ];
}

/** Notes in reading order: those that cannot wait, then `between`, then the rest by kind. */
export function noteSections(cards: Card[], between: Section[] = []): Section[] {
  const places = groupBy(cards, (card) =>
    card.advisory ? 'advisories' : card.actionRequired ? 'urgent' : 'kinds',
  );
  return [
    ...noteSection(URGENT_SECTION, 'Action required', places.get('urgent') ?? []),
    ...noteSection('notes.advisories', 'Security advisories', places.get('advisories') ?? []),
    ...between,
    ...kindSections(places.get('kinds') ?? []),
  ];
}

function appendices(
  { dependencies: changes, downloads: tables, entries, line }: Release,
  cards: Card[],
  prose: AnchoredProse[],
): Section[] {
  const sections: Section[] = [];
  if (cards.length > 0)
    sections.push({
      type: 'prereleases',
      id: 'notes.prereleases',
      title: 'Only in pre-releases',
      count: cards.length,
      cards,
      isAll: entries.length === 0,
    });
  if (changes)
    sections.push({
      type: 'dependencies',
      id: 'list.dependencies',
      title: 'Dependencies',
      count: changes.length,
      changes,
      hasHistories: line !== null,
    });
  if (tables.length > 0)
    sections.push({ type: 'downloads', id: 'list.downloads', title: 'Downloads', tables, prose });
  return sections;
}

export function releasePage(book: Book, release: Release, toCard = filedCard): ReleasePage {
  const own = release.entries.map((entry) => toCard(book, { release, entry }));
  const fromPrereleases = onlyInPrereleases(book, release, toCard);
  giveAliases(own, fromPrereleases);
  // Plain text under a table's heading is about that table; a warning there still goes to the top.
  const prose = groupBy(release.prose, ({ role, title }) =>
    role === 'other' && title && release.downloads.some((table) => table.title === title)
      ? 'downloads'
      : role,
  );
  const proseSection = (role: Prose['role'], title: string): Section[] =>
    prose.has(role) ? [{ type: 'prose', id: `text.${role}`, title, prose: prose.get(role) ?? [] }] : [];
  return {
    warnings: prose.get('warning') ?? [],
    sections: [
      ...noteSections(own, [
        ...proseSection('known-issues', 'Known issues'),
        ...proseSection('theme', 'Themes'),
        ...proseSection('other', 'About this release'),
      ]),
      ...appendices(release, fromPrereleases, prose.get('downloads') ?? []),
    ],
    cards: [...own, ...fromPrereleases],
  };
}

/** What an operator wants to know of a release at a glance. */
export function releaseFigures({ entries }: Release): { notes: number; urgent: number; cves: number } {
  return {
    notes: entries.length,
    urgent: entries.filter(({ actionRequired }) => actionRequired).length,
    cves: unique(entries.flatMap(({ cves }) => cves)).length,
  };
}

export function describeRelease(title: string, release: Release): string {
  const { notes, urgent, cves } = releaseFigures(release);
  const facts = [
    counted(notes, 'note'),
    urgent > 0 && `${urgent} with action required`,
    cves > 0 && `${counted(cves, 'CVE')} named`,
  ].filter(Boolean);
  const when = release.date ? `, released ${formatDate(release.date)}` : '';
  return `${title} ${releaseName(release.version)}${when}${release.yanked ? ' and yanked' : ''}: ${facts.join(', ')}.`;
}
