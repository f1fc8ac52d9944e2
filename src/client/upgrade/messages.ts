import { bestOf, type History } from '../../core/derive/upgrade/history';
import type { Range } from '../../core/derive/upgrade/range';
import type { Urls } from '../../core/urls';
import { counted } from '../../core/words';
import { html, type Content, type SafeHtml } from '../../view/html';
import { planLink } from './summary';

const SUGGESTIONS = 4;

/** What the page shows before any versions are chosen. */
export function welcome(history: History, urls: Urls): SafeHtml {
  const noted = history.releases.filter(({ noNotes }) => !noNotes);
  const ends = [...history.lines.values()]
    .flatMap(
      (releases) => bestOf(releases.filter(({ noNotes, prerelease }) => !noNotes && !prerelease)) ?? [],
    )
    .reverse();
  const [latest = noted.at(-1), ...older] = ends;
  const starts = older.length > 0 ? older.slice(0, SUGGESTIONS) : noted.slice(0, 1);
  const suggestions = starts.map(
    ({ version: from }) =>
      html`<li>${planLink(urls.upgrade({ from, to: latest?.version }), `${from} to ${latest?.version}`)}</li>`,
  );
  const example = starts[0];
  return html`<div class="max-w-2xl"><p>Name the release you run and the one you want. The plan lists what to do first, what you gain, and any fix that you would lose on the way.</p><p class="mt-2 text-muted">A whole line such as <code>${example?.line}</code> works too, and so does a vendor's version such as <code>${example?.version}-acme.2</code>.</p><h2 class="eyebrow mt-6">For example</h2><ul class="flex flex-wrap gap-x-6 leading-8">${suggestions}</ul></div>`;
}

export const loading = ({ applied }: Range): SafeHtml =>
  html`<p class="text-muted">Reading the notes of ${counted(applied.length, 'release')}…</p>`;

export const problem = (message: string, remedy?: Content): SafeHtml =>
  html`<div class="notice danger max-w-2xl wrap-anywhere" role="alert"><p id="problem">${message}</p>${remedy && html`<p class="mt-2">${remedy}</p>`}</div>`;

export const retry = (): SafeHtml =>
  problem(
    'The notes for this plan could not be downloaded. Check your connection.',
    html`<button type="button" class="button" data-do="retry">Try again</button>`,
  );

/** A reload keeps the plan and the ticks, which live in the address and in the browser's storage. */
export const reload = (message: string): SafeHtml =>
  problem(message, html`<button type="button" class="button" data-do="reload">Reload the page</button>`);
