import type { Book } from '../../model';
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
