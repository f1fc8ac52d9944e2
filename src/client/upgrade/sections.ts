import { actionsAmong, bumpsAmong, groupByKind } from '../../core/derive/upgrade/changes';
import type { Plan } from '../../core/derive/upgrade/plan';
import * as words from '../../core/derive/upgrade/wording';
import { lineOf } from '../../core/version';
import { html, link, type Content, type SafeHtml } from '../../view/html';
import { actionRow, checklistBar } from './checklist-view';
import { lost, regressions, removals, security } from './risk-sections';
import {
  about,
  card,
  cards,
  count,
  noMatch,
  subheading,
  type Heading,
  type Section,
  type SectionScene,
} from './section-parts';

const { HEADINGS } = words;

function actions(plan: Plan, scene: SectionScene): Section {
  const [shown, all] = [actionsAmong(plan.gained), actionsAmong(scene.whole.gained)];
  const { id, items, more } = scene.lists.add(
    HEADINGS.actions,
    shown,
    scene.isPreview ? 2 : 20,
    (planned, index) => {
      const line = lineOf(planned.release);
      const startsLine = plan.path.length > 1 && line !== lineOf(shown[index - 1]?.release ?? '');
      return html`<li>${startsLine && html`<h3 class="eyebrow mt-3 border-b border-rule">For ${line}</h3>`}${actionRow(planned.change, card(planned, scene))}</li>`;
    },
  );
  const checklist = html`${checklistBar()}${noMatch(shown, all)}<ul class="${!scene.isPreview && 'long-list'}" data-list="${id}">${items}</ul>${!scene.isPreview && more}`;
  return {
    id: 'actions',
    heading: HEADINGS.actions,
    count: shown.length,
    body: () => (all.length > 0 ? checklist : about(words.NO_ACTIONS)),
  };
}

function gained(plan: Plan, scene: SectionScene): Section {
  // The first screen shows no count but that of the actions, so it need not wait for the sorting.
  const sorted = scene.isPreview ? [] : groupByKind(plan.gained);
  const groups = sorted.map((group) => ({ ...group, count: group.changes.length }));
  function body(): Content {
    const bumps = bumpsAmong(plan.gained);
    const label = words.bumpsLabel(bumps.length);
    return [
      about(scene.whole.gained.length === 0 ? 'The notes list none.' : words.gainedSentence(plan)),
      noMatch(plan.gained, scene.whole.gained),
      groups.map((group) => [subheading(group), cards(group.heading, group.changes, 8, scene)]),
      bumps.length > 0 &&
        html`<details class="fold mt-6" data-bumps><summary>${label}</summary>${cards(label, bumps, 20, scene)}</details>`,
    ];
  }
  return { id: 'gained', heading: HEADINGS.gained, count: plan.gained.length, parts: groups, body };
}

const PLAIN_LISTS = {
  fixedLater: { sentence: words.fixedLaterSentence, first: 5 },
  reverted: { sentence: words.revertedSentence, first: 3 },
  alreadyHave: { sentence: words.alreadyHaveSentence, first: 3 },
};

/** A list of changes under one sentence, unless the whole plan has none. */
function plainList(id: keyof typeof PLAIN_LISTS, plan: Plan, scene: SectionScene): Section | false {
  const { sentence, first } = PLAIN_LISTS[id];
  const body = (): Content => [
    about(sentence(plan)),
    noMatch(plan[id], scene.whole[id]),
    cards(HEADINGS[id], plan[id], first, scene),
  ];
  return scene.whole[id].length > 0 && { id, heading: HEADINGS[id], count: plan[id].length, body };
}

const version = (value: string | null, otherwise: string): SafeHtml =>
  value === null ? html`<td class="text-muted">${otherwise}</td>` : html`<td>${value}</td>`;

const versionTable = (name: string, body: SafeHtml): SafeHtml =>
  html`<table class="data-table table-fixed wrap-anywhere"><thead><tr><th scope="col" class="w-1/2">${name}</th><th scope="col">From</th><th scope="col">To</th></tr></thead>${body}</table>`;

function components({ components: all }: Plan): Section {
  const rows = all.map(
    ({ name, from, to }) =>
      html`<tr><th scope="row">${name}</th>${version(from, 'unknown')}${version(to, 'unknown')}</tr>`,
  );
  const body = (): Content => [
    about(words.COMPONENTS_SCOPE),
    versionTable('Component', html`<tbody>${rows}</tbody>`),
  ];
  return { id: 'components', heading: HEADINGS.components, count: all.length, body };
}

function dependencies(plan: Plan, { lists, urls, whole }: SectionScene): Section {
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
    plan.dependencies.length > 0 && [
      versionTable('Module', html`<tbody data-list="${id}">${items}</tbody>`),
      more,
    ],
  ];
  return { id: 'dependencies', heading: HEADINGS.dependencies, count: plan.dependencies.length, body };
}

/** Everything below the summary, and its contents list. */
export function sectionsOf(plan: Plan, scene: SectionScene): { body: SafeHtml; contents: SafeHtml } {
  const { regressions: inLine, unconfirmed } = plan.known;
  // A release to itself still has regressions and later fixes, which is what someone on call asks for.
  const moves = plan.path.length > 0;
  const sections = [
    moves && actions(plan, scene),
    moves && removals(plan, scene),
    inLine.length + unconfirmed.length > 0 && regressions(plan, scene),
    moves && scene.overview.cves.length > 0 && security(plan, scene),
    plan.leavesPatches && lost(plan, scene),
    moves && gained(plan, scene),
    plainList('fixedLater', plan, scene),
    plainList('reverted', plan, scene),
    plainList('alreadyHave', plan, scene),
    plan.components.length > 0 && components(plan),
    plan.withoutDependencies !== null && dependencies(plan, scene),
  ].filter((section) => section !== false);
  const entry = (section: Heading, indent = ''): SafeHtml =>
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
