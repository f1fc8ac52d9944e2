// The sections that the whole plan and the short one share.
import { htmlToMarkdown } from '../../export/html-to-markdown';
import { escapeMarkdown, listItem, markdownLink } from '../../export/markdown';
import { prName } from '../../names';
import type { UsesReport } from '../../uses/check';
import type { Finding, TimedEvent } from '../../uses/findings';
import * as usesWords from '../../uses/wording';
import { excerpt, withCommas } from '../../words';
import type { PlannedChange } from './changes';
import { originOf, regressionsSentence, type Regression } from './known-regressions';
import type { Overview } from './overview';
import type { Plan } from './plan';
import type { PlannedCve } from './security';
import * as words from './wording';

/** Paragraphs, lists and headings. What is empty is left out. */
export type Blocks = (string | false | null | undefined)[];

/** What the reader has said of an action. */
export type Mark = 'done' | 'not-applicable';

export const joined = (blocks: Blocks): string => blocks.filter(Boolean).join('\n\n');
export const bullets = (items: Blocks): string =>
  items.flatMap((item) => (item ? listItem(item) : [])).join('\n');
export const heading = (level: number, title: string, count: number): string =>
  `${'#'.repeat(level)} ${title} (${withCommas(count)})`;
export const sentence = (text: string | null): string | null => text && escapeMarkdown(text);

/** A name or a path as code. A backtick or a line end in it would end the span. */
export const code = (text: string): string => `\`${text.replace(/[`\n\r]/g, "'")}\``;

export const references = (prs: string[], urls: Record<string, string> = {}): string[] =>
  prs.map((pr) => {
    const label = prName(escapeMarkdown(pr));
    return Object.hasOwn(urls, pr) && urls[pr] ? markdownLink(label, urls[pr]) : label;
  });

const cut = (text: string, most: number): string => escapeMarkdown(excerpt(text, most));

export function noteOf(planned: PlannedChange, most = Infinity): string {
  const { prs, prUrls, html, text, topic } = planned.change;
  const facts = [topic, planned.release, words.remarkOn(planned)].flatMap((fact) => sentence(fact) ?? []);
  const credit = `(${[...references(prs, prUrls), ...facts].join(', ')})`;
  return text.length > most ? `${cut(text, most)} ${credit}` : htmlToMarkdown(html, credit);
}

export const actionOf = (planned: PlannedChange, mark: Mark | undefined, most?: number): string =>
  `[${mark ? 'x' : ' '}] ${mark === 'not-applicable' ? '**Not applicable.** ' : ''}${noteOf(planned, most)}`;

export const title = ({ from, to }: Plan, overview: Overview): string =>
  `# ${escapeMarkdown(`Upgrading ${overview.title} from ${from.version} to ${to.version}`)}`;

export function summary(plan: Plan, overview: Overview): Blocks {
  const counts = words.countsOf(plan, overview).map(({ count, label }) => `${withCommas(count)} ${label}`);
  const facts = [
    words.supportSentence(plan),
    words.newerPatchSentence(plan),
    plan.known.fixesAll && regressionsSentence(plan.known, plan.to.version),
    ...plan.notices.map(({ text }) => text),
  ];
  return [
    '## Summary',
    `${counts.join(', ')}.`,
    bullets([...facts, ...plan.cautions.map(words.cautionSentence)].map((fact) => fact && cut(fact, 1000))),
    plan.path.length > 0 && '### Path',
    sentence(words.pathSentence(plan, overview)),
    plan.path
      .map((step, index) => `${index + 1}. ${sentence(step.release.version)}: ${words.stepSentence(step)}`)
      .join('\n'),
  ];
}

/** How much of each list a section gives. */
export interface Room {
  items: number;
  /** Characters of a note. */
  text: number;
  places: number;
}

export const WHOLE: Room = { items: Infinity, text: Infinity, places: 20 };

/** A list that says how many items it leaves out. */
export const someOf = <T>(items: T[], { items: most }: Room, render: (item: T) => string): string =>
  bullets([
    ...items.slice(0, most).map(render),
    items.length > most && `…and ${withCommas(items.length - most)} more.`,
  ]);

export function security(plan: Plan, room: Room): Blocks {
  const line = ({ id, severity, title: name, reason }: PlannedCve): string =>
    cut(`${id}${severity ? ` (${severity})` : ''}: ${name ? `${name}. ` : ''}${reason}`, room.text);
  const groups = Object.entries(words.CVE_HEADINGS).flatMap(([outcome, name]): Blocks => {
    const cves = plan.cves.filter((cve) => cve.outcome === outcome);
    return [cves.length > 0 && heading(3, name, cves.length), someOf(cves, room, line)];
  });
  return [
    `## ${words.HEADINGS.security}`,
    words.SECURITY_SCOPE,
    sentence(words.reopenedSentence(plan)),
    ...groups,
  ];
}

export const regressionOf = (regression: Regression, room: Room): string =>
  `**Fixed in ${escapeMarkdown(regression.fixedIn)}.** ${cut(regression.text, room.text)} (${[...references(regression.prs.slice(0, 1)), originOf(regression)].join(', ')})`;

function findingOf(finding: Finding, room: Room): string {
  const { name, places, events, also } = finding;
  const shown = places.slice(0, room.places).map(({ file, line }) => code(`${file}:${line}`));
  const more = places.length > room.places ? ` and ${withCommas(places.length - room.places)} more` : '';
  const source = ({ text, record, release, prs }: TimedEvent): string =>
    text === undefined
      ? escapeMarkdown(`From ${record}.`)
      : `${cut(text, Math.min(room.text, 600))} (${[...references(prs.slice(0, 1)), escapeMarkdown(release)].join(', ')})`;
  const told = [...events, ...also];
  const facts = [usesWords.fateOf(finding), usesWords.remedyOf(finding)].filter(Boolean).join(' ');
  return [
    `${code(name)} (${escapeMarkdown(usesWords.whatItIs(finding))}) at ${shown.join(', ')}${more}. ${escapeMarkdown(facts)}`,
    someOf(told, { ...room, items: Math.min(room.places, 3) }, source),
  ].join('\n');
}

export function findings(uses: UsesReport, room: Room): Blocks {
  return [
    heading(2, usesWords.USES_HEADING, uses.findings.length),
    escapeMarkdown(usesWords.scopeSentences(uses).join(' ')),
    ...usesWords
      .groupFindings(uses)
      .flatMap((group) => [
        heading(3, group.heading, group.findings.length),
        someOf(group.findings, room, (each) => findingOf(each, room)),
      ]),
    uses.problems.length > 0 && heading(3, usesWords.PROBLEMS_HEADING, uses.problems.length),
    someOf(
      uses.problems,
      room,
      ({ file, line, message }) => `${code(`${file}:${line}`)}: ${escapeMarkdown(message)}`,
    ),
  ];
}
