// The parts of a plan that say what can go wrong.
import { removalsAmong, removalsByLine } from '../../core/derive/upgrade/events';
import {
  regressionsSentence,
  UNCONFIRMED_REGRESSIONS,
  unconfirmedRegressionsSentence,
} from '../../core/derive/upgrade/known-regressions';
import type { Plan } from '../../core/derive/upgrade/plan';
import type { PlannedCve } from '../../core/derive/upgrade/security';
import * as words from '../../core/derive/upgrade/wording';
import { html, link, type Content, type SafeHtml } from '../../view/html';
import { regressionList } from '../../view/regressions';
import { removalList } from '../../view/removals';
import { severityFlag } from '../../view/severity';
import { about, cards, count, noMatch, subheading, type Section, type SectionScene } from './section-parts';
import { planLink, type Scene } from './summary';

const { HEADINGS } = words;
const CVE_TONES = { reopened: 'danger', open: 'warn', fixed: 'good', unknown: '' };

/** With more removals than this, each step is folded. */
const MOST_UNFOLDED = 40;

export function removals(plan: Plan, { urls, whole }: SectionScene): Section {
  const [shown, steps] = [removalsAmong(plan.events), removalsByLine(plan.events)];
  const body = (): Content => [
    about(words.removalsSentence(whole)),
    noMatch(shown, removalsAmong(whole.events)),
    steps.map(
      ([line, events], index) =>
        html`<details class="fold" ${(index === 0 || shown.length <= MOST_UNFOLDED) && 'open'}><summary>In ${line} ${count(events.length)}</summary>${removalList(events, urls)}</details>`,
    ),
  ];
  return { id: 'removals', heading: HEADINGS.removals, count: shown.length, body };
}

export function regressions({ known, to }: Plan, { urls, retarget }: Scene): Section {
  const { fixesAll, unconfirmed } = known;
  const body = (): Content => [
    about([
      regressionsSentence(known, to.version),
      fixesAll && [' ', planLink(retarget(fixesAll), `Plan to ${fixesAll}`)],
    ]),
    fixesAll && regressionList(known.regressions, urls),
    unconfirmed.length > 0 &&
      html`<details class="fold mt-2"><summary>${UNCONFIRMED_REGRESSIONS} ${count(unconfirmed.length)}</summary><div class="mt-2">${about(unconfirmedRegressionsSentence(to.line))}</div>${regressionList(unconfirmed, urls)}</details>`,
  ];
  return { id: 'regressions', heading: HEADINGS.regressions, count: known.regressions.length, body };
}

export function security(plan: Plan, { urls, retarget }: Scene): Section {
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

export function lost(plan: Plan, scene: SectionScene): Section {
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
