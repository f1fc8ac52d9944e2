import { releaseName } from '../../core/names';
import { counted } from '../../core/words';
import { entryCard } from '../../view/card';
import { kindTone, PLAIN_KIND } from '../../view/card-labels';
import { dateTag } from '../../view/dates';
import { html, link, type SafeHtml } from '../../view/html';
import { noteBody } from '../../view/note-body';
import type { NewsItem } from '../models/news';
import { URGENT_SECTION } from '../models/release';
import type { ProjectSite } from '../sites';
import { YANKED } from './rows';

/** One release in the home page's feed: its version and day in the margin, and its first notes. */
export function newsMarkup({ book, urls }: ProjectSite, item: NewsItem, namesProject = false): SafeHtml {
  const { release, introduction, groups, rest, otherActions = [] } = item;
  const { version, title, date, prerelease, yanked, entries } = release;
  const { grouping } = book.project;
  const address = urls.release(version);
  const hasHeadings = groups.some(({ id, kind }) => id !== 'notes.other' && kind !== PLAIN_KIND);
  const margin = [
    namesProject
      ? html`<h2>${link(urls.home(), book.project.title)}</h2>${link(address, releaseName(version))} `
      : html`<h2>${link(address, releaseName(version))}</h2>`,
    dateTag(date),
    prerelease && html` <span class="flag warn">Pre-release</span>`,
    yanked && YANKED,
  ];
  const body = [
    title && html`<h3 class="release-title">${link(address, title)}</h3>`,
    introduction && html`<div class="note">${noteBody({ html: introduction }, urls.base)}</div>`,
    groups.map(
      ({ id, title: heading, kind, cards }) =>
        html`<div class="news-group${id === URGENT_SECTION && ' urgent'}">${hasHeadings && html`<h3 class="eyebrow ${id === URGENT_SECTION ? 'warn' : kindTone(kind)}">${heading}</h3>`}${cards.map((card) => entryCard(card, { urls, grouping, underRelease: true, underKind: kind }))}</div>`,
    ),
    !introduction && entries.length === 0 && html`<p class="text-muted">The changelog lists no notes.</p>`,
    (rest > 0 || introduction) &&
      html`<a class="onward" href="${address}">${rest > 0 ? `All ${counted(entries.length, 'note')} of ${releaseName(version)}` : `All of ${releaseName(version)}`}</a>`,
    otherActions.length > 0 &&
      html`<div class="news-group urgent"><h3 class="eyebrow warn">Action required in other recent releases</h3>${otherActions.map((card) => entryCard(card, { urls, grouping }))}<a class="onward" href="${urls.search({ action: 'required' })}">All that require action in ${book.project.title}</a></div>`,
  ];
  return html`<section class="news"><header>${margin}</header><div>${body}</div></section>`;
}
