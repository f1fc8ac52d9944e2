import type { Gate, GateStep } from '../../core/derive/gates/histories';
import type { GateChange, GateInLine } from '../../core/derive/gates/in-line';
import { STAGES, type Stage } from '../../core/derive/gates/stages';
import type { Dispute } from '../../core/derive/gates/steps';
import { releaseName } from '../../core/names';
import type { Urls } from '../../core/urls';
import { compareLines } from '../../core/version';
import { counted } from '../../core/words';
import { entryCard } from '../../view/card';
import { html, link, type Content, type SafeHtml } from '../../view/html';
import {
  allSteps,
  evidenceId,
  firstSteps,
  settingOf,
  sinceOf,
  stageName,
  type StorySection,
} from '../models/gates';
import type { ProjectSite } from '../sites';

export const stageFlag = (stage: Stage): SafeHtml =>
  html`<span class="flag stage-${stage}">${STAGES[stage]}</span>`;

const stageStatus = (stage: Stage, after?: string): SafeHtml =>
  html`<span class="status stage-${stage}">${STAGES[stage]}${after && ` ${after}`}</span>`;

/** A tool's gate is the second part of its namesake's page. */
export const gateLink = (urls: Urls, { name, tool }: Gate): SafeHtml =>
  html`<a href="${urls.gate(name)}${tool && `#${tool}`}">${name}${tool && html` <small>${tool}</small>`}</a>`;

/** One stop of a timeline. An uncertain one, such as a plan, is drawn with a broken line. */
export const timelineStop = (stage: Stage, when: string, details: Content[], isCertain: boolean): SafeHtml =>
  html`<li class="stage-${stage}${!isCertain && ' uncertain'}">${stageFlag(stage)}<b>${when}</b>${details.map((detail) => detail && html`<small>${detail}</small>`)}</li>`;

function stepStop(step: GateStep): SafeHtml {
  const evidence =
    step.note && link(`#${evidenceId(step.note)}`, step.source === 'record' ? 'Record and note' : 'Note');
  return timelineStop(step.stage, sinceOf(step), [settingOf(step), evidence ?? 'Record'], !step.by);
}

function disputeText({ stage, line, note, recorded }: Dispute): SafeHtml {
  const record = recorded ? `the record has ${recorded}` : 'the record has no such stage';
  return html`<p>${link(`#${evidenceId(note)}`, 'A note')} says ${stageName(stage)} in ${line}, and ${record}.</p>`;
}

/** A gate's steps, each with its source, and under them where the sources disagree. */
export function gateTimeline(gate: Gate): Content {
  const steps = allSteps(gate);
  return [
    steps.length > 0 && html`<ol class="gate-timeline">${steps.map(stepStop)}</ol>`,
    gate.disputes.length > 0 &&
      html`<div class="notice warn text-sm">${gate.disputes.map(disputeText)}</div>`,
  ];
}

/** Notes under their lines, with the stages that they announce. */
export function story(
  { book, urls }: ProjectSite,
  sections: StorySection[],
  level: 'h2' | 'h3',
  idPrefix = 'line',
): Content {
  const options = { urls, grouping: book.project.grouping };
  return sections.map(({ line, notes }) => {
    const name = releaseName(line);
    const cards = notes.map(({ id, stages, card }) =>
      id
        ? html`<div class="evidence" id="${id}">${stages.length > 0 && html`<p>${stages.map(stageFlag)}</p>`}${entryCard(card, options)}</div>`
        : entryCard(card, options),
    );
    return html`<section class="section story" id="${idPrefix}-${line}">${level === 'h2' ? html`<h2>${name}</h2>` : html`<h3>${name}</h3>`}${cards}</section>`;
  });
}

/** A gate on the list of all, with the first line of each stage. */
export const gateItem = (urls: Urls, gate: Gate): SafeHtml =>
  html`<li data-row>${gateLink(urls, gate)}${firstSteps(gate).map((step) => stageStatus(step.stage, sinceOf(step)))}<small>${gate.notes.length > 0 && counted(gate.notes.length, 'note')}</small></li>`;

const NOT_STATED = html`<span class="text-muted">Not stated</span>`;

const sourceOf = ({ source }: GateStep): Content => source === 'note' && html` <small>by a note</small>`;

const state = (step: GateStep): SafeHtml =>
  html`${stageStatus(step.stage)}${settingOf(step) && html` <small>${settingOf(step)}</small>`}`;

export const changeRow = (urls: Urls, { gate, before, after }: GateChange): SafeHtml =>
  html`<tr data-row><th scope="row">${gateLink(urls, gate)}</th><td>${before ? state(before) : gate.record ? html`<span class="text-muted">New</span>` : NOT_STATED}</td><td>${state(after)}${sourceOf(after)}</td></tr>`;

/** A note may tell of a removal that the record puts later. */
function earlyRemoval({ disputes }: Gate, line: string): Content {
  const removal = disputes.find((each) => each.stage === 'removed' && compareLines(each.line, line) <= 0);
  return removal && html`<small class="block">A note says removed in ${removal.line}</small>`;
}

export const presenceRow = (urls: Urls, { gate, step }: GateInLine, line: string): SafeHtml =>
  html`<tr data-row><th scope="row">${gateLink(urls, gate)}</th><td>${step ? stageStatus(step.stage) : NOT_STATED}${earlyRemoval(gate, line)}</td><td>${(step && settingOf(step)) ?? NOT_STATED}</td><td>${step && [sinceOf(step), sourceOf(step)]}</td></tr>`;
