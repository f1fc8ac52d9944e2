import type { Card } from '../core/card';
import type { Grouping } from '../core/model';
import type { Urls } from '../core/urls';
import { html, sanitised, type SafeHtml } from './html';

export interface CardOptions {
  urls: Urls;
  grouping: Grouping | null;
  /** On its own release's page a card takes its anchor as its id; anywhere else it lists its releases. */
  inRelease?: boolean;
}

/** The one rendering of an entry, at build time and in the browser. Its text is in `.note`. */
export const entryCard = (card: Card, { urls, inRelease }: CardOptions): SafeHtml =>
  html`<article data-prs="${card.changePrs.join(' ')}"${inRelease && html` id="${card.anchor}"`}><div class="note">${sanitised(card)}</div><footer>${card.prs.map((pr) => html`<a href="${urls.pr(pr)}">#${pr}</a>`)}<a data-permalink href="${urls.entry(card.version, card.anchor)}">${card.version}</a></footer></article>`;
