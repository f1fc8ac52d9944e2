import type { Card } from '../../core/card';
import { dependencyTable } from '../../core/export/dependency-table';
import { htmlToMarkdown } from '../../core/export/html-to-markdown';
import { escapeMarkdown, linked, listItem, markdownTable } from '../../core/export/markdown';
import type { Book, DependencyChange, DownloadTable, Prose, Release } from '../../core/model';
import { prName, releaseName, sigTitle } from '../../core/names';
import { html } from '../../view/html';
import { releasePage, type ReleasePage, type Section } from '../models/release';
import type { Publication } from './publication';

/** What a release's Markdown is made from. */
export type ReleaseOutline = Pick<Release, 'version' | 'title' | 'date' | 'yanked'> &
  Pick<ReleasePage, 'warnings' | 'sections'>;

const heading = (level: number, text: string | null): string =>
  text ? `${'#'.repeat(level)} ${escapeMarkdown(text)}` : '';

function noteOf({ book, urls, origin }: Publication, card: Card): string {
  const { grouping } = book.project;
  const credits = [
    ...card.prs.map((pr) => linked(prName(pr), origin + urls.pr(pr))),
    ...card.authors.map((author) => escapeMarkdown(`@${author}`)),
    ...(grouping ? card.sigs.map((sig) => escapeMarkdown(sigTitle(sig, grouping))) : []),
  ];
  const markup = card.topic ? String(html`<p><strong>${card.topic}</strong></p>`) + card.html : card.html;
  return listItem(htmlToMarkdown(markup, credits.length > 0 ? `(${credits.join(', ')})` : ''));
}

const proseOf = (level: number, prose: Prose): string[] => [
  heading(level, prose.title),
  htmlToMarkdown(prose.html),
];

const dependenciesOf = (changes: DependencyChange[]): string =>
  changes.length > 0 ? dependencyTable(changes) : 'None changed.';

const downloadsOf = ({ title, columns, rows }: DownloadTable, remarks: Prose[]): string[] => [
  heading(3, title),
  ...remarks.filter((prose) => prose.title === title).map((prose) => htmlToMarkdown(prose.html)),
  markdownTable([
    ['Name', ...columns.map(escapeMarkdown)],
    ...rows.map(({ name, url, details }) => [linked(name, url), ...details.map(escapeMarkdown)]),
  ]),
];

function blocksOf(publication: Publication, section: Section): string[] {
  const list = (cards: Card[]): string => cards.map((card) => noteOf(publication, card)).join('\n');
  switch (section.type) {
    case 'notes':
      return section.topics.flatMap(({ title, cards }) => [heading(3, title), list(cards)]);
    case 'prereleases':
      return [list(section.cards)];
    case 'prose':
      return section.prose.flatMap((prose) => proseOf(3, prose));
    case 'dependencies':
      return [dependenciesOf(section.changes)];
    case 'downloads':
      return section.tables.flatMap((table) => downloadsOf(table, section.prose));
  }
}

export function releaseOutline(book: Book, release: Release): ReleaseOutline {
  const { version, title, date, yanked } = release;
  const { warnings, sections } = releasePage(book, release);
  return { version, title, date, yanked, warnings, sections };
}

/** The sections of the release's page, in the same order. */
export function releaseMarkdown(publication: Publication, release: ReleaseOutline): string {
  const { book, urls, origin } = publication;
  const { warnings, sections } = release;
  const facts = [
    release.date && `Released ${release.date}.`,
    release.yanked && '**This release was yanked.**',
    `${linked('Read on the web', origin + urls.release(release.version))}.`,
  ];
  const blocks = [
    heading(
      1,
      `${book.project.title} ${releaseName(release.version)}${release.title ? `: ${release.title}` : ''}`,
    ),
    facts.filter(Boolean).join(' '),
    ...warnings.flatMap((warning) => proseOf(2, warning)),
    ...sections.flatMap((section) => [heading(2, section.title), ...blocksOf(publication, section)]),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
