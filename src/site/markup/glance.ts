// The panel that a release or a digest opens with: one line for each thing that matters, which unfolds.
import { groupBy, unique } from '../../core/collections';
import type { Appearance } from '../../core/derive/changes';
import { isRemoval, NAME_TYPES } from '../../core/derive/effects/effect';
import { TYPE_NAMES } from '../../core/derive/effects/wording';
import type { OpenCve } from '../../core/derive/security/by-release';
import { regressionsSentence } from '../../core/derive/upgrade/known-regressions';
import { prName } from '../../core/names';
import type { Urls } from '../../core/urls';
import { counted, excerpt, listed } from '../../core/words';
import { withQuietActionLabels } from '../../view/action-label';
import { html, link, type Content, type SafeHtml } from '../../view/html';
import { regressionList } from '../../view/regressions';
import { removalList } from '../../view/removals';
import { severityFlag } from '../../view/severity';
import type { Glance } from '../models/glance';

interface Row {
  title: string;
  tone: 'warn' | 'danger' | 'good' | 'info' | '';
  /** The figures, in a few words. */
  lead: string;
  /** Names, as many as fit on the line. */
  examples?: string[];
  body: Content;
}

const ACTIONS = 'Action required';
const MOST_EXAMPLES = 6;
const FEW_NOTES = 5;
const MOST_NOTES = 12;
const NOTE_LENGTH = 150;

const STAGE_HEADINGS = [
  ['ga', 'to GA', 'GA'],
  ['beta', 'to beta', 'Beta'],
  ['alpha', 'new in alpha', 'New in alpha'],
] as const;

const textOf = ({ entry }: Appearance): string =>
  excerpt(withQuietActionLabels(entry.text.slice(0, NOTE_LENGTH * 3), 'Action:'), NOTE_LENGTH);

function noteList(notes: Appearance[], urls: Urls): SafeHtml {
  const item = (note: Appearance): SafeHtml => {
    const { anchor, prs } = note.entry;
    return html`<li>${textOf(note)} ${link(urls.entry(note.release.version, anchor), prs[0] ? prName(prs[0]) : 'Read')}</li>`;
  };
  const rest = notes.length - MOST_NOTES;
  return html`<ul class="glance-notes">${notes.slice(0, MOST_NOTES).map(item)}${rest > 0 && html`<li class="text-muted">And ${rest} more, below.</li>`}</ul>`;
}

const actionsRow = ({ actions }: Glance, urls: Urls): Row | false =>
  actions.length > 0 && {
    title: ACTIONS,
    tone: 'warn',
    lead: `${counted(actions.length, 'note')} to read before you upgrade`,
    body: noteList(actions, urls),
  };

const securityRow = ({ security, fixedCves }: Glance, urls: Urls): Row | false =>
  security.length > 0 && {
    title: 'Security',
    tone: 'info',
    lead:
      fixedCves.length > 0 ? `Fixes ${counted(fixedCves.length, 'CVE')}` : counted(security.length, 'note'),
    examples: fixedCves,
    body: noteList(security, urls),
  };

function removalsRow({ removals }: Glance, urls: Urls): Row | false {
  const removed = groupBy(removals.filter(isRemoval), ({ type }) => type);
  const defaults = removals.filter(({ ofDefault }) => ofDefault).length;
  const figures = NAME_TYPES.flatMap((type) => {
    const count = removed.get(type)?.length;
    const [one, many] = type === 'code' && removed.size === 1 ? ['name', 'names'] : TYPE_NAMES[type];
    return count ? counted(count, one, many) : [];
  });
  const changed = defaults > 0 && counted(defaults, 'changed default');
  return (
    removals.length > 0 && {
      title: figures.length > 0 ? 'Removals' : 'Defaults',
      tone: 'warn',
      lead: [listed(figures).join(''), changed].filter(Boolean).join('; '),
      examples: unique(NAME_TYPES.flatMap((type) => removed.get(type) ?? []).concat(removals)).map(
        ({ name }) => name,
      ),
      body: removalList(removals, urls),
    }
  );
}

function graduationsRow({ graduations }: Glance, urls: Urls): Row | false {
  const byStage = groupBy(graduations, ({ step }) => step.stage);
  const stages = STAGE_HEADINGS.flatMap(([stage, words, heading]) => {
    const gates = byStage.get(stage)?.map(({ gate }) => gate);
    return gates ? { words, heading, gates } : [];
  });
  return (
    stages.length > 0 && {
      title: 'Graduations',
      tone: 'good',
      lead: stages
        .map(
          ({ words, gates }, index) => `${index > 0 ? gates.length : counted(gates.length, 'gate')} ${words}`,
        )
        .join(', '),
      examples: stages.flatMap(({ gates, heading }) =>
        gates.map((gate, index) => (index > 0 || stages.length === 1 ? gate : `${heading}: ${gate}`)),
      ),
      body: html`<dl class="glance-groups">${stages.map(
        ({ heading, gates }) =>
          html`<dt>${heading}</dt><dd class="names">${gates.map((gate) => [link(urls.gate(gate), gate), ' '])}</dd>`,
      )}</dl>`,
    }
  );
}

function regressionsRow({ regressions: known }: Glance, urls: Urls): Row | false {
  if (!known?.fixesAll) return false;
  const { regressions, fixesAll, version } = known;
  const fixes = unique(regressions.map(({ fixedIn }) => fixedIn));
  return {
    title: 'Known regressions',
    tone: 'danger',
    lead: `${regressions.length}, fixed in ${fixes.length > 2 ? `${fixes[0]} to ${fixes.at(-1)}` : fixes.join(' and ')}`,
    body: [
      html`<p>${regressionsSentence(known, version)} ${link(urls.upgrade({ from: version, to: fixesAll }), 'Plan that upgrade')}</p>`,
      regressionList(regressions, urls),
    ],
  };
}

/** A note's fix does not say since when there was anything to fix, so those CVEs are counted apart. */
function openCvesRow({ openCves = [] }: Glance, urls: Urls): Row | false {
  const byNote = openCves.filter(({ exposure }) => exposure.basis === 'note').length;
  const stated = openCves.length - byNote;
  const item = ({ cve: { facts }, exposure: { fixedIn, basis } }: OpenCve): SafeHtml => {
    const fix = fixedIn
      ? `${basis === 'note' ? 'A note fixes it' : 'Fixed'} in ${fixedIn}`
      : 'No fix is listed for this line';
    const title = facts.title && excerpt(facts.title.replaceAll('`', ''), NOTE_LENGTH);
    return html`<dt>${link(urls.cve(facts.id), facts.id)}</dt><dd>${title} ${severityFlag(facts.severity)} <small class="whitespace-nowrap">${fix}</small></dd>`;
  };
  return (
    openCves.length > 0 && {
      title: 'Known CVEs',
      tone: 'danger',
      lead: [
        stated > 0 && `Affected by ${stated}`,
        byNote > 0 && `${byNote}${stated > 0 ? ' more' : ''} fixed later`,
      ]
        .filter(Boolean)
        .join('; '),
      examples: openCves.map(({ cve }) => cve.facts.id),
      body: html`<dl class="glance-groups" data-open-cves>${openCves.map(item)}</dl>`,
    }
  );
}

const contributorsRow = ({ contributors = [] }: Glance, urls: Urls): Row | false =>
  contributors.length > 0 && {
    title: 'Contributors',
    tone: '',
    lead: counted(contributors.length, 'author'),
    examples: contributors.map(({ name }) => `@${name}`),
    body: html`<p class="names">${contributors.map(
      ({ name, changes }) =>
        html`<a href="${urls.search({ author: name })}">@${name}${changes > 1 && html` <span class="count">${changes}</span>`}</a> `,
    )}</p>`,
  };

function rowMarkup({ title, tone, lead, examples = [], body }: Row, isCopied: boolean): SafeHtml {
  const names = unique(examples);
  const shown = names.slice(0, MOST_EXAMPLES).join(', ') + (names.length > MOST_EXAMPLES ? '…' : '');
  const whole = isCopied && html` data-text="${lead}${names.length > 0 && ` (${names.join(', ')})`}"`;
  return html`<details${whole}><summary><span class="status ${tone}">${title}</span> <span class="gist">${lead} ${shown && html`<span>${shown}</span>`}</span></summary><div>${body}</div></details>`;
}

/** With only a few notes, all are on the first screen, and the panel tells only what they do not. */
export function glancePanel(glance: Glance, urls: Urls, notes: number): Content {
  const rows = [
    ...(notes <= FEW_NOTES ? [] : [actionsRow, securityRow]),
    removalsRow,
    graduationsRow,
    regressionsRow,
    openCvesRow,
    contributorsRow,
  ].flatMap((rowOf) => rowOf(glance, urls) || []);
  // The notes that need action come first in any case, so alone they need no summary.
  if (rows.every(({ title }) => title === ACTIONS)) return null;
  // A digest's Copy Markdown reads each row from the page.
  const isCopied = glance.contributors !== undefined;
  return html`<section class="glance" aria-label="At a glance">${rows.map((row) => rowMarkup(row, isCopied))}</section>`;
}
