import { groupBy, memoize, unique } from '../../core/collections';
import { gatesOf, type GateHistory, type GateNote, type Milestone } from '../../core/derive/gates/histories';
import { STAGES, type Stage } from '../../core/derive/gates/stages';
import { linesOf } from '../../core/derive/lines';
import type { Book } from '../../core/model';

/** A release line on a gate's timeline; `line` is null for a stretch of lines that is left out. */
export interface Stop {
  line: string | null;
  notes: number;
  milestones: Milestone[];
}

/** More quiet lines than this between two notes are drawn as one break. */
const MOST_QUIET_LINES = 4;

const lineNamesOf = memoize((book: Book): string[] =>
  linesOf(book)
    .map(({ name }) => name)
    .reverse(),
);

export const evidenceId = ({ release, entry }: GateNote): string => `${release.version}-${entry.anchor}`;

/** From the first line that names the gate to the last. */
export function stopsOf(book: Book, { notes, milestones }: GateHistory): Stop[] {
  const names = lineNamesOf(book);
  const noted = [...groupBy(notes, ({ release }) => release.line ?? [])];
  return noted.flatMap(([line, own], at) => {
    const [previous = line] = noted[at - 1] ?? [];
    const quiet = names.slice(names.indexOf(previous) + 1, names.indexOf(line));
    return [
      ...(quiet.length > MOST_QUIET_LINES ? [null] : quiet).map((name) => ({
        line: name,
        notes: 0,
        milestones: [],
      })),
      { line, notes: own.length, milestones: milestones.filter(({ note }) => note.release.line === line) },
    ];
  });
}

/** Each stage that the gate reached, with the lines in which it did. */
export function stageLines({ milestones }: GateHistory): { stage: Stage; label: string }[] {
  const byStage = groupBy(milestones, ({ stage }) => stage);
  return (Object.keys(STAGES) as Stage[]).flatMap((stage) => {
    const lines = unique(byStage.get(stage)?.map(({ note }) => note.release.line) ?? []);
    return lines.length > 0 ? { stage, label: `${STAGES[stage]} ${lines.join(', ')}` } : [];
  });
}

/** Below this length, one letter can be all that tells two gates apart. */
const LONG_NAME = 12;

/** The name, and the name less each letter: two names share one of these when a slip of the pen parts them. */
const slipsOf = ({ name }: GateHistory): string[] =>
  name.length < LONG_NAME
    ? []
    : unique([
        name,
        ...[...name].map((sign, at) => (/\d/.test(sign) ? name : name.slice(0, at) + name.slice(at + 1))),
      ]);

const gatesBySlip = memoize((book: Book) => groupBy(gatesOf(book), slipsOf));

/** Gates whose names may be this one's, misspelt in a note. */
export const lookAlikesOf = (book: Book, gate: GateHistory): string[] =>
  unique(slipsOf(gate).flatMap((slip) => gatesBySlip(book).get(slip) ?? []))
    .filter((other) => other !== gate)
    .map(({ name }) => name);
