import type { Card } from '../core/card';
import type { Grouping } from '../core/model';
import type { Urls } from '../core/urls';
import { listed } from '../core/words';
import { withQuietActionLabels } from './action-label';
import { cardLabels } from './card-labels';
import { html, link, type Content, type SafeHtml } from './html';
import { noteBody } from './note-body';

export { docName } from './card-labels';

export interface CardOptions {
  urls: Urls;
  grouping: Grouping | null;
  /** On its own release's page a card takes its anchor as its id. */
  inRelease?: boolean;
  /** Under a heading that names its release, a card lists no releases. */
  underRelease?: boolean;
  /** On its PR's page a card shows every label, and leaves releases and documents to the page. */
  inFull?: boolean;
  /** Gives the card the data that a page's filter reads. */
  filterable?: boolean;
  /** The kind that the heading above names, and the card need not. */
  underKind?: string;
  /** Likewise, the SIG whose page it is on. */
  underSig?: string;
}

const NO_TEXT = html`<p class="text-muted">No description was given.</p>`;

/** A line may break after a hyphen, and leave "--" behind. A flag this short fits on the narrowest screen. */
const withWholeFlags = (markup: string): string =>
  markup.replace(/<code>(?=-[\w=.-]{1,28}<\/code>)/g, '<code class="whitespace-nowrap">');

function header({ advisory, actionRequired, topic, revertedIn }: Card, { urls }: CardOptions): Content {
  if (!advisory && !actionRequired && !topic && !revertedIn) return null;
  const reverts = revertedIn?.map((version) => link(urls.release(version), version));
  return html`<header>${[
    advisory &&
      html`<a class="flag danger" href="${urls.cve(advisory.cve)}">Advisory${advisory.severity && ` · ${advisory.severity}`}</a> `,
    actionRequired && html`<span class="flag warn">Action required</span> `,
    reverts && html`<span class="reverted">Reverted in ${listed(reverts)}</span> `,
    topic && html`<span>${topic}</span> `,
  ]}</header>`;
}

const data = (facet: string, values: string[]): Content =>
  values.length > 0 && html` data-${facet}="${values.map(encodeURIComponent).join(' ')}"`;

/** The one rendering of an entry, at build time and in the browser. Its text is in `.note`. */
export function entryCard(card: Card, options: CardOptions): SafeHtml {
  const { urls } = options;
  const attributes = [
    options.inRelease && html` id="${card.anchor}"`,
    options.filterable && [data('sig', card.sigs), data('kind', card.kinds), data('area', card.areas)],
  ];
  const aliases = card.aliases?.map((id) => html`<span id="${id}"></span>`);
  const address = urls.entry(card.version, card.anchor);
  const text = card.actionRequired ? withQuietActionLabels(card.html) : card.html;
  const body = text ? noteBody({ html: withWholeFlags(text) }, urls.base) : NO_TEXT;
  const rest = card.isCut && html`<a class="onward" href="${address}">Read the whole note</a>`;
  const permalink = html`<copy-link><a data-permalink href="${address}" aria-label="Link to this note"></a></copy-link>`;
  return html`<article data-prs="${card.changePrs.join(' ')}"${attributes}>${aliases}${header(card, options)}<div class="note">${body}</div>${rest}<footer>${cardLabels(card, options)}${permalink}</footer></article>`;
}
