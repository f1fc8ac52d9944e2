import { groupBy } from '../../collections';
import type { Book } from '../../model';
import { compareReleases, opensLine } from '../../version';
import { changeOf, type Appearance, type Change } from '../changes';
import type { Statement } from './statements';

/** One change that names a gate, in the wording that says most of it. */
export interface GateNote extends Appearance, Statement {
  change: Change;
}

type StatementOf = (appearance: Appearance) => Statement;

function noteOf(change: Change, appearances: Appearance[], statementOf: StatementOf): GateNote | undefined {
  const isFinal = ({ release }: Appearance): number => Number(!release.prerelease);
  // The first alpha of the next line may list again what a release candidate already had.
  const first = appearances.findLast(({ release }) => opensLine(release.version))?.release.line;
  const notes = appearances
    .filter(({ release }) => first === undefined || release.line === first)
    .toSorted((a, b) => isFinal(b) - isFinal(a))
    .map((appearance) => ({ change, ...appearance, ...statementOf(appearance) }));
  // An editor may have corrected a pre-release's wording, so that counts only if the last one is silent.
  return notes.find(({ stages }) => stages.length > 0) ?? notes[0];
}

/** Within one release, the pre-releases tell which of a promotion and its revert came first. */
const debut = ({ change, release }: GateNote): string =>
  change.appearances.findLast((other) => other.release.line === release.line)?.release.version ?? '';

const byVersion = (a: GateNote, b: GateNote): number =>
  compareReleases(debut(a), debut(b)) || Number(a.entry.prs[0]) - Number(b.entry.prs[0]) || 0;

/** Each change among the entries that name one gate, oldest first. */
export const gateNotes = (book: Book, appearances: Appearance[], statementOf: StatementOf): GateNote[] =>
  [...groupBy(appearances, ({ entry }) => changeOf(book, entry))]
    .flatMap(([change, own]) => noteOf(change, own, statementOf) ?? [])
    .sort(byVersion);
