import { dependencyTable } from '../../export/dependency-table';
import { escapeMarkdown, htmlToMarkdown, listItem, markdownLink } from '../../export/markdown';
import { prName } from '../../names';
import { withCommas } from '../../words';
import { actionsAmong, groupByKind, type PlannedChange } from './changes';
import { filterPlan, isFiltering, type Filter } from './filter';
import type { Overview } from './overview';
import type { Plan } from './plan';
import * as words from './wording';

/** Paragraphs, lists and headings. What is empty is left out. */
type Blocks = (string | false | null)[];

const { HEADINGS } = words;

const bullets = (items: (string | null)[]): string =>
  items.flatMap((item) => (item ? listItem(item) : [])).join('\n');
const heading = (level: number, title: string, count: number): string =>
  `${'#'.repeat(level)} ${title} (${withCommas(count)})`;
const sentence = (text: string | null): string | null => text && escapeMarkdown(text);

function noteOf(planned: PlannedChange): string {
  const { prs, prUrls, html, topic } = planned.change;
  const references = prs.map((pr) => {
    const label = prName(escapeMarkdown(pr));
    return Object.hasOwn(prUrls, pr) && prUrls[pr] ? markdownLink(label, prUrls[pr]) : label;
  });
  const facts = [topic, planned.release, words.remarkOn(planned)].flatMap((fact) => sentence(fact) ?? []);
  return htmlToMarkdown(html, `(${[...references, ...facts].join(', ')})`);
}

const notes = (changes: PlannedChange[]): string => bullets(changes.map(noteOf));

function summary(plan: Plan, overview: Overview): Blocks {
  const counts = words.countsOf(plan, overview).map(({ count, label }) => `${withCommas(count)} ${label}`);
  const facts = [
    words.supportSentence(plan),
    words.newerPatchSentence(plan),
    ...plan.notices.map(({ text }) => text),
  ];
  return [
    '## Summary',
    `${counts.join(', ')}.`,
    bullets([...facts, ...plan.cautions.map(words.cautionSentence)].map(sentence)),
    plan.path.length > 0 && '### Path',
    sentence(words.pathSentence(plan, overview)),
    plan.path
      .map((step, index) => `${index + 1}. ${sentence(step.release.version)}: ${words.stepSentence(step)}`)
      .join('\n'),
  ];
}

function security(plan: Plan): Blocks {
  const groups = Object.entries(words.CVE_HEADINGS).flatMap(([outcome, title]): Blocks => {
    const items = plan.cves
      .filter((cve) => cve.outcome === outcome)
      .map((cve) => {
        const rest = `${cve.severity ? ` (${cve.severity})` : ''}: ${cve.title ? `${cve.title}. ` : ''}${cve.reason}`;
        return escapeMarkdown(cve.id + rest);
      });
    return [items.length > 0 && heading(3, title, items.length), bullets(items)];
  });
  return [`## ${HEADINGS.security}`, words.SECURITY_SCOPE, sentence(words.reopenedSentence(plan)), ...groups];
}

/** A list with its heading and explanation, or nothing if it is empty. */
const listed = (
  level: number,
  title: string,
  changes: PlannedChange[],
  about: string | null = null,
): Blocks =>
  changes.length > 0 ? [heading(level, title, changes.length), sentence(about), notes(changes)] : [];

function dependencies(plan: Plan): Blocks {
  return [
    heading(2, HEADINGS.dependencies, plan.dependencies.length),
    sentence(words.dependenciesSentence(plan)),
    plan.dependencies.length > 0 && dependencyTable(plan.dependencies),
  ];
}

/**
 * The plan for a ticket. The summary is of the whole plan; the lists are narrowed by the filter.
 * `done` holds the ids of the actions to tick.
 */
export function planMarkdown(
  whole: Plan,
  overview: Overview,
  filter: Filter,
  done: ReadonlySet<string> = new Set(),
): string {
  const plan = filterPlan(whole, filter);
  const actions = actionsAmong(plan.gained);
  const allActions = actionsAmong(whole.gained);
  const groups = groupByKind(plan.gained);
  const blocks: Blocks = [
    `# ${escapeMarkdown(`Upgrading ${overview.title} from ${plan.from.version} to ${plan.to.version}`)}`,
    ...summary(whole, overview),
    isFiltering(filter) && `**Filtered.** ${sentence(words.filterSentence(filter, overview.grouping))}`,
    heading(2, HEADINGS.actions, actions.length),
    allActions.length === 0 && words.NO_ACTIONS,
    words.hiddenSentence(actions, allActions),
    bullets(actions.map((action) => `[${done.has(action.change.id) ? 'x' : ' '}] ${noteOf(action)}`)),
    ...(overview.cves.length > 0 ? security(plan) : []),
    plan.leavesPatches && heading(2, HEADINGS.lost, plan.lost.length),
    plan.leavesPatches && sentence(words.lostSentence(plan)),
    words.hiddenSentence(plan.lost, whole.lost),
    notes(plan.lost),
    ...listed(3, HEADINGS.unconfirmed, plan.unconfirmed, words.unconfirmedSentence(plan)),
    heading(2, HEADINGS.gained, plan.gained.length),
    sentence(words.gainedSentence(plan)),
    ...groups.flatMap((group) => listed(3, group.heading, group.changes)),
    ...listed(2, HEADINGS.alreadyHave, plan.alreadyHave, words.alreadyHaveSentence(plan)),
    ...(plan.withoutDependencies ? dependencies(plan) : []),
  ];
  return blocks.filter(Boolean).join('\n\n');
}
