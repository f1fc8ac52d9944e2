import { groupBy, memoize } from '../../collections';
import type { Book } from '../../model';
import { compareReleases, opensLine } from '../../version';
import { appearancesOf, changeOf, type Appearance, type Change } from '../changes';
import { revertsStage, statedStages, type Stage } from './stages';

/** One change that names a gate, in the wording that says most of it. */
export interface GateNote extends Appearance {
  change: Change;
  /** What that wording states; mostly nothing. */
  stages: Stage[];
}

/** The first note to state a stage, after one that stated another. */
export interface Milestone {
  stage: Stage;
  note: GateNote;
}

export interface GateHistory {
  name: string;
  /** Oldest first, as are the milestones. */
  notes: GateNote[];
  milestones: Milestone[];
}

const stagesIn = memoize(({ release, entry }: Appearance) =>
  statedStages(entry.text, entry.gates, release.line),
);

function noteOf(gate: string, change: Change, appearances: Appearance[]): GateNote | undefined {
  const isFinal = ({ release }: Appearance): number => Number(!release.prerelease);
  // The first alpha of the next line may list again what a release candidate already had.
  const first = appearances.findLast(({ release }) => opensLine(release.version))?.release.line;
  const notes = appearances
    .filter(({ release }) => first === undefined || release.line === first)
    .toSorted((a, b) => isFinal(b) - isFinal(a))
    .map((appearance) => ({ ...appearance, change, stages: stagesIn(appearance).get(gate) ?? [] }));
  // An editor may have corrected a pre-release's wording, so that counts only if the last one is silent.
  return notes.find(({ stages }) => stages.length > 0) ?? notes[0];
}

/** Within one release, the pre-releases tell which of a promotion and its revert came first. */
const debut = ({ change, release }: GateNote): string =>
  change.appearances.findLast((other) => other.release.line === release.line)?.release.version ?? '';

const byVersion = (a: GateNote, b: GateNote): number =>
  compareReleases(debut(a), debut(b)) || Number(a.entry.prs[0]) - Number(b.entry.prs[0]) || 0;

/** Whether a note takes back a stage before its line was released. */
const withdraws = ({ entry, release, stages }: GateNote, { stage, note }: Milestone): boolean =>
  release.line === note.release.line &&
  opensLine(release.version) &&
  // A gate that moves on to another stage was not removed after all.
  (stages.length === 0 ? revertsStage(entry.text, stage) : stage === 'removed' && !stages.includes(stage));

function milestonesOf(notes: GateNote[]): Milestone[] {
  const milestones: Milestone[] = [];
  for (const note of notes.filter(({ release }) => release.line !== null)) {
    const last = milestones.at(-1);
    if (last && withdraws(note, last)) milestones.pop();
    for (const stage of note.stages) if (stage !== milestones.at(-1)?.stage) milestones.push({ stage, note });
  }
  return milestones;
}

/** Every feature gate that the notes name, in alphabetical order. */
export const gatesOf = memoize((book: Book): GateHistory[] =>
  [...groupBy(appearancesOf(book), ({ entry }) => entry.gates)]
    .map(([name, appearances]) => {
      const notes = [...groupBy(appearances, ({ entry }) => changeOf(book, entry))]
        .flatMap(([change, own]) => noteOf(name, change, own) ?? [])
        .sort(byVersion);
      return { name, notes, milestones: milestonesOf(notes) };
    })
    .sort((a, b) => (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1)),
);
