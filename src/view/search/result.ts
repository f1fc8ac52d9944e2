import { releaseName } from '../../core/names';
import type { ProseRecord, SearchRecord } from '../../core/query/format';
import type { Form } from '../../core/query/forms';
import { entryCard, type CardOptions } from '../card';
import { html, link, type SafeHtml } from '../html';
import { highlight, spansIn } from './markup-text';
import { bestWording, type Wanted } from './wording';

const EXCERPT = { before: 100, length: 360 };
const MOST_PLACES = 6;

/** The stretch of a passage around its first match, cut at spaces where it has any. */
function excerptOf(text: string, forms: readonly Form[]): string {
  const [{ start: match = 0 } = {}] = spansIn(text, forms);
  const from = text.length > EXCERPT.length ? Math.max(0, match - EXCERPT.before) : 0;
  const to = from + EXCERPT.length;
  const opening = text.slice(from, match);
  const rest = text.slice(match, to);
  return (
    (from > 0 ? opening.replace(/^(\S*\s)?/, '… ') : opening) +
    (to < text.length ? rest.replace(/\s\S{0,30}$|$/, ' …') : rest)
  );
}

function proseCard(
  record: ProseRecord,
  forms: Form[],
  { releases }: Wanted,
  { urls }: CardOptions,
): SafeHtml {
  const { title, text, places } = record;
  const addressOf = ({ version, anchor }: ProseRecord['places'][number]): string =>
    urls.entry(version, anchor);
  const place = places.find(({ version }) => releases?.has(version)) ?? places[0];
  const shown = html`<header><span class="flag">Release notes</span> ${title && html`<strong>${title}</strong>`}</header><div class="note"><p>${excerptOf(text, forms)}</p></div>`;
  const shipped = places
    .slice(0, MOST_PLACES)
    .map((each) => [link(addressOf(each), releaseName(each.version)), ' ']);
  return html`<article data-prs="">${highlight(String(shown), forms)}<footer><span class="shipped">${shipped}</span> ${place && html`<a class="topical" data-permalink href="${addressOf(place)}">Read in full</a>`}</footer></article>`;
}

/** The site's own card for a change, in the wording that fits the search and with its matches marked. */
export function resultCard(record: SearchRecord, wanted: Wanted, options: CardOptions): SafeHtml {
  const forms = wanted.terms.flatMap((term) => term.forms);
  if (!('card' in record)) return proseCard(record, forms, wanted, options);
  const markup = String(entryCard(bestWording(record, wanted), options));
  // Labels are not searched as text, so among them only a PR or an author that was asked for is marked.
  const named = wanted.terms.filter(({ keys }) => keys.length > 0).flatMap((term) => term.forms);
  const footer = markup.lastIndexOf('<footer>');
  const wholly = named.map((form) => ({ ...form, whole: true }));
  return html`${highlight(markup.slice(0, footer), forms)}${highlight(markup.slice(footer), wholly)}`;
}
