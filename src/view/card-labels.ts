// The footer of a card. Each sort of label has a look of its own, so that a reader can pick one out.
import type { Card } from '../core/card';
import { memoize } from '../core/collections';
import { kindLabel, type Kind } from '../core/kinds';
import type { DocLink, Grouping } from '../core/model';
import { prName, proposalName, releaseName, sigName, sigTitle } from '../core/names';
import { proposalAt } from '../core/proposal-address';
import type { Urls } from '../core/urls';
import { isPrerelease, stableOf } from '../core/version';
import type { CardOptions } from './card';
import { html, link, type Content, type SafeHtml } from './html';

/** How many of each sort a card shows before it points to the PR's page for the rest. */
const MOST = { kinds: 2, sigs: 2, areas: 1, topics: 3, releases: 5 };

/** Kinds with a colour, the most pressing first. The others are grey, and follow these. */
const TONES = new Map<string, string>([
  ['security', 'danger'],
  ['regression', 'danger'],
  ['removal', 'danger'],
  ['deprecation', 'warn'],
  ['revert', 'warn'],
  ['api-change', 'info'],
  ['feature', 'good'],
] satisfies [Kind, string][]);

export const kindTone = (kind = ''): string | undefined => TONES.get(kind);

/** Every note tells of one. */
export const PLAIN_KIND: Kind = 'change';

/** A scope at the start of a note, plain or bold, which a label need not repeat. */
const PREFIX = /^<p>(?:<strong>)?([^<:]{1,40})(?:<\/strong>)?:/;

const DOC_NAMES: Record<DocLink['type'], string> = { kep: 'KEP', official: 'Docs', external: 'Reference' };

export const docName = (doc: DocLink): string => proposalName(doc) ?? DOC_NAMES[doc.type];

const searchesOf = memoize<Urls, Map<string, string>>(() => new Map());

/** A build asks for the same few addresses on every card. */
function searchFor(urls: Urls, facet: string, value: string): string {
  const known = searchesOf(urls);
  const key = `${facet} ${value}`;
  const address = known.get(key) ?? urls.search({ [facet]: value });
  known.set(key, address);
  return address;
}

const topical = (href: string, name: string, title?: string): SafeHtml =>
  html`<a class="topical" href="${href}"${title && html` title="${title}"`}>${name}</a> `;

/** A proposal has a page of its own here. The title tells apart two links of one name. */
function docLink(urls: Urls, doc: DocLink): SafeHtml {
  const proposal = proposalAt(doc.url);
  return proposal
    ? topical(urls.kep(proposal), `KEP-${proposal}`, doc.title)
    : topical(doc.url, docName(doc), doc.title);
}

/** A pre-release says nothing new once the release that it led to carries the change too. */
const releasesWorthNaming = ({ versions, version: own }: Card): string[] =>
  versions.filter(
    (version) => version === own || !isPrerelease(version) || !versions.includes(stableOf(version)),
  );

function kindChips({ kinds }: Card, { urls, underKind, inFull }: CardOptions): Content {
  const implied = [underKind, PLAIN_KIND, !inFull && kinds.includes('regression') && 'bug'];
  const telling = kinds.filter((kind) => !implied.includes(kind));
  if (telling.length === 0) return null;
  const coloured = [...TONES.keys()].filter((kind) => telling.includes(kind));
  return [...coloured, ...telling.filter((kind) => !TONES.has(kind))]
    .slice(0, inFull ? undefined : MOST.kinds)
    .map(
      (kind) =>
        html`<a class="kind ${kindTone(kind)}" href="${searchFor(urls, 'kind', kind)}">${kindLabel(kind)}</a> `,
    );
}

/** "SIG Node, Apps": only the first has the grouping's name. */
const sigLink = (urls: Urls, grouping: Grouping, sig: string, index: number): Content => [
  index > 0 && ', ',
  link(searchFor(urls, 'sig', sig), (index > 0 ? sigName : sigTitle)(sig, grouping)),
];

function topicsOf(card: Card, { urls, inFull }: CardOptions): SafeHtml[] {
  return [
    ...card.cves.filter((cve) => cve !== card.advisory?.cve).map((cve) => topical(urls.cve(cve), cve)),
    ...card.gates.map((gate) => topical(urls.gate(gate), gate)),
    ...(inFull ? [] : card.docs.map((doc) => docLink(urls, doc))),
    ...card.modules.map((module) => topical(urls.dependency(module), module)),
  ];
}

export function cardLabels(card: Card, options: CardOptions): Content {
  const { urls, grouping, inRelease, underRelease, inFull, underSig } = options;
  const [pr] = card.changePrs;
  function first<T>(most: number, items: T[], show: (item: T, index: number) => Content): Content {
    if (inFull || !pr || items.length <= most + 1) return items.map(show);
    const rest = items.length - most;
    return [
      items.slice(0, most).map(show),
      html` <a href="${urls.pr(pr)}" title="${rest} more">+${rest}</a> `,
    ];
  }
  const release = (version: string): SafeHtml =>
    html`${link(urls.entry(version, card.otherAnchors?.[version] ?? card.anchor), releaseName(version))} `;
  const area = (name: string): SafeHtml =>
    html`<a class="area" href="${searchFor(urls, 'area', name)}">area/${name}</a> `;
  const prefix = inFull ? undefined : PREFIX.exec(card.html)?.[1]?.toLowerCase();
  const sigs = card.sigs.filter((sig) => sig !== underSig && sig !== prefix);
  return [
    card.prs.map((own) => html`<a class="ref" href="${urls.pr(own)}">${prName(own)}</a> `),
    kindChips(card, options),
    !(inRelease || underRelease || inFull) &&
      html`<span class="shipped">${first(MOST.releases, releasesWorthNaming(card), release)}</span> `,
    grouping &&
      sigs.length > 0 &&
      html`<span class="sigs">${first(MOST.sigs, sigs, (sig, index) => sigLink(urls, grouping, sig, index))}</span> `,
    // Areas are many and follow the files that a PR touched, so a card names them only for want of a SIG.
    (inFull || !pr || card.sigs.length === 0) && first(MOST.areas, card.areas, area),
    first(MOST.topics, topicsOf(card, options), (each) => each),
    card.authors.map((author) => [link(searchFor(urls, 'author', author), `@${author}`), ' ']),
  ];
}
