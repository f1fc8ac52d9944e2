import type { GateRecord, Stage } from '../../records/model';
import { compareLines, lineOf, opensLine, stableOf } from '../../version';
import type { GateNote } from './notes';
import { revertsStage } from './stages';

/** A gate's stage, default and lock from some release on. */
export interface GateStep {
  stage: Stage;
  line: string;
  /** The first final release that it holds in, such as "v1.27.0". */
  version: string;
  default: boolean | null;
  locked: boolean | null;
  source: 'record' | 'note';
  /** The note that announces it. A step of a record may have one too. */
  note: GateNote | null;
  /** The gate stood there by this line, and may have for longer. */
  by?: true;
}

/** A note that announces a stage in another line than the record has it. */
export interface Dispute {
  stage: Stage;
  line: string;
  note: GateNote;
  /** The record's nearest line for that stage; null if it has none. */
  recorded: string | null;
}

export interface Timeline {
  /** Those whose line is known, oldest first. */
  steps: GateStep[];
  /** Stages that notes only take for granted: "beta by 1.24". A gate with a record has none. */
  sightings: GateStep[];
  disputes: Dispute[];
}

const stepOf = (stage: Stage, note: GateNote): GateStep => ({
  stage,
  line: note.release.line ?? '',
  version: stableOf(note.release.version),
  default: stage === 'removed' ? null : note.default,
  locked: stage === 'removed' ? null : note.locked,
  source: 'note',
  note,
});

/** Whether a note takes back a step before its line was released. */
function withdraws({ entry, release, stages }: GateNote, { stage, line }: GateStep): boolean {
  if (release.line !== line || !opensLine(release.version)) return false;
  if (stages.length === 0) return revertsStage(entry.text, stage);
  // A gate that moves on to another stage was not removed after all.
  return stage === 'removed' ? !stages.includes(stage) : stage !== 'alpha' && stages.includes('alpha');
}

const INTRODUCES =
  /^\W*(?:[\w -]+: )?(?:add|introduc|implement|new\b|alpha\b)|\bnew (?:\w+ )?(?:alpha|beta)\b|\b(?:added|introduced)\b/i;

/** A gate cannot begin after notes have named it, and a mention that brings it in is its beginning. */
function stepsIn(note: GateNote, firstLine: string | null): GateStep[] {
  const isFirst = note.release.line === firstLine && opensLine(note.release.version);
  if (note.standing) {
    const step = stepOf(note.standing, note);
    return [isFirst && INTRODUCES.test(note.entry.text) ? step : { ...step, by: true }];
  }
  return note.stages.map((stage) => stepOf(stage, note));
}

/** The steps that the notes alone give, after `start`. */
function stepsByNotes(notes: GateNote[], start: GateStep | undefined): GateStep[] {
  const steps: GateStep[] = [];
  const firstLine = notes[0]?.release.line ?? null;
  const current = (): GateStep | undefined => steps.at(-1) ?? start;
  for (const note of notes) {
    const last = steps.at(-1);
    const isWithdrawal = last !== undefined && !last.by && withdraws(note, last);
    if (isWithdrawal) steps.pop();
    const told = stepsIn(note, firstLine);
    for (const step of told) {
      const before = current();
      // What is gone cannot be promoted, so the note has another gate's name wrong.
      const isGone = before?.stage === 'removed' && before.line !== step.line;
      if (isGone && ['beta', 'ga'].includes(step.stage)) continue;
      if (before?.by && before.line === step.line && before.stage === step.stage && !step.by) steps.pop();
      else if (step.stage === before?.stage || (step.by && before)) continue;
      // Alpha is where a gate starts, so one that was named before has been there for longer.
      const isOld = step.stage === 'alpha' && !before && (isWithdrawal || step.line !== firstLine);
      steps.push(isOld ? { ...step, by: true } : step);
    }
    const now = current();
    const isNews = now && now.stage !== 'removed' && note.default !== null && now.default === !note.default;
    if (isNews && opensLine(note.release.version) && !now.by && now.line !== note.release.line)
      steps.push(stepOf(now.stage, note));
  }
  return steps;
}

const nextLine = (line: string): string => line.replace(/\d+$/, (minor) => String(Number(minor) + 1));

function stepsByRecord({ periods, removed }: GateRecord): GateStep[] {
  const at = (from: string): Pick<GateStep, 'line' | 'version' | 'source' | 'note'> => {
    const line = lineOf(`v${from}`) ?? from;
    return { line, version: from === line ? `v${from}.0` : `v${from}`, source: 'record', note: null };
  };
  const steps = periods
    .map(({ stage, from, default: byDefault, locked }): GateStep => ({
      stage,
      ...at(from),
      default: byDefault,
      locked,
    }))
    .filter((step, index, all) => {
      const before = all[index - 1];
      return step.stage !== before?.stage || step.default !== before.default || step.locked !== before.locked;
    });
  const last = periods.at(-1);
  if (!removed || !last) return steps;
  // Without its last line, the record says that the gate is gone, and not since when.
  const gone: GateStep = {
    stage: 'removed',
    ...at(nextLine(last.to ?? lineOf(`v${last.from}`) ?? '')),
    default: null,
    locked: null,
  };
  return last.to === null ? steps : [...steps, gone];
}

/** The stage of a record's steps in a line. */
const stageAt = (steps: GateStep[], line: string): Stage | undefined =>
  steps.findLast((step) => compareLines(step.line, line) <= 0)?.stage;

function disputesOf(recorded: GateStep[], noted: GateStep[]): Dispute[] {
  return noted.flatMap(({ stage, line, note }) => {
    const standing = stageAt(recorded, line);
    // A record does not call a gate deprecated for having graduated.
    if (!note || standing === stage || (stage === 'deprecated' && standing === 'ga')) return [];
    const alike = recorded.filter((step) => step.stage === stage);
    if (alike.some((step) => step.line === line)) return [];
    const nearest = alike.find((step) => compareLines(step.line, line) > 0) ?? alike.at(-1);
    return { stage, line, note, recorded: nearest?.line ?? null };
  });
}

/** A record speaks for the lines that it covers, and the notes go on from where it ends. */
export function timelineOf(record: GateRecord | null, allNotes: GateNote[]): Timeline {
  const notes = allNotes.filter(({ release }) => release.line !== null);
  const noted = stepsByNotes(notes, undefined);
  const exact = noted.filter(({ by }) => !by);
  const recorded = record ? stepsByRecord(record) : [];
  const last = recorded.at(-1);
  if (!record || !last) return { steps: exact, sightings: noted.filter(({ by }) => by), disputes: [] };

  const end = last.stage === 'removed' ? null : (record.periods.at(-1)?.to ?? last.line);
  const isLater = (line: string | null): boolean => end !== null && compareLines(line ?? end, end) > 0;
  const later = stepsByNotes(
    notes.filter(({ release }) => isLater(release.line)),
    last,
  ).filter(({ by, stage }) => !by && !(stage === 'deprecated' && last.stage === 'ga'));
  const withNotes = recorded.map((step) => {
    const announcing = notes.find(
      ({ release, stages }) => release.line === step.line && stages.includes(step.stage),
    );
    const introducing = exact.find(({ line, stage }) => line === step.line && stage === step.stage)?.note;
    return { ...step, note: announcing ?? introducing ?? null };
  });
  return {
    steps: [...withNotes, ...later],
    sightings: [],
    disputes: disputesOf(
      recorded,
      exact.filter(({ line }) => !isLater(line)),
    ),
  };
}
