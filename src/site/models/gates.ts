import { cardOf, type Card } from '../../core/card';
import { groupBy, unique } from '../../core/collections';
import type { Gate, GateNote, GateStep } from '../../core/derive/gates/histories';
import { STAGES, type Stage } from '../../core/derive/gates/stages';
import { inSentence } from '../../core/names';
import { compareLines } from '../../core/version';
import { counted } from '../../core/words';

/** The notes of one release line on a history page. */
export interface StorySection {
  line: string;
  notes: { id: string | null; stages: Stage[]; card: Card }[];
}

export const stageName = (stage: Stage): string => inSentence(STAGES[stage]);

/** "1.33", "v1.31.1" for a step that a patch took, or "by 1.24". */
export const sinceOf = ({ line, version, by }: GateStep): string =>
  by ? `by ${line}` : version.endsWith('.0') ? line : version;

/** "On by default", "Locked on"; null where nothing tells. */
export function settingOf({ default: byDefault, locked }: GateStep): string | null {
  if (byDefault === null) return locked ? 'Locked' : null;
  return locked ? `Locked ${byDefault ? 'on' : 'off'}` : `${byDefault ? 'On' : 'Off'} by default`;
}

/** All its steps, those that are only known to hold by some line included. */
export const allSteps = ({ steps, sightings }: Gate): GateStep[] =>
  [...sightings, ...steps].sort((a, b) => compareLines(a.line, b.line));

/** The first step of each stage. */
export const firstSteps = (gate: Gate): GateStep[] =>
  [...groupBy(allSteps(gate), ({ stage }) => stage).values()].flatMap((steps) => steps.slice(0, 1));

/** The id of a note on a history page, which shows each change once. */
export const evidenceId = ({ change }: Pick<GateNote, 'change'>): string =>
  `${change.main.release.version}-${change.main.entry.anchor}`;

/** Where a gate last stood, in a sentence. */
export function standingOf(gate: Gate): string {
  const steps = allSteps(gate);
  const last = steps.at(-1);
  if (!last) return `Named in ${counted(gate.notes.length, 'note')}, and none tells its stage.`;
  const disputed = gate.disputes.find(({ stage }) => stage === 'removed');
  if (last.stage === 'removed')
    return `Removed in ${sinceOf(last)}${disputed ? `, or in ${disputed.line} by a note` : ''}.`;
  if (gate.record?.removed) return 'Removed, though its record does not say when.';
  const first = steps.findLast((step, at) => steps[at - 1]?.stage !== step.stage) ?? last;
  const setting = settingOf(last)?.toLowerCase();
  const stage = `${first.by ? '' : gate.record ? 'since ' : 'in '}${sinceOf(first)}`;
  const lead = gate.record ? STAGES[last.stage] : `Last stated to be ${stageName(last.stage)},`;
  return `${lead} ${stage}${setting ? `, and ${setting}` : ''}.`;
}

/** The notes of a story by line. Those that a timeline links to have an id. */
export function storySections(
  notes: Pick<GateNote, 'release' | 'entry' | 'change'>[],
  gates: Gate[],
  ownName?: string,
): StorySection[] {
  const steps = gates.flatMap((gate) => [...allSteps(gate), ...gate.disputes]);
  const citing = groupBy(steps, ({ note }) => note?.change ?? []);
  return Array.from(
    groupBy(notes, ({ release }) => release.line ?? release.version),
    ([line, own]) => ({
      line,
      notes: own.map((note) => {
        const told = citing.get(note.change) ?? [];
        return {
          id: told.length > 0 ? evidenceId(note) : null,
          stages: unique(told.flatMap((step) => ('by' in step ? [] : step.stage))),
          // A link to this very page would be noise.
          card: { ...cardOf(note.change, note), gates: note.entry.gates.filter((name) => name !== ownName) },
        };
      }),
    }),
  );
}
