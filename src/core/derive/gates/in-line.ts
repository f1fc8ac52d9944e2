import { memoize } from '../../collections';
import type { Book } from '../../model';
import { linesOf } from '../lines';
import { compareLines } from '../../version';
import { gatesOf, type Gate, type GateStep } from './histories';

export interface GateChange {
  gate: Gate;
  /** Null for a gate that is new, or whose earlier stage nothing tells. */
  before: GateStep | null;
  after: GateStep;
}

const lastBy = (steps: GateStep[], line: string): GateStep | null =>
  steps.findLast((step) => compareLines(step.line, line) <= 0) ?? null;

/** Where a gate stands in the newest release of a line, as far as is known. */
export function gateIn({ steps, sightings }: Gate, line: string): GateStep | null {
  const [step, sighting] = [lastBy(steps, line), lastBy(sightings, line)];
  return sighting && (!step || compareLines(sighting.line, step.line) > 0) ? sighting : step;
}

/** The gates that took a step after one line, up to and including another. */
export const gateChanges = (book: Book, from: string, to: string): GateChange[] =>
  gatesOf(book).flatMap((gate) => {
    const after = lastBy(gate.steps, to);
    return after && compareLines(after.line, from) > 0 ? { gate, before: gateIn(gate, from), after } : [];
  });

export interface GateInLine {
  gate: Gate;
  /** Null when notes name the gate and nothing tells its stage. */
  step: GateStep | null;
}

/** The gates of one release line. */
export interface LineGates {
  line: string;
  /** Those that it is known to have. */
  present: GateInLine[];
  /** Those with no record that only earlier lines' notes name. Nothing says whether they are gone. */
  lastSeen: GateInLine[];
  /** Those that took a step since the line before. */
  changes: GateChange[];
}

function presenceIn(gate: Gate, line: string): 'present' | 'lastSeen' | null {
  const step = gateIn(gate, line);
  if (step?.stage === 'removed') return null;
  if (gate.record) {
    // Some records say that a gate is gone, and not since when.
    const isGone = gate.record.removed && step === gate.steps.at(-1) && step?.line !== line;
    return step && !isGone ? 'present' : null;
  }
  const noted = gate.notes.flatMap(({ release }) => release.line ?? []);
  if (!noted.some((own) => compareLines(own, line) <= 0)) return null;
  return noted.some((own) => compareLines(own, line) >= 0) ? 'present' : 'lastSeen';
}

/** Every line from the first that has a gate, newest first. */
export const gateLinesOf = memoize((book: Book): LineGates[] => {
  const names = linesOf(book).map(({ name }) => name);
  return names
    .map((line, index): LineGates => {
      const own: LineGates = { line, present: [], lastSeen: [], changes: [] };
      for (const gate of gatesOf(book)) {
        const presence = presenceIn(gate, line);
        if (presence) own[presence].push({ gate, step: gateIn(gate, line) });
      }
      const before = names[index + 1];
      return { ...own, changes: before ? gateChanges(book, before, line) : [] };
    })
    .filter(({ present, lastSeen, changes }) => present.length + lastSeen.length + changes.length > 0);
});

/** The newest line in which any record has a gate take a step. Later ones may have come after the records. */
export const lastRecordedLine = memoize((book: Book): string | undefined =>
  gatesOf(book)
    .flatMap(({ record }) => record?.periods.at(-1)?.from.split('.', 2).join('.') ?? [])
    .sort(compareLines)
    .at(-1),
);
