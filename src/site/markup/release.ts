import type { UnnotedRelease } from '../../core/derive/unnoted-releases';
import type { Release } from '../../core/model';
import { prName } from '../../core/names';
import type { Urls } from '../../core/urls';
import { listed } from '../../core/words';
import { entryCard } from '../../view/card';
import { html, link, type Content, type SafeHtml } from '../../view/html';
import { noteBody } from '../../view/note-body';
import { releaseGlance } from '../models/glance';
import { noteCard, releasePage } from '../models/release';
import type { ListedRelease } from '../models/release-route';
import { unnotedPage } from '../models/unnoted';
import type { ProjectSite } from '../sites';
import { componentRow } from './components';
import { creditFor } from './credit';
import { glancePanel } from './glance';
import { notesBody, type PageSection } from './sections';

function unnotedView({ book, urls }: ProjectSite, release: UnnotedRelease, glance: Content): SafeHtml {
  const { cards, otherPrs, fixedCves } = unnotedPage(book, release);
  const { cherryPicks } = release;
  const { grouping, repository } = book.project;
  const sources = cherryPicks.map(({ source }) => source);
  return html`<div class="max-w-4xl">${[
    html`<p class="notice mb-6">This release is out, but its notes are not among this site’s sources.${repository && html` ${link(repository, 'The project’s repository')} may have them.`}</p>`,
    glance,
    fixedCves.length > 0 &&
      html`<section class="section"><h2>Security</h2><p>It is the first release of ${release.line} to fix ${listed(fixedCves.map((id) => link(urls.cve(id), id)))}.</p></section>`,
    cherryPicks.length > 0 &&
      html`<section class="section"><h2>Cherry-picks on record</h2>${[
        cards.map((card) => entryCard(card, { urls, grouping })),
        otherPrs.length > 0 &&
          html`<p class="mt-3">With no note: ${listed(otherPrs.map((pr) => link(urls.pr(pr), prName(pr))))}.</p>`,
      ]}<p class="aside">From ${creditFor(book, 'cherryPicks', sources)}, with the notes of the original PRs.</p></section>`,
  ]}</div>`;
}

function componentsSection(urls: Urls, { components = [] }: Release): PageSection[] {
  if (!components.some(({ stated }) => stated)) return [];
  const body = html`<table class="data-table file-table"><thead><tr><th>Component</th><th>Version</th><th>Last stated in</th></tr></thead><tbody>${components.map((component) => componentRow(urls, component))}</tbody></table>`;
  return [{ type: 'markup', id: 'list.components', title: 'Components', body }];
}

/** All of a release's page below its header. */
export function releaseView(site: ProjectSite, { release, unnoted }: ListedRelease): SafeHtml {
  const { book, urls } = site;
  const glance = glancePanel(releaseGlance(book, release), urls, release.entries.length);
  if (unnoted) return unnotedView(site, unnoted, glance);
  const { warnings, sections: own, cards } = releasePage(book, release, noteCard);
  const isEmpty = cards.length === 0 && !own.some(({ type }) => type === 'prose');
  const opening = [
    warnings.map(
      (prose) =>
        html`<div class="notice warn" id="${prose.anchor}"><strong>${prose.title}</strong><div class="note">${noteBody(prose, urls.base)}</div></div>`,
    ),
    isEmpty && html`<p class="notice">The changelog lists no changes for this release.</p>`,
    glance,
  ];
  const tables = own.filter(({ type }) => type === 'dependencies' || type === 'downloads');
  const sections = [
    ...own.filter((section) => !tables.includes(section)),
    ...componentsSection(urls, release),
    ...tables,
  ];
  return notesBody({ opening, sections, cards }, { urls, grouping: book.project.grouping, inRelease: true });
}
