import { groupBy, memoize, unique } from '../../collections';
import type { Book } from '../../model';
import { recordsOf } from '../../records/book-records';
import type { GateRecord } from '../../records/model';
import { appearancesOf, type Appearance } from '../changes';
import { capitalisedWords } from './mentions';
import { gateNotes, type GateNote } from './notes';
import { nameFinder } from './spellings';
import { statementsIn, type Statement } from './statements';
import { timelineOf, type Timeline } from './steps';

export type { GateNote };
export type { GateStep } from './steps';

/** kubeadm keeps feature gates of its own, and some are named as the cluster's are. */
const TOOL = 'kubeadm';

export interface Gate extends Timeline {
  name: string;
  /** Whose gate it is, unless it is the project's at large. */
  tool: typeof TOOL | null;
  record: GateRecord | null;
  /** Its former names, and how notes misspell it. */
  aliases: string[];
  /** Oldest first. */
  notes: GateNote[];
}

const NOTHING: Statement = { stages: [], standing: null, default: null, locked: null };

const isByTool = ({ change }: GateNote): boolean =>
  change.appearances.some(
    ({ entry }) =>
      /^\W*(?:action required\W*)?kubeadm\b/i.test(entry.text) || /^kubeadm\b/i.test(entry.topic ?? ''),
  );

/** Those of a name's notes that are about the tool's gate of that name. */
function toolNotes(notes: GateNote[], record: GateRecord | null): GateNote[] {
  if (!record && notes.every((note) => isByTool(note) || /\bkubeadm\b/i.test(note.entry.text))) return notes;
  // The tool's notes also tell how it sets the cluster's gates. Only one of its own has stages there.
  const own = notes.filter(isByTool);
  return own.some(({ stages }) => stages.length > 0) ? own : [];
}

const entriesByGate = memoize((book: Book) => groupBy(appearancesOf(book), ({ entry }) => entry.gates));

const recordsByName = memoize(
  (book: Book) => new Map(recordsOf(book).gates.map((each) => [each.name, each])),
);

const namesOf = memoize((book: Book): string[] =>
  unique([...recordsByName(book).keys(), ...entriesByGate(book).keys()]).sort((a, b) =>
    a.toLowerCase() < b.toLowerCase() ? -1 : 1,
  ),
);

/** The gate that a word names, in any case, by a former name or with a slip of the pen. */
const finderOf = memoize((book: Book): ((word: string) => string | undefined) => {
  const renamed = new Map(
    recordsOf(book).gates.flatMap(({ name, formerNames }) => formerNames.map((former) => [former, name])),
  );
  const names = namesOf(book);
  for (const name of names) renamed.delete(name);
  const find = nameFinder([...names, ...renamed.keys()]);
  return (word) => {
    const name = find(word);
    return name && (renamed.get(name) ?? name);
  };
});

/** Every feature gate on record or in the notes, in alphabetical order. A tool's follows its namesake. */
export const gatesOf = memoize((book: Book): Gate[] => {
  const gateOf = finderOf(book);
  const statements = memoize(({ release, entry }: Appearance) =>
    statementsIn(entry.text, entry.gates, release.line, gateOf),
  );
  return namesOf(book).flatMap((name) => {
    const record = recordsByName(book).get(name) ?? null;
    const appearances = entriesByGate(book).get(name) ?? [];
    const notes = gateNotes(book, appearances, (appearance) => statements(appearance).get(name) ?? NOTHING);
    const words = unique(unique(appearances.map(({ entry }) => entry.text)).flatMap(capitalisedWords));
    const aliases = unique([...(record?.formerNames ?? []), ...words]).filter(
      (word) => word !== name && gateOf(word) === name,
    );
    const byTool = toolNotes(notes, record);
    const others = notes.filter((note) => !byTool.includes(note));
    const gates: Gate[] = [];
    if (record || others.length > 0)
      gates.push({ name, tool: null, record, aliases, notes: others, ...timelineOf(record, others) });
    if (byTool.length > 0)
      gates.push({ name, tool: TOOL, record: null, aliases, notes: byTool, ...timelineOf(null, byTool) });
    return gates;
  });
});

/** One gate for each name, or two where a tool has a namesake. */
export const gatesByName = memoize((book: Book): Map<string, Gate[]> =>
  groupBy(gatesOf(book), ({ name }) => name),
);

/** The gate that a name stands for, however it is spelt. */
export const gateNamed = (book: Book, name: string, tool: Gate['tool'] = null): Gate | undefined =>
  gatesByName(book)
    .get(finderOf(book)(name) ?? '')
    ?.find((gate) => gate.tool === tool);
