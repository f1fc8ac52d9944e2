import { groupBy } from '../../collections';
import type { Diagnostic } from '../../diagnostics';
import type { Note } from '../../model';
import type { ParsedRelease } from '../../parsed';
import { joinLabels } from './labels';
import { mergeByVersion, placeOf, skipped } from './merge';

const byPr = (notes: Note[]): Map<string, Note[]> => groupBy(notes, ({ prs }) => prs);

function withKrelLabels(notes: Note[], known: Map<string, Note[]>): Note[] {
  const flagged = byPr(notes.filter(({ actionRequired }) => actionRequired));
  return notes.map((note) => {
    const twins = note.prs.flatMap((pr) => known.get(pr) ?? []);
    if (twins.length === 0) return note;
    const labelled = { ...note, ...joinLabels(note, twins) };
    // Where the Markdown says which of a PR's notes needs action, the others need none.
    const isDecided = note.prs.some((pr) => flagged.has(pr));
    return isDecided ? { ...labelled, actionRequired: note.actionRequired } : labelled;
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
