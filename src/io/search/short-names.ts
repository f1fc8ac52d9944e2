import { groupBy, unique } from '../../core/collections';
import { lower } from '../../core/fold';
import type { SearchManifest } from '../../core/search/format';
import { partsOf } from '../../core/search/text/words';
import type { NamedBook, SearchDocument } from './documents';

const ACRONYM = /\b[A-Z]{3,5}(?=s?\b)/g;
const CAPITALISED_WORDS = /\b[A-Z][a-z]+(?: ?[A-Z][a-z]+){2,4}/g;

/** One note may have the same initials by chance. */
const FEWEST_NOTES = 2;

/** The acronyms that the notes themselves spell out, as in "HorizontalPodAutoscaler (HPA)". */
function acronymsIn(documents: readonly SearchDocument[]): string[] {
  const pairs = documents.flatMap(({ texts }) => {
    const text = texts.join('\n');
    const acronyms = text.match(ACRONYM);
    const spelledOut = (acronyms && text.match(CAPITALISED_WORDS)) ?? [];
    return unique(
      spelledOut.flatMap((name) => {
        const initials = name.replace(/[^A-Z]/g, '');
        return acronyms?.includes(initials)
          ? `${lower(initials)}\n${partsOf(name.replace(/(?<!s)s$/, '')).join(' ')}`
          : [];
      }),
    );
  });
  return [...groupBy(pairs, (pair) => pair)].flatMap(([pair, notes]) =>
    notes.length >= FEWEST_NOTES ? pair : [],
  );
}

export function shortNamesOf(
  projects: readonly NamedBook[],
  documents: readonly SearchDocument[],
): SearchManifest['shortNames'] {
  const configured = projects
    .flatMap(({ book }) => Object.entries(book.project.shortNames ?? {}))
    .map(([short, long]) => [partsOf(short).join(''), partsOf(long).join(' ')])
    .flatMap(([short, long]) => (short && long ? `${short}\n${long}` : []));
  return unique([...configured, ...acronymsIn(documents)]).map(
    (pair) => pair.split('\n') as [string, string],
  );
}
