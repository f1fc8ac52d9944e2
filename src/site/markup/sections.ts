// The body of a release or a digest: its sections, with the filter and the contents beside them.
import type { Card } from '../../core/card';
import type { AnchoredProse, DownloadTable } from '../../core/model';
import { entryCard, type CardOptions } from '../../view/card';
import { html, type Content, type SafeHtml } from '../../view/html';
import { noteBody } from '../../view/note-body';
import { filtersFor, type FilterMenu } from '../models/labels';
import { URGENT_SECTION, type Section } from '../models/release';
import { dependencyTable, downloadRow } from './rows';

/** A page may have sections that the release's Markdown does not. */
export type PageSection =
  Section | (Pick<Section, 'id' | 'title' | 'count'> & { type: 'markup'; body: Content });

const countTag = (count: number | undefined): Content =>
  count !== undefined && count > 0 && html` <span class="count">${count}</span>`;

/** `under` is the heading above, which its own title need not repeat. */
function passage(prose: AnchoredProse, under: string, { urls }: CardOptions): SafeHtml {
  const hasTitle = prose.title !== '' && prose.title.toLowerCase() !== under.toLowerCase();
  return html`<div class="passage" id="${prose.anchor}">${hasTitle && html`<h3>${prose.title}</h3>`}<div class="note">${noteBody(prose, urls.base)}</div></div>`;
}

function downloads(table: DownloadTable, prose: AnchoredProse[], options: CardOptions): SafeHtml {
  const { title, columns, rows } = table;
  const remarks = prose.filter((each) => each.title === title).map((each) => passage(each, title, options));
  return html`<details class="fold"><summary>${title || 'Files'}${countTag(rows.length)}</summary>${remarks}<table class="data-table file-table"><thead><tr><th>Name</th>${columns.map((column) => html`<th>${column || 'Details'}</th>`)}</tr></thead><tbody>${rows.map(downloadRow)}</tbody></table></details>`;
}

function contentOf(section: PageSection, options: CardOptions): Content {
  const cardList = (cards: Card[], own: Partial<CardOptions>): Content => {
    const all = { ...options, ...own };
    return cards.map((card) => entryCard(card, all));
  };
  switch (section.type) {
    case 'prose':
      return section.prose.map((prose) => passage(prose, section.title, options));
    case 'notes':
      return section.topics.map(
        ({ title, cards }) =>
          html`<div class="topic">${title && html`<h3>${title}</h3>`}${cardList(cards, { underKind: section.kind })}</div>`,
      );
    case 'prereleases':
      return html`<details class="fold"${section.isAll && html` open`}><summary>Changes that its pre-releases list, and its own notes do not repeat</summary>${cardList(section.cards, { inRelease: false })}</details>`;
    case 'dependencies':
      return dependencyTable(options.urls, section.changes, section.hasHistories);
    case 'markup':
      return section.body;
    case 'downloads':
      return section.tables.map((table) => downloads(table, section.prose, options));
  }
}

const sectionMarkup = (section: PageSection, options: CardOptions): SafeHtml =>
  html`<section class="section${section.id === URGENT_SECTION && ' urgent'}" id="${section.id}"><h2>${section.title}${countTag(section.count)}</h2>${contentOf(section, options)}</section>`;

/** The script fills in each menu from `data-options`. */
const filterMenus = (filters: FilterMenu[]): Content =>
  filters.length > 0 &&
  html`<note-filter>${filters.map(
    ({ facet, name, options }) =>
      html`<details data-facet="${facet}" data-options="${JSON.stringify(options)}"><summary>${name} <span data-chosen>All</span></summary><div role="group" aria-label="${name}"></div></details>`,
  )}</note-filter>`;

/** On a phone the contents stand above the notes, and so few are quicker to scroll through. */
const FEW_NOTES = 10;

const contents = (sections: PageSection[], notes: number): Content =>
  sections.length > 0 &&
  html`<nav class="release-contents${notes <= FEW_NOTES && ' max-lg:hidden'}" aria-label="Contents"><p class="eyebrow">Contents</p><div class="link-list">${sections.map(
    ({ id, title, count }) => html`<a href="#${id}">${title}${countTag(count)}</a>`,
  )}</div></nav>`;

export interface NotesBody {
  /** What comes before the sections. */
  opening: Content;
  sections: PageSection[];
  /** All that the sections hold. */
  cards: Card[];
}

export function notesBody({ opening, sections, cards }: NotesBody, given: CardOptions): SafeHtml {
  const filters = filtersFor(cards, given.grouping);
  const options = { ...given, filterable: filters.length > 0 };
  return html`<div class="notes-page"><div class="opening">${opening}</div><div class="sidebar">${filterMenus(filters)}${contents(sections, cards.length)}</div><div><p class="filter-status" role="status"></p><div class="long-list">${sections.map((section) => sectionMarkup(section, options))}</div></div></div>`;
}
