import { cardOf, type Card } from '../../core/card';
import { groupBy, memoize, unique } from '../../core/collections';
import { gatesOf, type GateHistory, type GateNote } from '../../core/derive/gates/histories';
import { STAGES, type Stage } from '../../core/derive/gates/stages';
import { linesOf } from '../../core/derive/lines';
import type { Book } from '../../core/model';
import { inSentence } from '../../core/names';
import { counted } from '../../core/words';

/** A release line on a gate's timeline; `line` is null for a stretch of lines that is left out. */
export interface Stop {
  line: string | null;
  notes: number;
  milestones: { stage: Stage; evidenceId: string }[];
}

/** All that a gate's page shows. Plain JSON, so that a page that has not changed is not rendered again. */
export interface GatePage {
  name: string;
  summary: string;
  lookAlikes: string[];
  /** Empty when no note states a stage. */
  stops: Stop[];
  sections: { line: string; notes: { id: string; stages: Stage[]; card: Card }[] }[];
}

/** More quiet lines than this between two notes are drawn as one break. */
const MOST_QUIET_LINES = 4;

const lineNamesOf = memoize((book: Book): string[] =>
  linesOf(book)
    .map(({ name }) => name)
    .reverse(),
);

const evidenceId = ({ release, entry }: GateNote): string => `${release.version}-${entry.anchor}`;

/** From the first line that names the gate to the last. */
function stopsOf(book: Book, { notes, milestones }: GateHistory): Stop[] {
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
      {
        line,
        notes: own.length,
        milestones: milestones
          .filter(({ note }) => note.release.line === line)
          .map(({ stage, note }) => ({ stage, evidenceId: evidenceId(note) })),
      },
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
const lookAlikesOf = (book: Book, gate: GateHistory): string[] =>
  unique(slipsOf(gate).flatMap((slip) => gatesBySlip(book).get(slip) ?? []))
    .filter((other) => other !== gate)
    .map(({ name }) => name);

export function gatePage(book: Book, gate: GateHistory): GatePage {
  const { name, notes, milestones } = gate;
  const stages = milestones.map(({ stage, note }) => `${inSentence(STAGES[stage])} in ${note.release.line}`);
  const stated =
    stages.length > 0 ? `Stated to be ${stages.join(', ')}.` : 'No stage was recognised in its notes.';
  const byLine = groupBy(notes, ({ release }) => release.line ?? release.version);
  return {
    name,
    summary: `A feature gate named in ${counted(notes.length, 'note')}. ${stated}`,
    lookAlikes: lookAlikesOf(book, gate),
    stops: stages.length > 0 ? stopsOf(book, gate) : [],
    sections: Array.from(byLine, ([line, own]) => ({
      line,
      notes: own.map((note) => ({
        id: evidenceId(note),
        stages: note.stages,
        // A link to this very page would be noise.
        card: { ...cardOf(note.change, note), gates: note.entry.gates.filter((other) => other !== name) },
      })),
    })),
  };
}
