import { dependencyTable } from '../../export/dependency-table';
import { escapeMarkdown } from '../../export/markdown';
import type { UsesReport } from '../../uses/check';
import type { NameEvent } from '../effects/event';
import { groupRemovals, remarksOn } from '../effects/wording';
import { actionsAmong, bumpsAmong, groupByKind, type PlannedChange } from './changes';
import { removalsAmong, removalsByLine } from './events';
import { filterPlan, isNarrowed, type PlanFilter } from './filter';
import {
  regressionsSentence,
  UNCONFIRMED_REGRESSIONS,
  unconfirmedRegressionsSentence,
} from './known-regressions';
import * as parts from './markdown-parts';
import { bullets, code, heading, sentence, WHOLE, type Blocks, type Mark } from './markdown-parts';
import type { Overview } from './overview';
import type { Plan } from './plan';
import * as words from './wording';

const { HEADINGS } = words;

export interface ExportOptions {
  filter: PlanFilter;
  /** By the id of the action's change. */
  marks?: ReadonlyMap<string, Mark>;
  uses?: UsesReport;
}

const notes = (changes: PlannedChange[]): string => bullets(changes.map((each) => parts.noteOf(each)));

/** A list with its heading and explanation, or nothing if it is empty. */
const listed = (
  level: number,
  title: string,
  changes: PlannedChange[],
  about: string | null = null,
): Blocks =>
  changes.length > 0 ? [heading(level, title, changes.length), sentence(about), notes(changes)] : [];

function removalOf(event: NameEvent): string {
  const { name, replacement, prs, record } = event;
  const facts = [
    ...remarksOn(event).map(sentence),
    ...parts.references(prs.slice(0, 1)),
    record && escapeMarkdown(`from ${record}`),
  ].filter(Boolean);
  const outcome = replacement
    ? ` → ${code(replacement)}`
    : event.newDefault
      ? `: now ${event.newDefault}`
      : '';
  return code(name) + outcome + (facts.length > 0 ? ` (${facts.join(', ')})` : '');
}

const removals = (plan: Plan, whole: Plan): Blocks => [
  heading(2, HEADINGS.removals, removalsAmong(plan.events).length),
  sentence(words.removalsSentence(whole)),
  ...removalsByLine(plan.events).flatMap(([line, events]) => [
    heading(3, `In ${line}`, events.length),
    bullets(
      groupRemovals(events).map((group) => `${group.heading}\n${bullets(group.events.map(removalOf))}`),
    ),
  ]),
];

function regressions({ known, to }: Plan): Blocks {
  const list = (all: typeof known.regressions): string =>
    bullets(all.map((each) => parts.regressionOf(each, WHOLE)));
  if (known.regressions.length + known.unconfirmed.length === 0) return [];
  return [
    heading(2, HEADINGS.regressions, known.regressions.length),
    sentence(regressionsSentence(known, to.version)),
    list(known.regressions),
    known.unconfirmed.length > 0 && heading(3, UNCONFIRMED_REGRESSIONS, known.unconfirmed.length),
    known.unconfirmed.length > 0 && sentence(unconfirmedRegressionsSentence(to.line)),
    list(known.unconfirmed),
  ];
}

function bumps(gained: PlannedChange[]): string | false {
  const all = bumpsAmong(gained);
  const references = all.flatMap(({ change }) => parts.references(change.prs.slice(0, 1), change.prUrls));
  return (
    all.length > 0 &&
    `And ${words.bumpsLabel(all.length)}${references.length > 0 ? `: ${references.join(', ')}` : ''}.`
  );
}

const components = ({ components: all }: Plan): Blocks =>
  all.length > 0
    ? [
        heading(2, HEADINGS.components, all.length),
        words.COMPONENTS_SCOPE,
        bullets(
          all.map(({ name, from, to }) => sentence(`${name}: ${from ?? 'unknown'} → ${to ?? 'unknown'}`)),
        ),
      ]
    : [];

const dependencies = (plan: Plan): Blocks => [
  heading(2, HEADINGS.dependencies, plan.dependencies.length),
  sentence(words.dependenciesSentence(plan)),
  plan.dependencies.length > 0 && dependencyTable(plan.dependencies),
];

/** The whole plan. Its summary is of everything; its lists are narrowed by the filter. */
export function planMarkdown(
  whole: Plan,
  overview: Overview,
  { filter, marks, uses }: ExportOptions,
): string {
  const plan = filterPlan(whole, filter);
  const actions = actionsAmong(plan.gained);
  const allActions = actionsAmong(whole.gained);
  return parts.joined([
    parts.title(plan, overview),
    ...(uses ? parts.findings(uses, WHOLE) : []),
    ...parts.summary(whole, overview),
    isNarrowed(filter) && `**Filtered.** ${sentence(words.filterSentence(filter, overview.grouping))}`,
    heading(2, HEADINGS.actions, actions.length),
    allActions.length === 0 && words.NO_ACTIONS,
    words.hiddenSentence(actions, allActions),
    bullets(actions.map((action) => parts.actionOf(action, marks?.get(action.change.id)))),
    ...removals(plan, whole),
    ...regressions(plan),
    ...(overview.cves.length > 0 ? parts.security(plan, WHOLE) : []),
    plan.leavesPatches && heading(2, HEADINGS.lost, plan.lost.length),
    plan.leavesPatches && sentence(words.lostSentence(plan)),
    words.hiddenSentence(plan.lost, whole.lost),
    notes(plan.lost),
    ...listed(3, HEADINGS.unconfirmed, plan.unconfirmed, words.unconfirmedSentence(plan)),
    heading(2, HEADINGS.gained, plan.gained.length),
    sentence(words.gainedSentence(plan)),
    ...groupByKind(plan.gained).flatMap((group) => listed(3, group.heading, group.changes)),
    bumps(plan.gained),
    ...listed(2, HEADINGS.fixedLater, plan.fixedLater, words.fixedLaterSentence(plan)),
    ...listed(2, HEADINGS.reverted, plan.reverted, words.revertedSentence(plan)),
    ...listed(2, HEADINGS.alreadyHave, plan.alreadyHave, words.alreadyHaveSentence(plan)),
    ...components(plan),
    ...(plan.withoutDependencies ? dependencies(plan) : []),
  ]);
}
