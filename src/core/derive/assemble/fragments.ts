import { groupBy } from '../../collections';
import type { Diagnostic } from '../../diagnostics';
import type { Note, Prose } from '../../model';
import type { ParsedRelease } from '../../parsed';
import { UNVERSIONED } from '../../version';
import { plainWords } from './fingerprint';
import { mergeByVersion, mergeTellings, placeOf, skipped } from './merge';

type Passage = Note | Prose;

interface Whole {
  version: string;
  passage: Passage;
}

/** Fewer words than this could open two unrelated notes. */
const OPENING_WORDS = 6;

/** An excerpt of this many words is enough when it is a whole line of its note. */
const LINE_WORDS = 4;

const openingOf = (line: string): string => plainWords(line).split(' ', OPENING_WORDS).join(' ');

const prsOf = (passage: Passage): string[] => ('prs' in passage ? passage.prs : []);

/** Whether `excerpt` is `whole`, or a part of it. Its last word may have been cut in two. */
function isExcerpt(excerpt: Passage, whole: Passage): boolean {
  const words = plainWords(excerpt.text);
  const isLong = words.split(' ').length >= LINE_WORDS;
  return isLong ? plainWords(whole.text).includes(words) : plainWords(whole.text) === words;
}

/** Finds the complete note or prose that a fragment was cut from: by its PR, or else by its words. */
function wholeFinder(releases: ParsedRelease[]): (excerpt: Passage, version: string) => Whole | undefined {
  const wholes = releases.flatMap(({ version, notes, prose }) =>
    [...notes, ...prose].map((passage) => ({ version, passage })),
  );
  const byPr = groupBy(wholes, ({ passage }) => prsOf(passage));
  let byOpening: Map<string, Whole[]> | undefined;

  return (excerpt, version) => {
    // A fragment that names its release says something new if only other releases have the note.
    const isInReach = (whole: Whole): boolean => (version === UNVERSIONED ? true : whole.version === version);
    const prs = prsOf(excerpt);
    if (prs.length > 0) {
      const found = prs.map((pr) => byPr.get(pr)?.find(isInReach));
      return found.includes(undefined) ? undefined : found[0];
    }
    byOpening ??= groupBy(wholes, ({ passage }) => passage.text.split('\n').map(openingOf));
    const candidates = byOpening.get(openingOf(excerpt.text.split('\n', 1).join())) ?? [];
    return candidates.find((whole) => isInReach(whole) && isExcerpt(excerpt, whole.passage));
  };
}

function addFragments(
  releases: Map<string, ParsedRelease>,
  fragments: ParsedRelease[],
  diagnostics: Diagnostic[],
): void {
  if (fragments.length === 0) return;
  const findWhole = wholeFinder([...releases.values()]);
  const remains = fragments.map((fragment) => {
    const isNew = (excerpt: Passage): boolean => {
      const whole = findWhole(excerpt, fragment.version);
      if (!whole) return true;
      const message = `Joined to its complete text in ${whole.version} (${placeOf(whole.passage)}).`;
      diagnostics.push(skipped(excerpt.source, message));
      return false;
    };
    return { ...fragment, notes: fragment.notes.filter(isNew), prose: fragment.prose.filter(isNew) };
  });
  for (const [version, rest] of mergeByVersion(remains, diagnostics)) {
    const release = releases.get(version);
    const isEmpty = rest.notes.length + rest.prose.length + (rest.dependencies?.length ?? 0) === 0;
    if (release) releases.set(version, mergeTellings([release, rest], diagnostics));
    else if (version !== UNVERSIONED || !isEmpty) releases.set(version, rest);
  }
}

/**
 * Adds what loose fragments say beyond the complete releases. A fragment that has a complete entry
 * gives it nothing, not even labels: the headings around an excerpt may belong to other text.
 */
export function withFragments(
  complete: Map<string, ParsedRelease>,
  fragments: ParsedRelease[],
  diagnostics: Diagnostic[],
): Map<string, ParsedRelease> {
  const releases = new Map(complete);
  const isPlaced = ({ version }: ParsedRelease): boolean => version !== UNVERSIONED;
  addFragments(releases, fragments.filter(isPlaced), diagnostics);
  addFragments(
    releases,
    fragments.filter((fragment) => !isPlaced(fragment)),
    diagnostics,
  );
  return releases;
}
