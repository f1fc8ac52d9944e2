import { prName } from '../../core/names';
import type { Urls } from '../../core/urls';
import type { UsesReport } from '../../core/uses/check';
import type { FilePlace, Finding, TimedEvent } from '../../core/uses/findings';
import * as words from '../../core/uses/wording';
import { counted, excerpt, withCommas } from '../../core/words';
import { html, link, type Content, type SafeHtml } from '../../view/html';
import { count } from './section-parts';

/** Shown at once, and in all. The export and the command's JSON have the rest. */
const PLACES = { first: 3, most: 200 };
const MOST_CHARACTERS = 400;
const TONES: Record<string, string> = {
  removed: 'danger',
  overdue: 'danger',
  next: 'warn',
  deprecated: 'warn',
};

const place = ({ file, line }: FilePlace): SafeHtml => html`<li><code>${file}:${line}</code></li>`;
const more = (label: string, content: Content): SafeHtml =>
  html`<details><summary class="text-label text-muted hover:text-accent">${label}</summary>${content}</details>`;

function places(all: FilePlace[]): Content {
  const [first, rest] = [all.slice(0, PLACES.first), all.slice(PLACES.first, PLACES.most)];
  const beyond = all.length > PLACES.most && html`<li>and ${withCommas(all.length - PLACES.most)} more</li>`;
  return [
    html`<ul class="plan-places">${first.map(place)}</ul>`,
    rest.length > 0 &&
      more(
        counted(all.length - first.length, 'more place'),
        html`<ul class="plan-places">${rest.map(place)}${beyond}</ul>`,
      ),
  ];
}

function source({ text, record, release, anchor, prs }: TimedEvent, urls: Urls): SafeHtml {
  if (text === undefined) return html`<p class="text-muted">From ${record}.</p>`;
  const label = prs[0] ? `${prName(prs[0])} in ${release}` : `The note of ${release}`;
  return html`<p class="text-muted">${excerpt(text, MOST_CHARACTERS)} <span class="whitespace-nowrap">${link(urls.entry(release, anchor ?? ''), label)}</span></p>`;
}

function row(finding: Finding, urls: Urls): SafeHtml {
  const [first, ...others] = [...finding.events, ...finding.also].map((event) => source(event, urls));
  return html`<li data-finding="${finding.name}"><div><p><code class="font-semibold">${finding.name}</code> <span class="text-label text-muted">${words.whatItIs(finding)}</span></p>${places(finding.places)}</div><div><p><strong>${words.fateOf(finding)}</strong> ${words.remedyOf(finding)}</p>${first}${others.length > 0 && more(counted(others.length, 'more note'), others)}</div></li>`;
}

/** What the plan means for the reader's files. */
export function findingsSection(report: UsesReport, urls: Urls): SafeHtml {
  const groups = words
    .groupFindings(report)
    .map(
      ({ id, heading, findings }) =>
        html`<div data-group="${id}"><h3 class="status ${TONES[id]} mt-6 border-b border-rule pb-1.5 text-base whitespace-normal">${heading} ${count(findings.length)}</h3><ul class="plan-findings">${findings.map((finding) => row(finding, urls))}</ul></div>`,
    );
  const problems = report.problems
    .slice(0, PLACES.most)
    .map(({ file, line, message }) => html`<p><code>${file}:${line}</code> ${message}</p>`);
  const unlisted = report.problems.length - problems.length;
  return html`<section class="section mb-12" id="affects"><h2>${words.USES_HEADING} ${count(report.findings.length)}</h2><p class="max-w-3xl text-sm/6 text-muted">${words.scopeSentences(report).join(' ')}</p>${
    problems.length > 0 &&
    html`<div class="notice warn text-sm/6 wrap-anywhere"><span class="flag">${words.PROBLEMS_HEADING}</span>${problems.slice(0, 5)}${problems.length > 5 && more(`${withCommas(report.problems.length - 5)} more`, [problems.slice(5), unlisted > 0 && `and ${withCommas(unlisted)} more`])}</div>`
  }${groups}</section>`;
}
