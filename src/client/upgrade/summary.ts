import { actionsAmong } from '../../core/derive/upgrade/changes';
import type { Notice } from '../../core/derive/upgrade/notices';
import type { Overview } from '../../core/derive/upgrade/overview';
import type { Plan } from '../../core/derive/upgrade/plan';
import * as words from '../../core/derive/upgrade/wording';
import type { Stop } from '../../core/derive/upgrade/history';
import type { Urls } from '../../core/urls';
import { counted, withCommas } from '../../core/words';
import { html, link, type Content, type SafeHtml } from '../../view/html';

/** What the parts of a plan are drawn with. */
export interface Scene {
  overview: Overview;
  urls: Urls;
  /** The address of the same plan with another target. */
  retarget: (to: string) => string;
  openChecklist: (name: string) => void;
  /** The address of the worker that writes Markdown. */
  exporter: string;
}

/** A link that the planner follows without leaving the page. */
export const planLink = (href: string, text: string): SafeHtml =>
  html`<a href="${href}" data-replan>${text}</a>`;

const releaseLink = ({ version, noNotes }: Stop, urls: Urls): Content =>
  noNotes ? version : link(urls.release(version), version);

export function figures(plan: Plan, { overview }: Scene): SafeHtml {
  return html`${words
    .countsOf(plan, overview)
    .map(
      ({ section, count, label, alarming }) =>
        html`<li><a href="#${section}" class="${alarming && (section === 'actions' ? 'warn' : 'danger')}"><strong>${withCommas(count)}</strong> ${label}</a></li>`,
    )}`;
}

function path(plan: Plan, { overview, urls }: Scene): Content {
  const step = (release: Stop, caption: string): SafeHtml =>
    html`<li><strong>${releaseLink(release, urls)}</strong> <span>${caption}</span></li>`;
  const rule = words.pathSentence(plan, overview);
  return html`<h3 class="eyebrow mt-4 sm:mt-6">Path</h3>${rule && html`<p class="text-sm text-muted">${rule}</p>`}<ol class="plan-path">${[
    step(plan.from, 'Your release'),
    plan.path.map((each) => step(each.release, words.stepSentence(each))),
  ]}</ol>`;
}

function target(plan: Plan, { retarget }: Scene): SafeHtml {
  const tone = { supported: 'good', 'end-of-life': 'danger', upcoming: 'warn', unknown: '' };
  const { newerPatch, support, known } = plan;
  const { fixesAll } = known;
  return html`<h3 class="eyebrow mt-4 sm:mt-6">Target</h3><p><span class="status text-body whitespace-normal ${support && tone[support.support]}">${words.supportSentence(plan)}</span> ${
    newerPatch && [
      words.newerPatchSentence(plan),
      ' ',
      planLink(retarget(newerPatch.version), `Plan to ${newerPatch.version}`),
    ]
  }</p>${
    fixesAll &&
    html`<p><span class="status warn text-body whitespace-normal">${link('#regressions', counted(known.regressions.length, 'known regression'))}. ${fixesAll} is the earliest patch with none left.</span> ${fixesAll !== newerPatch?.version && planLink(retarget(fixesAll), `Plan to ${fixesAll}`)}</p>`
  }`;
}

const WIDE = '(min-width: 40rem)';

/** On a phone, gaps and known issues are folded, with their number in sight, so that the actions are not pushed down. */
function caveats(plan: Plan, { urls }: Scene): Content {
  const textsOf = (kind: Notice['kind']): string[] =>
    plan.notices.filter((notice) => notice.kind === kind).map(({ text }) => text);
  const warnings = [
    ...textsOf('warning'),
    ...plan.cautions.flatMap((caution) => (caution.text ? words.cautionSentence(caution) : [])),
  ];
  const reading = plan.cautions
    .filter(({ text }) => !text)
    .map(({ version, anchor, title }) =>
      link(urls.entry(version, anchor), `${version}: ${title || 'Known issues'}`),
    );
  const paragraphs = (texts: Content[]): Content => texts.map((text) => html`<p>${text}</p>`);
  const fold = (title: string, texts: Content[]): Content =>
    texts.length > 0 &&
    html`<details class="plan-caveats" ${matchMedia(WIDE).matches && 'open'}><summary>${title} <span class="count">${texts.length}</span></summary>${paragraphs(texts)}</details>`;
  return [
    warnings.length > 0 &&
      html`<div class="notice warn text-sm/6"><span class="flag">Take care</span>${paragraphs(warnings)}</div>`,
    fold('Gaps in the data', textsOf('gap')),
    fold('Also read', reading),
  ];
}

const exportButtons = (): SafeHtml =>
  html`<div class="plan-exports" inert role="group" aria-label="Export"><button type="button" class="button" data-do="copy-short">Copy for an issue</button><button type="button" class="button" data-do="copy">Copy Markdown</button><button type="button" class="button" data-do="download">Download<span class="sr-only"> Markdown</span></button><button type="button" class="button max-sm:hidden" data-do="print">Print</button></div>`;

export function summary(plan: Plan, scene: Scene): SafeHtml {
  const readings = plan.notices.filter(({ kind }) => kind === 'reading').map(({ text }) => text);
  return html`<section id="summary">
    ${actionsAmong(plan.gained).length > 0 && html`<button type="button" class="button not-focus:sr-only" data-do="first-action">Go to the first action</button>`}
    <div class="flex flex-wrap items-end justify-between gap-x-6 gap-y-2 border-b border-ink pb-2">
      <h2 class="wrap-anywhere"><span class="hidden print:inline">Upgrading ${scene.overview.title} from </span>${plan.from.version} to ${plan.to.version}</h2>
      ${exportButtons()}
    </div>
    <div class="print:hidden" data-export-result role="status"></div>
    ${readings.length > 0 && html`<p class="mt-2 text-sm text-muted wrap-anywhere">${readings.join(' ')}</p>`}
    ${plan.path.length > 0 && [html`<ul class="plan-figures">${figures(plan, scene)}</ul>`, path(plan, scene)]}
    ${target(plan, scene)}${caveats(plan, scene)}
  </section>`;
}
