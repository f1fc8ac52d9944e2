import { groupBy } from '../../collections';
import type { Diagnostic } from '../../diagnostics';
import type { Note } from '../../model';
import type { ParsedRelease } from '../../parsed';
import { plainWords } from './fingerprint';
import { joinLabels } from './labels';
import { mergeByVersion, placeOf, skipped } from './merge';

const byPr = (notes: Note[]): Map<string, Note[]> => groupBy(notes, ({ prs }) => prs);

/** The share of an instruction's words that a note has if it only words that instruction otherwise. */
const RETOLD = 0.6;

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** The changelog's generator drops what an author wrote after "ACTION REQUIRED:", which is the step to take. */
function withInstruction(note: Note, twins: Note[], siblings: Note[]): Note {
  const [instruction] = twins.flatMap(
    ({ text }) => /(?<=\S\s+)\W?action[ _-]required\W? ?[:-].+/is.exec(text) ?? [],
  );
  if (!instruction) return note;
  const told = new Set(siblings.flatMap(({ text }) => plainWords(text).split(' ')));
  const words = plainWords(instruction).split(' ');
  if (words.filter((word) => told.has(word)).length >= RETOLD * words.length) return note;
  return {
    ...note,
    text: `${note.text}\n${instruction}`,
    html: `${note.html}\n<p>${escaped(instruction)} <em>(From krel’s JSON; not in the changelog.)</em></p>`,
  };
}

function withKrelLabels(notes: Note[], known: Map<string, Note[]>): Note[] {
  const flagged = byPr(notes.filter(({ actionRequired }) => actionRequired));
  const own = byPr(notes);
  return notes.map((note) => {
    const twins = note.prs.flatMap((pr) => known.get(pr) ?? []);
    if (twins.length === 0) return note;
    const labelled = { ...note, ...joinLabels(note, twins) };
    // Where the Markdown says which of a PR's notes needs action, the others need none.
    const isDecided = note.prs.some((pr) => flagged.has(pr));
    if (isDecided) labelled.actionRequired = note.actionRequired;
    if (!labelled.actionRequired) return labelled;
    return withInstruction(
      labelled,
      twins,
      note.prs.flatMap((pr) => own.get(pr) ?? []),
    );
  });
}

/**
 * Joins krel's JSON to the Markdown releases. The Markdown decides which PRs a release holds, because
 * some published JSON files have another release's notes. What they say of a PR is still true.
 */
export function withKrel(
  markdown: Map<string, ParsedRelease>,
  krel: ParsedRelease[],
  diagnostics: Diagnostic[],
): Map<string, ParsedRelease> {
  const onlyInJson = krel.filter(({ version }) => !markdown.has(version));
  const releases = mergeByVersion(onlyInJson, diagnostics);
  const known = byPr(krel.flatMap(({ notes }) => notes));

  for (const [version, release] of markdown) {
    releases.set(version, { ...release, notes: withKrelLabels(release.notes, known) });
  }

  for (const { version, notes } of krel) {
    const release = markdown.get(version);
    if (!release) continue;
    const listed = byPr(release.notes);
    for (const { prs, source } of notes.filter((note) => !note.prs.some((pr) => listed.has(pr)))) {
      const reason = `the changelog of ${version} (${placeOf(release)}) does not list it`;
      diagnostics.push(skipped(source, `The note of #${prs.join(', #')} is left out: ${reason}.`));
    }
  }
  return releases;
}
