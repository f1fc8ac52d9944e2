import type { Card } from '../core/card';
import { kindLabel } from '../core/kinds';
import type { DocLink, Grouping } from '../core/model';
import type { Urls } from '../core/urls';
import { isPrerelease, stableOf } from '../core/version';
import { html, link, sanitised, type Content, type SafeHtml } from './html';
import { prName, proposalName, releaseName, sigTitle } from '../core/names';

export interface CardOptions {
  urls: Urls;
  grouping: Grouping | null;
  /** On its own release's page a card takes its anchor as its id; anywhere else it lists its releases. */
  inRelease?: boolean;
  /** On its PR's page a card shows every label, and leaves releases and documents to the page. */
  inFull?: boolean;
  /** Gives the card the data that a release page's filter reads. */
  filterable?: boolean;
  /** The kind that the heading above names, and the card need not. */
  underKind?: string;
}

/** How many of each sort of label a card shows before it points to the PR's page for the rest. */
const MOST = { sigs: 3, areas: 1, docs: 2, histories: 4, releases: 6 };

const NO_TEXT = html`<p class="text-muted">No description was given.</p>`;

const DOC_NAMES: Record<DocLink['type'], string> = { kep: 'KEP', official: 'Docs', external: 'Reference' };

export const docName = (doc: DocLink): string => proposalName(doc) ?? DOC_NAMES[doc.type];

/** The title tells apart two links of one name. */
const docLink = (doc: DocLink): SafeHtml =>
  html`<a class="topical" href="${doc.url}"${doc.title && html` title="${doc.title}"`}>${docName(doc)}</a>`;

function header({ advisory, actionRequired, topic }: Card, { urls }: CardOptions): Content {
  if (!advisory && !actionRequired && !topic) return null;
  return html`<header>${[
    advisory &&
      html`<a class="flag danger" href="${urls.cve(advisory.cve)}">Advisory${advisory.severity && ` · ${advisory.severity}`}</a> `,
    actionRequired && html`<span class="flag warn">Action required</span> `,
    topic && html`<span>${topic}</span> `,
  ]}</header>`;
}

/** A pre-release says nothing new once the release that it led to carries the change too. */
const releasesWorthNaming = ({ versions, version: own }: Card): string[] =>
  versions.filter(
    (version) => version === own || !isPrerelease(version) || !versions.includes(stableOf(version)),
  );

function labels(card: Card, { urls, grouping, inRelease, inFull, underKind }: CardOptions): Content {
  const [pr] = card.changePrs;
  let leftOut = 0;
  function first<T>(most: number, items: T[]): T[] {
    if (inFull || !pr || items.length <= most + 1) return items;
    leftOut += items.length - most;
    return items.slice(0, most);
  }
  const topical = (href: string, name: string): SafeHtml =>
    html`<a class="topical" href="${href}">${name}</a>`;
  const release = (version: string): SafeHtml =>
    html`${link(urls.entry(version, card.otherAnchors?.[version] ?? card.anchor), releaseName(version))} `;
  const histories = [
    ...card.cves.filter((cve) => cve !== card.advisory?.cve).map((cve) => topical(urls.cve(cve), cve)),
    ...card.gates.map((gate) => topical(urls.gate(gate), gate)),
    ...card.modules.map((module) => topical(urls.dependency(module), module)),
  ];
  return [
    ...card.prs.map((own) => html`<a class="ref" href="${urls.pr(own)}">${prName(own)}</a>`),
    !inRelease &&
      !inFull &&
      html`<span class="shipped">${first(MOST.releases, releasesWorthNaming(card)).map(release)}</span>`,
    ...card.kinds.map((kind) => kind !== underKind && link(urls.search({ kind }), kindLabel(kind))),
    ...first(MOST.sigs, card.sigs).map(
      (sig) => grouping && link(urls.search({ sig }), sigTitle(sig, grouping)),
    ),
    ...first(MOST.areas, card.areas).map((area) => link(urls.search({ area }), `area/${area}`)),
    ...card.authors.map((author) => link(urls.search({ author }), `@${author}`)),
    ...first(MOST.histories, histories),
    ...(inFull ? [] : first(MOST.docs, card.docs).map(docLink)),
    pr && leftOut > 0 && link(urls.pr(pr), `+${leftOut} more`),
  ].map((label) => label && [label, ' ']);
}

const data = (facet: string, values: string[]): Content =>
  values.length > 0 && html` data-${facet}="${values.map(encodeURIComponent).join(' ')}"`;

/** The one rendering of an entry, at build time and in the browser. Its text is in `.note`. */
export function entryCard(card: Card, options: CardOptions): SafeHtml {
  const attributes = [
    options.inRelease && html` id="${card.anchor}"`,
    options.filterable && [data('sig', card.sigs), data('kind', card.kinds), data('area', card.areas)],
  ];
  const aliases = card.aliases?.map((id) => html`<span id="${id}"></span>`);
  const permalink = html`<copy-link><a data-permalink href="${options.urls.entry(card.version, card.anchor)}" aria-label="Link to this note"></a></copy-link>`;
  return html`<article data-prs="${card.changePrs.join(' ')}"${attributes}>${aliases}${header(card, options)}<div class="note">${card.html ? sanitised(card) : NO_TEXT}</div><footer>${labels(card, options)}${permalink}</footer></article>`;
}
