import type { Notice } from '../../core/derive/upgrade/notices';
import type { Overview } from '../../core/derive/upgrade/overview';
import type { Plan } from '../../core/derive/upgrade/plan';
import * as words from '../../core/derive/upgrade/wording';
import type { Stop } from '../../core/derive/upgrade/history';
import type { Urls } from '../../core/urls';
import { withCommas } from '../../core/words';
import { html, link, type Content, type SafeHtml } from '../../view/html';

/** What the parts of a plan are drawn with. */
export interface Scene {
  overview: Overview;
  urls: Urls;
  /** The address of the same plan with another target. */
  retarget: (to: string) => string;
  /** The address of the worker that writes Markdown. */
  exporter: string;
}

/** A link that the planner follows without leaving the page. */
export const planLink = (href: string, text: string): SafeHtml =>
  html`<a href="${href}" data-replan>${text}</a>`;

const releaseLink = ({ version, noNotes }: Stop, urls: Urls): Content =>
  noNotes ? version : link(urls.release(version), version);

function figures(plan: Plan, { overview }: Scene): SafeHtml {
  return html`<ul class="plan-figures">${words
    .countsOf(plan, overview)
    .map(
      ({ section, count, label, alarming }) =>
        html`<li><a href="#${section}" class="${alarming && (section === 'actions' ? 'warn' : 'danger')}"><strong>${withCommas(count)}</strong> ${label}</a></li>`,
    )}</ul>`;
}

function path(plan: Plan, { overview, urls }: Scene): Content {
  const step = (release: Stop, caption: string): SafeHtml =>
    html`<li><strong>${releaseLink(release, urls)}</strong> <span>${caption}</span></li>`;
  const rule = words.pathSentence(plan, overview);
  return html`<h3 class="eyebrow mt-6">Path</h3>${rule && html`<p class="text-sm text-muted">${rule}</p>`}<ol class="plan-path">${[
    step(plan.from, 'Your release'),
    plan.path.map((each) => step(each.release, words.stepSentence(each))),
  ]}</ol>`;
}

function target(plan: Plan, { retarget }: Scene): SafeHtml {
  const tone = { supported: 'good', 'end-of-life': 'danger', upcoming: 'warn', unknown: '' };
  const { newerPatch, support } = plan;
  return html`<h3 class="eyebrow mt-6">Target</h3><p><span class="status text-body whitespace-normal ${support && tone[support.support]}">${words.supportSentence(plan)}</span> ${
    newerPatch && [
      words.newerPatchSentence(plan),
      ' ',
      planLink(retarget(newerPatch.version), `Plan to ${newerPatch.version}`),
    ]
  }</p>`;
}

function cautions({ cautions: all }: Plan, { urls }: Scene): Content {
  const links = all
    .filter(({ text }) => !text)
    .map(
      ({ version, anchor, title }) =>
        html`<li>${link(urls.entry(version, anchor), `${version}: ${title || 'Known issues'}`)}</li>`,
    );
  return (
    links.length > 0 &&
    html`<h3 class="eyebrow mt-6">Also read</h3><ul class="flex flex-wrap gap-x-5 text-sm/6">${links}</ul>`
  );
}

function notices(plan: Plan): Content {
  const textsOf = (kind: Notice['kind']): string[] =>
    plan.notices.filter((notice) => notice.kind === kind).map(({ text }) => text);
  const warnings = plan.cautions.flatMap((caution) => (caution.text ? words.cautionSentence(caution) : []));
  const box = (tone: string, title: string, texts: string[]): Content =>
    texts.length > 0 &&
    html`<div class="notice ${tone} text-sm/6"><span class="flag">${title}</span>${texts.map((text) => html`<p>${text}</p>`)}</div>`;
  return [
    box('warn', 'Take care', [...textsOf('warning'), ...warnings]),
    box('', 'Gaps in the data', textsOf('gap')),
  ];
}

export function summary(plan: Plan, scene: Scene): SafeHtml {
  const readings = plan.notices.filter(({ kind }) => kind === 'reading').map(({ text }) => text);
  return html`<section id="summary">
    <div class="flex flex-wrap items-end justify-between gap-x-6 gap-y-3 border-b border-ink pb-2">
      <h2 class="wrap-anywhere"><span class="hidden print:inline">Upgrading ${scene.overview.title} from </span>${plan.from.version} to ${plan.to.version}</h2>
      <div class="flex flex-wrap gap-2 print:hidden">
        ${isSecureContext && html`<button type="button" class="button" data-do="copy">Copy Markdown</button>`}
        <button type="button" class="button" data-do="download">Download<span class="sr-only"> Markdown</span></button>
        <button type="button" class="button" data-do="print">Print</button>
      </div>
    </div>
    <div data-export-result role="status"></div>
    ${readings.length > 0 && html`<p class="mt-2 text-sm text-muted wrap-anywhere">${readings.join(' ')}</p>`}
    ${plan.path.length > 0 && [figures(plan, scene), path(plan, scene)]}
    ${target(plan, scene)}${cautions(plan, scene)}${notices(plan)}
  </section>`;
}
