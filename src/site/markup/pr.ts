import type { Urls } from '../../core/urls';
import { UNRELEASED } from '../../core/version';
import { listed } from '../../core/words';
import { docName, entryCard } from '../../view/card';
import { dateTag } from '../../view/dates';
import { html, link, type Content, type SafeHtml } from '../../view/html';
import { prName, releaseName } from '../../core/names';
import { firstShipments, mainBranchLine, type PrPage, type Shipment } from '../models/pr';
import type { ProjectSite } from '../sites';
import { YANKED } from './rows';

const releaseLink = (urls: Urls, { version, anchor }: Shipment): SafeHtml =>
  link(anchor ? urls.entry(version, anchor) : urls.release(version), releaseName(version));

const prLink = (urls: Urls, pr: string): SafeHtml => link(urls.pr(pr), prName(pr));

function verdict(urls: Urls, { lines }: PrPage): Content {
  const firsts = firstShipments(lines);
  if (firsts.length > 0) return html`Shipped in ${listed(firsts.map((first) => releaseLink(urls, first)))}.`;
  return lines[0]?.[0]?.version === UNRELEASED ? 'Not released yet.' : 'Its note names no release.';
}

function releasesTable(urls: Urls, { pr, lines, related }: PrPage): SafeHtml {
  const hasDates = lines.flat().some(({ date }) => date);
  const hasLines = lines.flat().some(({ line }) => line);
  const hasOtherPrs = related.length > 0;
  const row = (shipment: Shipment, index: number, { length }: Shipment[]): SafeHtml => {
    const { line, date, anchor, yanked, prs } = shipment;
    const head =
      line === null ? html`<td></td>` : html`<th rowspan="${length}">${link(urls.line(line), line)}</th>`;
    return html`<tr>${[
      hasLines && index === 0 && head,
      html`<td>${releaseLink(urls, shipment)}${yanked && YANKED}${!anchor && html` <small>from its pre-release</small>`}</td>`,
      hasDates && html`<td>${dateTag(date)}</td>`,
      hasOtherPrs &&
        html`<td>${listed(prs.map((each) => (each === pr ? prName(pr) : prLink(urls, each))))}</td>`,
    ]}</tr>`;
  };
  const heads = [hasLines && 'Line', 'Release', hasDates && 'Date', hasOtherPrs && 'Listed as'];
  return html`<table class="data-table"><thead><tr>${heads.map((head) => head && html`<th>${head}</th>`)}</tr></thead><tbody>${lines.map((line) => line.map(row))}</tbody></table>`;
}

function facts(urls: Urls, { pr, url, related, docs, sources }: PrPage): SafeHtml {
  const fact = (name: string, values: Content[]): Content =>
    values.length > 0 && html`<dt>${name}</dt>${values.map((value) => html`<dd>${value}</dd>`)}`;
  return html`<dl class="facts">${[
    fact('Discussion', url ? [link(url, `${prName(pr)} on ${url.split('/')[2]}`)] : []),
    fact(
      'Backports and related',
      related.length > 0 ? [listed(related.map((other) => prLink(urls, other)))] : [],
    ),
    fact(
      'Documentation',
      docs.map((doc) => [
        link(doc.url, docName(doc)),
        doc.title && doc.title !== docName(doc) && html` <small>${doc.title}</small>`,
      ]),
    ),
    fact(
      'Source',
      sources.map(({ file, line }) => `${file}:${line}`),
    ),
  ]}</dl>`;
}

/** Written with the `html` tag, which is cheaper than components: a site has one of these for each PR. */
export function prView({ book, urls }: ProjectSite, page: PrPage): SafeHtml {
  const { grouping } = book.project;
  const mainLine = mainBranchLine(page.lines);
  return html`<header class="page-header"><h1>${prName(page.pr)}</h1><p>${verdict(urls, page)}</p></header><div class="pr-page"><div>${[
    page.cards.map((card) => entryCard(card, { urls, grouping, inFull: true })),
    html`<section class="section"><h2>Releases</h2>${releasesTable(urls, page)}${mainLine && html`<p class="aside">Lines after ${mainLine} inherit the change, unless it was reverted.</p>`}</section>`,
  ]}</div>${facts(urls, page)}</div>`;
}
