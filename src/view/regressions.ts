import { originOf, type Regression } from '../core/derive/upgrade/known-regressions';
import { prName } from '../core/names';
import type { Urls } from '../core/urls';
import { excerpt } from '../core/words';
import { html, link, type SafeHtml } from './html';

/** The note in full is a link away. */
const MOST_CHARACTERS = 280;

function row(regression: Regression, urls: Urls): SafeHtml {
  const { text, prs, fixedIn, anchor } = regression;
  return html`<li class="grid break-inside-avoid gap-x-4 border-rule py-2 not-last:border-b sm:grid-cols-[9rem_minmax(0,1fr)]"><span class="font-semibold tabular-nums">Fixed in ${link(urls.entry(fixedIn, anchor), fixedIn)}</span><p>${excerpt(text, MOST_CHARACTERS)} <span class="text-label text-muted">${prs[0] && [link(urls.pr(prs[0]), prName(prs[0])), ' · ']}${originOf(regression)}</span></p></li>`;
}

/** Faults that a release is known to have, each with the release that fixes it. */
export const regressionList = (regressions: Regression[], urls: Urls): SafeHtml =>
  html`<ul class="text-sm/6 wrap-anywhere" data-regressions>${regressions.map((each) => row(each, urls))}</ul>`;
