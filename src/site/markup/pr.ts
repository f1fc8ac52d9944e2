import { groupBy, unique } from '../../core/collections';
import { firstShipments, infersBackports, mainBranchLine, type Shipment } from '../../core/derive/shipping';
import { unnotedReleasesOf } from '../../core/derive/unnoted-releases';
import { sourceAddress } from '../../core/forge';
import type { Source } from '../../core/model';
import { prName, releaseName } from '../../core/names';
import { lineOf, UNRELEASED } from '../../core/version';
import { excerpt, listed } from '../../core/words';
import { docName, entryCard } from '../../view/card';
import { dateTag } from '../../view/dates';
import { html, link, sanitised, type Content, type SafeHtml } from '../../view/html';
import type { PrPage } from '../models/pr';
import type { ProjectSite } from '../sites';
import { creditFor } from './credit';
import { YANKED } from './rows';

const MOST_MENTIONS = 10;

function releaseLink({ book, urls }: ProjectSite, { version, anchor, basis }: Shipment): Content {
  if (anchor) return link(urls.entry(version, anchor), releaseName(version));
  const hasPage =
    basis !== 'record' ||
    unnotedReleasesOf(book).has(version) ||
    book.releases.some((each) => each.version === version);
  return hasPage ? link(urls.release(version), version) : version;
}

const prLinks = ({ urls }: ProjectSite, prs: string[]): Content =>
  listed(prs.map((pr) => link(urls.pr(pr), prName(pr))));

const versionLinks = ({ urls }: ProjectSite, versions: string[]): Content =>
  listed(versions.map((version) => link(urls.release(version), releaseName(version))));

function verdict(site: ProjectSite, { lines, revertedIn, unlisted }: PrPage): Content {
  const firsts = firstShipments(lines);
  const shipped =
    firsts.length > 0 && html`Shipped in ${listed(firsts.map((first) => releaseLink(site, first)))}.`;
  if (revertedIn.length > 0)
    return html`${shipped} <strong class="text-danger">Reverted in ${versionLinks(site, revertedIn)}.</strong>`;
  if (shipped) return shipped;
  if (lines.length > 0)
    return lines[0]?.[0]?.version === UNRELEASED ? 'Not released yet.' : 'Its note names no release.';
  if (unlisted.length === 0)
    return 'It has no release note of its own here, so where it shipped is not known. Other notes mention it.';
  const versions = unique(unlisted.map(({ release }) => release));
  return html`No changelog lists it. Only krel’s JSON does, under ${versionLinks(site, versions)}, and that is not always right.`;
}

const REMARKS: Record<Shipment['basis'], string | null> = {
  note: null,
  record: 'on record',
  wording: 'inferred',
  'pre-release': 'from its pre-release',
};

function releasesTable(site: ProjectSite, { pr, lines, related, revertedIn }: PrPage): SafeHtml {
  const hasDates = lines.flat().some(({ date }) => date);
  const hasLines = lines.flat().some(({ line }) => line);
  const hasOtherPrs = related.length > 0;
  const row = (shipment: Shipment, index: number, own: Shipment[]): SafeHtml => {
    const { line, date, yanked, prs, basis } = shipment;
    const revert = index === own.length - 1 && revertedIn.find((version) => lineOf(version) === line);
    const hasLinePage = line !== null && own.some(({ anchor }) => anchor);
    const head =
      line === null
        ? html`<td></td>`
        : html`<th rowspan="${own.length}">${hasLinePage ? link(site.urls.line(line), line) : line}</th>`;
    const remark = REMARKS[basis] && html` <small>${REMARKS[basis]}</small>`;
    return html`<tr>${[
      hasLines && index === 0 && head,
      html`<td>${releaseLink(site, shipment)}${yanked && YANKED}${remark}${revert && html` <span class="status danger ml-2">Reverted in ${versionLinks(site, [revert])}</span>`}</td>`,
      hasDates && html`<td>${dateTag(date)}</td>`,
      hasOtherPrs &&
        html`<td>${listed(prs.map((each) => (each === pr ? prName(pr) : prLinks(site, [each]))))}</td>`,
    ]}</tr>`;
  };
  const heads = [hasLines && 'Line', 'Release', hasDates && 'Date', hasOtherPrs && 'Listed as'];
  return html`<table class="data-table"><thead><tr>${heads.map((head) => head && html`<th>${head}</th>`)}</tr></thead><tbody>${lines.map((line) => line.map(row))}</tbody></table>`;
}

/** How far the table can be trusted. */
function caveats({ book }: ProjectSite, { lines, cherryPicks, revertedIn }: PrPage): Content {
  const bases = new Set(lines.flat().map(({ basis }) => basis));
  const mainLine = revertedIn.length === 0 && mainBranchLine(lines);
  const sentences = [
    bases.has('record') &&
      html`Cherry-picks on record are from ${creditFor(
        book,
        'cherryPicks',
        cherryPicks.map(({ source }) => source),
      )}. `,
    bases.has('wording') &&
      'Inferred releases have another PR whose note reads as the same change. A backport in other words, or with no note, may be missing. ',
    !bases.has('wording') &&
      infersBackports(book) &&
      'Backports are inferred from the notes, so one may be missing. ',
    mainLine && `Lines after ${mainLine} inherit the change, unless it was reverted.`,
  ];
  return sentences.some(Boolean) && html`<p class="aside">${sentences}</p>`;
}

function mentionList({ urls }: ProjectSite, { pr, mentions }: PrPage): Content {
  // Each change is named once, in its newest release.
  const distinct = [
    ...groupBy(mentions, ({ place }) => ('change' in place ? place.change : place.text)).values(),
  ];
  const items = distinct
    .slice(0, MOST_MENTIONS)
    .flatMap(([mention]) => mention ?? [])
    .map(({ release, place }) => {
      const text = excerpt(place.text.split('\n').find((line) => line.includes(pr)) ?? place.text, 200);
      return html`<li class="mt-2">${link(urls.entry(release.version, place.anchor), releaseName(release.version))}: ${text}</li>`;
    });
  const more = distinct.length - items.length;
  return (
    items.length > 0 &&
    html`<section class="section"><h2>Mentioned in</h2><ul class="text-sm">${items}</ul>${more > 0 && html`<p class="aside">And ${more} more.</p>`}</section>`
  );
}

function facts(
  site: ProjectSite,
  { pr, url, related, originals, docs, proposals, sources }: PrPage,
): SafeHtml {
  const fact = (name: string, values: Content[]): Content =>
    values.length > 0 && html`<dt>${name}</dt>${values.map((value) => html`<dd>${value}</dd>`)}`;
  const others = related.filter((other) => !originals.includes(other));
  const sourceLink = (source: Source): Content => {
    const [address, name] = [sourceAddress(site.book.project, source), `${source.file}:${source.line}`];
    return address ? link(address, name) : name;
  };
  return html`<dl class="facts">${[
    fact('Discussion', url ? [link(url, `${prName(pr)} on ${url.split('/')[2]}`)] : []),
    fact('Cherry-pick of', originals.length > 0 ? [prLinks(site, originals)] : []),
    fact('Backports and related', others.length > 0 ? [prLinks(site, others)] : []),
    fact(
      'The feature’s story',
      proposals.map((number) => link(site.urls.kep(number), `KEP-${number}`)),
    ),
    fact(
      'Documentation',
      docs.map((doc) => [
        link(doc.url, docName(doc)),
        doc.title && doc.title !== docName(doc) && html` <small>${doc.title}</small>`,
      ]),
    ),
    fact('Source', sources.map(sourceLink)),
  ]}</dl>`;
}

function notes({ book, urls }: ProjectSite, { pr, cards, unlisted, lines }: PrPage): Content {
  const options = { urls, grouping: book.project.grouping, inFull: true };
  const [only] = unlisted;
  if (cards.length > 0) return cards.map((card) => entryCard(card, options));
  if (only) return html`<article data-prs="${pr}"><div class="note">${sanitised(only.note)}</div></article>`;
  return lines.length > 0 && html`<p class="mb-8 text-muted">No release note here tells what it changed.</p>`;
}

/** Written with the `html` tag, which is cheaper than components: a site has one of these for each PR. */
export function prView(site: ProjectSite, page: PrPage): SafeHtml {
  const { pr, headline, lines } = page;
  const heading = headline
    ? html`<h1 class="max-w-4xl text-2xl text-pretty sm:text-3xl"><span class="text-muted">${prName(pr)}</span> ${headline}</h1>`
    : html`<h1>${prName(pr)}</h1>`;
  return html`<header class="page-header">${heading}<p>${verdict(site, page)}</p></header><div class="pr-page"><div>${[
    notes(site, page),
    lines.length > 0 &&
      html`<section class="section"><h2>Releases</h2>${releasesTable(site, page)}${caveats(site, page)}</section>`,
    mentionList(site, page),
  ]}</div>${facts(site, page)}</div>`;
}
