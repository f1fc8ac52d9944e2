import { actionsAmong, groupByKind, type PlannedChange } from '../../core/derive/upgrade/changes';
import type { Plan } from '../../core/derive/upgrade/plan';
import type { PlannedCve } from '../../core/derive/upgrade/security';
import * as words from '../../core/derive/upgrade/wording';
import { lineOf } from '../../core/version';
import { withCommas } from '../../core/words';
import { entryCard } from '../../view/card';
import { html, link, type Content, type SafeHtml } from '../../view/html';
import { severityFlag } from '../../view/severity';
import type { Checklist } from './checklist';
import type { Lists } from './lists';
import { planLink, type Scene } from './summary';

interface SectionScene extends Scene {
  lists: Lists;
  checklist: Checklist;
  /** The plan before it was filtered. */
  whole: Plan;
  /** Only the first few actions are wanted, to fill the first screen. */
  isPreview: boolean;
}

interface Section {
  id: string;
  heading: string;
  count: number;
  /** Listed under the section before it in the contents. */
  parts?: Omit<Section, 'body'>[];
  body: () => Content;
}

const { HEADINGS } = words;
const CVE_TONES = { reopened: 'danger', open: 'warn', fixed: 'good', unknown: '' };

const count = (amount: number): SafeHtml => html`<span class="count">${withCommas(amount)}</span>`;
const about = (text: Content): Content =>
  text && html`<p class="mb-2 max-w-3xl text-sm/6 text-muted">${text}</p>`;
const subheading = ({ id, heading, count: amount }: Omit<Section, 'body'>): SafeHtml =>
  html`<h3 id="${id}" class="mt-8 border-b border-rule pb-1.5 text-lg">${heading} ${count(amount)}</h3>`;
const noMatch = (shown: unknown[], all: unknown[]): Content => about(words.hiddenSentence(shown, all));

const card = ({ change }: PlannedChange, { urls, overview }: Scene): SafeHtml =>
  entryCard(change, { urls, grouping: overview.grouping });

function cards(name: string, changes: PlannedChange[], first: number, scene: SectionScene): SafeHtml {
  const { id, items, more } = scene.lists.add(name, changes, first, (planned) => {
    const remark = words.remarkOn(planned);
    return html`<div>${remark && html`<p class="flag ${planned.keptIn ? 'danger' : 'good'} relative z-1 -mb-2.5 pt-3 normal-case">${remark}</p>`}${card(planned, scene)}</div>`;
  });
  return html`<div class="long-list" data-list="${id}">${items}</div>${more}`;
}

function actions(plan: Plan, scene: SectionScene): Section {
  const [shown, all] = [actionsAmong(plan.gained), actionsAmong(scene.whole.gained)];
  const { id, items, more } = scene.lists.add(
    HEADINGS.actions,
    shown,
    scene.isPreview ? 2 : 20,
    (planned, index) => {
      const { change, release } = planned;
      const startsLine = plan.path.length > 1 && lineOf(release) !== lineOf(shown[index - 1]?.release ?? '');
      return html`<li>${startsLine && html`<h3 class="eyebrow mt-5 border-b border-rule">For ${lineOf(release)}</h3>`}<div class="plan-action"><label><input type="checkbox" data-action="${change.id}" ${scene.checklist.isDone(change) && 'checked'}><span class="sr-only">Done: ${change.text.slice(0, 100)}</span></label>${card(planned, scene)}</div></li>`;
    },
  );
  const checklist = html`<div class="flex flex-wrap items-center justify-between gap-x-4 gap-y-1 text-sm text-muted"><p data-progress role="status"></p><button type="button" class="button" data-do="untick">Clear ticks</button></div>${noMatch(shown, all)}<ul class="${!scene.isPreview && 'long-list'}" data-list="${id}">${items}</ul>${!scene.isPreview && more}`;
  return {
    id: 'actions',
    heading: HEADINGS.actions,
    count: shown.length,
    body: () => (all.length > 0 ? checklist : about(words.NO_ACTIONS)),
  };
}

function security(plan: Plan, { urls, retarget }: Scene): Section {
  const { cves, reopensNone } = plan;
  const row = ({ id, title, severity, reason }: PlannedCve): SafeHtml =>
    html`<li><div>${link(urls.cve(id), id)} ${severityFlag(severity)}</div><div>${title && html`<p>${title}</p>`}<p class="text-sm/6 text-muted">${reason}</p></div></li>`;
  const groups = (): Content =>
    Object.entries(words.CVE_HEADINGS).map(([outcome, heading]) => {
      const members = cves.filter((cve) => cve.outcome === outcome);
      const tone = CVE_TONES[outcome as PlannedCve['outcome']];
      return (
        members.length > 0 &&
        html`<div data-outcome="${outcome}"><h3 class="status ${tone} mt-6 border-b border-rule pb-1.5 text-base">${heading} ${count(members.length)}</h3><ul class="plan-cves">${members.map(row)}</ul></div>`
      );
    });
  const none = cves.length === 0 && 'No CVE in the changelogs sets these releases apart. ';
  return {
    id: 'security',
    heading: HEADINGS.security,
    count: cves.length,
    body: () => [
      about([none, words.SECURITY_SCOPE]),
      about(
        reopensNone && [
          words.reopenedSentence(plan),
          ' ',
          planLink(retarget(reopensNone), `Plan to ${reopensNone}`),
        ],
      ),
      groups(),
    ],
  };
}

function lost(plan: Plan, scene: SectionScene): Section {
  const { keepsAll, unconfirmed } = plan;
  const body = (): Content => [
    about([
      words.lostSentence(plan),
      keepsAll && [' ', planLink(scene.retarget(keepsAll), `Plan to ${keepsAll}`)],
    ]),
    noMatch(plan.lost, scene.whole.lost),
    html`<div data-lost>${cards(HEADINGS.lost, plan.lost, 10, scene)}</div>`,
    unconfirmed.length > 0 && [
      subheading({ id: 'unconfirmed', heading: HEADINGS.unconfirmed, count: unconfirmed.length }),
      html`<div class="mt-2">${about(words.unconfirmedSentence(plan))}</div>`,
      cards(HEADINGS.unconfirmed, unconfirmed, 0, scene),
    ],
  ];
  return { id: 'lost', heading: HEADINGS.lost, count: plan.lost.length, body };
}

function gained(plan: Plan, scene: SectionScene): Section {
  const groups = groupByKind(plan.gained).map((group) => ({ ...group, count: group.changes.length }));
  const body = (): Content => [
    about(scene.whole.gained.length === 0 ? 'The notes list none.' : words.gainedSentence(plan)),
    noMatch(plan.gained, scene.whole.gained),
    groups.map((group) => [subheading(group), cards(group.heading, group.changes, 8, scene)]),
  ];
  return { id: 'gained', heading: HEADINGS.gained, count: plan.gained.length, parts: groups, body };
}

function alreadyHave(plan: Plan, scene: SectionScene): Section {
  const body = (): Content => [
    about(words.alreadyHaveSentence(plan)),
    noMatch(plan.alreadyHave, scene.whole.alreadyHave),
    cards(HEADINGS.alreadyHave, plan.alreadyHave, 3, scene),
  ];
  return { id: 'alreadyHave', heading: HEADINGS.alreadyHave, count: plan.alreadyHave.length, body };
}

function dependencies(plan: Plan, { lists, urls, whole }: SectionScene): Section {
  const version = (value: string | null, otherwise: string): SafeHtml =>
    value === null ? html`<td class="text-muted">${otherwise}</td>` : html`<td>${value}</td>`;
  const { id, items, more } = lists.add(
    HEADINGS.dependencies,
    plan.dependencies,
    15,
    ({ module, from, to }) =>
      html`<tr><th scope="row" class="font-normal">${link(urls.dependency(module), module)}</th>${version(from, 'added')}${version(to, 'removed')}</tr>`,
  );
  const body = (): Content => [
    about(words.dependenciesSentence(whole)),
    noMatch(plan.dependencies, whole.dependencies),
    plan.dependencies.length > 0 &&
      html`<table class="data-table table-fixed wrap-anywhere"><thead><tr><th scope="col" class="w-1/2">Module</th><th scope="col">From</th><th scope="col">To</th></tr></thead><tbody data-list="${id}">${items}</tbody></table>${more}`,
  ];
  return { id: 'dependencies', heading: HEADINGS.dependencies, count: plan.dependencies.length, body };
}

/** Everything below the summary, and its contents list. */
export function sectionsOf(plan: Plan, scene: SectionScene): { body: SafeHtml; contents: SafeHtml } {
  const sections = [
    actions(plan, scene),
    scene.overview.cves.length > 0 && security(plan, scene),
    plan.leavesPatches && lost(plan, scene),
    gained(plan, scene),
    scene.whole.alreadyHave.length > 0 && alreadyHave(plan, scene),
    plan.withoutDependencies !== null && dependencies(plan, scene),
  ].filter((section) => section !== false);
  const entry = (section: Omit<Section, 'body'>, indent = ''): SafeHtml =>
    html`<a href="#${section.id}" class="${indent}"><span>${section.heading}</span> ${count(section.count)}</a>`;
  return {
    body: html`${sections
      .slice(0, scene.isPreview ? 1 : undefined)
      .map(
        (section) =>
          html`<section class="section" id="${section.id}"><h2>${section.heading} ${count(section.count)}</h2>${section.body()}</section>`,
      )}`,
    contents: html`${sections.map((section) => [entry(section), section.parts?.map((part) => entry(part, 'pl-3'))])}`,
  };
}
