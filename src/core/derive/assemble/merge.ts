import { groupBy } from '../../collections';
import type { Diagnostic } from '../../diagnostics';
import type { Note, Source } from '../../model';
import { plannedVersionOf } from '../../parse/release';
import type { ParsedRelease } from '../../parsed';
import { resemble, wordingReader } from '../same-change/wording';
import { plainWords } from './fingerprint';
import { joinLabels } from './labels';

export const skipped = (source: Source, message: string): Diagnostic => ({
  ...source,
  level: 'skipped',
  message,
});

export const placeOf = ({ source }: { source: Source }): string => `${source.file}:${source.line}`;

const wordingKey = (note: Note): string => `${note.prs.toSorted().join()} ${plainWords(note.text)}`;

/** The ways in which another file's note can be this one, the surest first. */
const keysOf = (note: Note): string[] =>
  note.advisory
    ? [note.advisory.cve]
    : [wordingKey(note), ...(note.prs.length > 0 ? [note.prs.toSorted().join()] : [])];

/** The notes of one release, each once. One PR may have several notes, as long as one file tells them. */
function mergeNotes(lists: Note[][], diagnostics: Diagnostic[]): Note[] {
  const notes: Note[] = [];
  const positions = new Map<string, number>();
  const wordingOf = wordingReader();
  const byPrs = groupBy(lists.flat(), ({ prs }) => prs.toSorted().join());
  for (const list of lists) {
    const fromEarlierFiles = notes.length;
    for (const note of list) {
      // Most notes are alone in citing their PRs, and so repeat none.
      const keys = byPrs.get(note.prs.toSorted().join())?.length === 1 ? [] : keysOf(note);
      const isRepeatOf = (at: number, rank: number): boolean => {
        const known = notes[at];
        // Within a file, only its very words and a PR or link make a repeat: "Fixed a typo" can be true twice.
        const isIdentified =
          note.prs.length > 0 ||
          (note.html.includes('<a ') && note.html === known?.html && note.topic === known.topic);
        if (!known || (at >= fromEarlierFiles && (rank > 0 || !isIdentified))) return false;
        if (plannedVersionOf(known) !== plannedVersionOf(note)) return false;
        // In a monorepo, one PR has a note of its own in each package's changelog.
        return rank === 0 || resemble(wordingOf(known.text), wordingOf(note.text));
      };
      const position = keys.map((key) => positions.get(key) ?? Infinity).find(isRepeatOf);
      const original = position === undefined ? undefined : notes[position];
      if (position !== undefined && original) {
        notes[position] = { ...original, ...joinLabels(original, [note]) };
        diagnostics.push(skipped(note.source, `Repeats the note at ${placeOf(original)}.`));
      } else {
        for (const key of keys) if (!positions.has(key)) positions.set(key, notes.length);
        notes.push(note);
      }
    }
  }
  return notes;
}

/** Keeps all of the first list, and what each later list adds. */
function mergeBy<T>(lists: T[][], keyOf: (item: T) => string): T[] {
  const seen = new Set<string>();
  return lists.flatMap((list) => {
    const fresh = list.filter((item) => !seen.has(keyOf(item)));
    for (const item of fresh) seen.add(keyOf(item));
    return fresh;
  });
}

/** One release from several tellings of it. Where they disagree, the first is believed. */
export function mergeTellings(
  tellings: [ParsedRelease, ...ParsedRelease[]],
  diagnostics: Diagnostic[],
): ParsedRelease {
  const all = <K extends keyof ParsedRelease>(key: K): NonNullable<ParsedRelease[K]>[] =>
    tellings.map((telling) => telling[key]).filter((value) => value !== null);
  const title = tellings.find((telling) => telling.title)?.title;
  const dependencies = all('dependencies');
  return {
    ...tellings[0],
    ...(title && { title }),
    ...(all('provisional').includes(true) && { provisional: true }),
    date: all('date')[0] ?? null,
    since: all('since')[0] ?? null,
    yanked: all('yanked').includes(true),
    notes: mergeNotes(all('notes'), diagnostics),
    prose: mergeBy(all('prose'), ({ text }) => plainWords(text)),
    dependencies:
      dependencies.length > 0 ? mergeBy(dependencies, ({ module, to }) => `${module} ${to}`) : null,
    downloads: mergeBy(
      all('downloads'),
      ({ title, rows }) => `${title} ${rows.map(({ name }) => name).join()}`,
    ),
  };
}

/** One release for each version. The fullest telling leads, so the order of the files hardly matters. */
export function mergeByVersion(
  tellings: ParsedRelease[],
  diagnostics: Diagnostic[],
): Map<string, ParsedRelease> {
  const releases = new Map<string, ParsedRelease>();
  for (const [version, group] of groupBy(tellings, (telling) => telling.version)) {
    const [fullest, ...others] = group.toSorted((a, b) => b.notes.length - a.notes.length);
    if (fullest) releases.set(version, mergeTellings([fullest, ...others], diagnostics));
  }
  return releases;
}
