import type { Card } from '../../core/card';
import { releaseName } from '../../core/names';
import type { Coverage } from '../../core/search/explain';
import type { ProseRecord, SearchRecord } from '../../core/search/format';
import type { Form } from '../../core/search/query/forms';
import { bestWording, excerptOf, placeOf, type Wanted } from '../../core/search/wording';
import { entryCard } from '../card';
import { html, link, sanitised, type Content, type SafeHtml } from '../html';
import { highlight } from './highlight';
import type { ProjectView } from './site';

const MOST_PLACES = 6;

/** A card's markup, cut where search adds to it. */
interface Halves {
  /** From the card's opening tag to the end of its text. */
  body: string;
  footer: SafeHtml;
}

function proseHalves(record: ProseRecord, forms: Form[], wanted: Wanted, { urls }: ProjectView): Halves {
  const { title, text, places } = record;
  const addressOf = ({ version, anchor }: ProseRecord['places'][number]): string =>
    urls.entry(version, anchor);
  const shipped = places
    .slice(0, MOST_PLACES)
    .map((each) => [link(addressOf(each), releaseName(each.version)), ' ']);
  return {
    body: String(
      html`<article data-prs=""><header><span class="flag">Release notes</span> ${title && html`<strong>${title}</strong>`}</header><div class="note"><p>${excerptOf(text, forms)}</p></div>`,
    ),
    footer: html`<footer><span class="shipped">${shipped}</span> <a class="topical" data-permalink href="${addressOf(placeOf(record, wanted))}">Read in full</a></footer></article>`,
  };
}

function changeHalves(card: Card, { patterns }: Wanted, project: ProjectView): Halves {
  const markup = String(entryCard(card, project));
  const footer = markup.lastIndexOf('<footer');
  // Labels are not searched as text, so among them only a PR or an author that was asked for is marked.
  const named = patterns.filter(({ keys }) => keys.length > 0).flatMap(({ forms }) => forms);
  return {
    body: markup.slice(0, footer),
    footer: highlight(
      markup.slice(footer),
      named.map((form) => ({ ...form, reach: 'run' })),
    ),
  };
}

function coverageLine({ has, related, lacks }: Coverage): Content {
  // Of a single word, the mark says it all.
  if (has.length === 1 && related.length + lacks.length === 0) return null;
  return html`<p class="coverage">${[
    has.length > 0 && html`<span>Has <b>${has.join(', ')}</b></span> `,
    related.length > 0 && html`<span>Another word for <b>${related.join(', ')}</b></span> `,
    lacks.length > 0 && html`<span>Lacks ${lacks.join(', ')}</span>`,
  ]}</p>`;
}

/** The site's own card for a result, in the wording that fits the search and with its matches marked. */
export function resultCard(
  record: SearchRecord,
  wanted: Wanted,
  project: ProjectView,
  coverage?: Coverage,
): SafeHtml {
  const forms = wanted.patterns.flatMap((pattern) => pattern.forms);
  const { body, footer } =
    'card' in record
      ? changeHalves(bestWording(record, wanted), wanted, project)
      : proseHalves(record, forms, wanted, project);
  const opened = body.indexOf('>') + 1;
  const name =
    project.label !== null &&
    html`<a class="project flag" href="${project.urls.home()}">${project.label}</a>`;
  return html`${sanitised({ html: body.slice(0, opened) })}${name}${highlight(body.slice(opened), forms)}${coverage && coverageLine(coverage)}${footer}`;
}
