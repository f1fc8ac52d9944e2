// What `changebook show` says of a CVE, a gate, a proposal, or any other name that has a history.
import { unique } from '../collections';
import type { Appearance } from '../derive/changes';
import { distinctEvents, withoutTakenBack } from '../derive/effects/event';
import { nameHistoryOf } from '../derive/effects/history';
import { scopeOf, TYPE_NAMES } from '../derive/effects/wording';
import { gateNamed, type GateStep } from '../derive/gates/histories';
import { STAGES } from '../derive/gates/stages';
import { proposalsOf } from '../derive/proposals';
import { cvesOf } from '../derive/security/cves';
import { fixesOf, standingsOf, type Standing } from '../derive/security/fixes';
import { historyOf } from '../derive/upgrade/known-releases';
import type { Book } from '../model';
import { compareReleases } from '../version';
import { brief, firstPr, notesJson, notesTable, table, type Answer } from './answer';

const prsOf = (notes: Appearance[]): string[] => unique(notes.flatMap(({ entry }) => entry.prs));
const releasesOf = (notes: Appearance[]): string[] =>
  unique(notes.map(({ release }) => release.version)).reverse();

const STANDINGS = {
  fixed: 'has the fix',
  affected: 'affected',
  unaffected: 'not affected',
  unknown: 'unknown',
};

const standingRow = ({ lines, status, fixedIn }: Standing): string[] => [
  lines.length > 1 ? `${lines.at(-1)} to ${lines[0]}` : lines.join(),
  fixedIn ? `fixed in ${fixedIn}` : STANDINGS[status],
];

export function aboutCve(book: Book, id: string): Answer | undefined {
  const cve = cvesOf(book).find(({ facts }) => facts.id === id);
  if (!cve) return undefined;
  const { facts, citations, otherProducts } = cve;
  const { title, severity } = facts;
  const [fixedIn, standings] = [fixesOf(historyOf(book), facts), standingsOf(historyOf(book), facts)];
  const notes = citations.map(({ appearance }) => appearance);
  const prs = unique(citations.flatMap(({ fixes, change }) => (fixes ? change.prs : [])));
  const lines = standings.flatMap((each) =>
    each.lines.map((line) => ({ line, status: each.status, fixedIn: each.fixedIn })),
  );
  return {
    json: {
      type: 'cve',
      id,
      text: title,
      prs,
      releases: fixedIn,
      severity,
      fixedIn,
      lines,
      otherProducts,
      notes: notesJson(notes),
    },
    paragraphs: [
      `${id}${severity ? ` (${severity})` : ''}${title ? `: ${title}` : ''}`,
      otherProducts.length > 0 && `Its record is of another product: ${otherProducts.join(', ')}.`,
      table('By line', standings.map(standingRow)),
      notesTable('Notes', notes),
    ],
    page: (urls) => urls.cve(id),
  };
}

const stepRow = ({ line, stage, default: isOn, locked, source, by }: GateStep): string[] => [
  by ? `by ${line}` : line,
  STAGES[stage],
  [isOn !== null && (isOn ? 'on by default' : 'off by default'), locked && 'locked']
    .filter(Boolean)
    .join(', '),
  `from ${source === 'record' ? 'the record' : 'a note'}`,
];

const stepJson = ({ stage, line, default: isOn, locked, source }: GateStep): object => ({
  stage,
  line,
  default: isOn,
  locked,
  source,
});

export function aboutGate(book: Book, name: string): Answer | undefined {
  const gate = gateNamed(book, name) ?? gateNamed(book, name, 'kubeadm');
  if (!gate) return undefined;
  const { record, tool, steps, sightings, notes, disputes } = gate;
  const text = record?.text ?? null;
  const disputed = disputes.map(({ stage, line, note }) => [line, STAGES[stage], firstPr(note.entry.prs)]);
  return {
    json: {
      type: 'gate',
      id: gate.name,
      text,
      prs: prsOf(notes),
      releases: releasesOf(notes),
      tool,
      stages: steps.map(stepJson),
      notes: notesJson(notes),
    },
    paragraphs: [
      `${gate.name}, a feature gate${tool ? ` of ${tool}` : ''}`,
      text,
      table(
        'Stages',
        [...sightings, ...steps].sort((a, b) => compareReleases(a.version, b.version)).map(stepRow),
      ),
      table('Where the notes differ from the record', disputed),
      notesTable('Notes', notes),
    ],
    page: (urls) => urls.gate(gate.name),
  };
}

export function aboutProposal(book: Book, number: string): Answer | undefined {
  const proposal = proposalsOf(book).get(number);
  if (!proposal) return undefined;
  const { record, gates, notes } = proposal;
  const { title = null, sig = null, status = null, milestones: planned = [] } = record ?? {};
  const id = `KEP-${number}`;
  const gatesJson = gates.map(({ name, steps }) => ({ name, stages: steps.map(stepJson) }));
  return {
    json: {
      type: 'kep',
      id,
      text: title,
      prs: prsOf(notes),
      releases: releasesOf(notes),
      sig,
      status,
      planned,
      gates: gatesJson,
      notes: notesJson(notes),
    },
    paragraphs: [
      `${id}${title ? `: ${title}` : ''}${status ? ` (${status})` : ''}`,
      table(
        'As its authors planned',
        planned.map(({ stage, line }) => [line, STAGES[stage]]),
      ),
      ...gates.map(({ name, steps }) => table(`Its gate ${name}`, steps.map(stepRow))),
      notesTable('Notes', notes),
    ],
    page: (urls) => urls.kep(number),
  };
}

/** A flag, a metric, a field or an API version that was deprecated or removed. A flag's dashes may be left out. */
export function aboutName(book: Book, asked: string): Answer | undefined {
  const { events: all, notes } = nameHistoryOf(book);
  const events = distinctEvents(
    withoutTakenBack(all.filter(({ name }) => [asked, `--${asked}`].includes(name))),
  ).sort((a, b) => compareReleases(a.release, b.release));
  const [first] = events;
  if (!first) return undefined;
  const told = events.map(({ change, effect, release, prs, components, kinds, replacement, record }) => {
    return { effect, release, prs, components, kinds, replacement, record, text: change && notes[change] };
  });
  const rows = events.map((event) => [
    event.release,
    event.effect,
    scopeOf(event),
    firstPr(event.prs),
    event.change ? brief(notes[event.change] ?? '') : `From ${event.record}.`,
  ]);
  const [prs, releases] = [
    unique(events.flatMap((event) => event.prs)),
    unique(events.map(({ release }) => release)).reverse(),
  ];
  return {
    json: { type: first.type, id: first.name, text: null, prs, releases, events: told },
    paragraphs: [table(`${first.name} (${TYPE_NAMES[first.type][0]})`, rows)],
  };
}
