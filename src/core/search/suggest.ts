// Other queries that a reader may have meant.
import { unique } from '../collections';
import { isCveId } from '../cve';
import { nameKey } from '../fold';
import { slipsBetween, type Vocabulary } from './data/vocabulary';
import type { Found, SearchEngine } from './engine';
import { labellerOf } from './projects';
import { isIdentifier, type Term } from './query/terms';
import { FILTER_KEYS, PAGE_SIZE, retyped, type Condition, type SearchState } from './state';

export interface Suggestion {
  state: SearchState;
  /** What to show of it: its query, or the filter that it mends. */
  label: string;
}

const MOST_SUGGESTIONS = 3;

/** A word with more hits than this is no misspelling. */
const MOST_HITS_MISSPELT = 3;

const LABEL = new RegExp(`(?<![^\\s-])(${FILTER_KEYS.join('|')})/`, 'gi');

/** "sgi:node" as "sig:node". */
const withMendedKeys = (q: string): string =>
  q.replace(
    /(?<![^\s-])[a-z]+(?=:\S)/gi,
    (typed) => FILTER_KEYS.find((key) => slipsBetween(typed.toLowerCase(), key) <= 1) ?? typed,
  );

const isFilterKey = (name: string): boolean => FILTER_KEYS.some((key) => key === name.toLowerCase());

/** An image and its tag. Notes name the two apart. */
const TAGGED_IMAGE = /(?<!\S)(?:\S+\/)?([a-z][\w-]*):(v?\d+\.[\d.]*\d)\S*/gi;

/** The query in this site's syntax: "kind/bug" is a filter, "KEP 1287" a reference, and "ada" may be a login. */
const respellingsOf = (q: string): string[] =>
  [
    q.replace(LABEL, '$1:'),
    withMendedKeys(q),
    q.replace(TAGGED_IMAGE, (piece, name, tag) => (isFilterKey(name) ? piece : `${name} ${tag}`)),
    q.replace(/^\s*([a-z]+) #?(\d+)\s*$/i, '$1-$2'),
    q.replace(/^\s*(\w[\w-]*)\s*$/, '@$1'),
    q.replace(/^\s*(\p{L}+)-(\p{L}+)\s*$/u, '$1 $2'),
    q.replace(/(?<![^\s])["“„]([^"“”]*)["“”]/g, '$1'),
  ].filter((respelled) => respelled !== q);

/** What a reader may have meant by a term that is nowhere, or hardly anywhere. */
export function spellingsFor({ words: [word = '', ...rest], lead }: Term, vocabulary: Vocabulary): string[] {
  // A number that is one digit off is another PR or version, never a better spelling.
  if (rest.length > 0 || !/\p{L}{2}/u.test(word)) return [];
  const isLogin = lead === '@';
  const typed = isLogin ? lead + word : word;
  const completions =
    isLogin || isCveId(word) ? vocabulary.startingWith(typed).filter((longer) => longer !== typed) : [];
  const meant =
    completions.length > 0 || word.startsWith('cve-') ? completions : vocabulary.correctionsOf(typed);
  const [likeliest = ''] = meant;
  // Some note may have another misspelling of the same word.
  const isMisspelt = (other: string): boolean => vocabulary.correctionsOf(other).includes(likeliest);
  return meant
    .filter((other) => other.startsWith('@') === isLogin)
    .slice(0, 2 * MOST_SUGGESTIONS)
    .filter((other) => completions.length > 0 || !isMisspelt(other))
    .slice(0, MOST_SUGGESTIONS)
    .map((other) => (isLogin ? '' : lead) + vocabulary.written(other));
}

async function correctedQueries(
  { tables }: SearchEngine,
  { matches, query }: Found,
  q: string,
): Promise<string[]> {
  const doubtful = matches.filter(
    ({ term, hits }) =>
      !term.excluded &&
      /\p{L}/u.test(term.typed) &&
      hits.size <= (isIdentifier(term) ? 0 : MOST_HITS_MISSPELT),
  );
  const spellings = await Promise.all(
    doubtful.map(async ({ term }) => {
      const words =
        isIdentifier(term) && !/^\p{L}+$/u.test(term.typed) ? [] : spellingsFor(term, await tables.words());
      const isCode =
        isIdentifier(term) || (words.length === 0 && query.terms.length === 1 && matches[0]?.hits.size === 0);
      return { term, meant: unique([...(isCode ? spellingsFor(term, await tables.names()) : []), ...words]) };
    }),
  );
  const mended = spellings.filter(({ meant }) => meant.length > 0);
  return mended.reduce<string[]>(
    (queries, { term, meant }) =>
      queries.flatMap((each) =>
        meant.slice(0, mended.length > 1 ? 1 : undefined).map((word) => retyped(each, term.typed, word)),
      ),
    mended.length > 0 ? [q] : [],
  );
}

/** The same search with the nearest values in the place of one that its filter does not have. */
async function correctedFilters(
  { tables }: SearchEngine,
  { filters }: Found,
  state: SearchState,
): Promise<Suggestion[]> {
  if (filters.length === 0) return [];
  const table = await tables.facets();
  const labelOf = labellerOf(tables.manifest.projects);
  const wrong = filters.find((filter) => table.resolve(filter) === undefined);
  if (!wrong) return [];
  const typed = nameKey(wrong.value);
  const slipsTo = (name: string): number =>
    nameKey(name).startsWith(typed) ? 0 : slipsBetween(typed, nameKey(name));
  // The grouping goes by its own name too, as in `scope:css`.
  const typedKey = /\p{L}+(?=:)/u.exec(wrong.typed ?? '')?.[0] ?? wrong.key;
  const replace = (value: string): Suggestion => {
    const label = `${typedKey}:${/\s/.test(value) ? `"${value}"` : value}`;
    const q = wrong.typed ? retyped(state.q, wrong.typed, (wrong.excluded ? '-' : '') + label) : state.q;
    const mend = (filter: Condition): Condition =>
      filter.key === wrong.key && filter.value === wrong.value ? { ...filter, value } : filter;
    return { label: wrong.typed ? q : label, state: { ...state, q, filters: state.filters.map(mend) } };
  };
  const values = table.valuesOf(wrong.key);
  return values
    .map((value) => ({ value, slips: Math.min(slipsTo(value), slipsTo(labelOf(wrong.key, value))) }))
    .filter(({ slips }) => values.length === 1 || slips <= (typed.length < 5 ? 1 : 2))
    .sort((a, b) => a.slips - b.slips)
    .slice(0, MOST_SUGGESTIONS)
    .map(({ value }) => replace(value));
}

/** "breaking css" as `action:required css`. */
async function filteredQueries(
  { tables }: SearchEngine,
  { query: { terms } }: Found,
  q: string,
): Promise<string[]> {
  if (terms.length < 2 || terms.length > 3) return [];
  const queries = terms.map(async ({ typed, words, excluded }) => {
    const { targets = [] } = excluded ? {} : await tables.lookUp(nameKey(words.join(' ')));
    return targets.flatMap((target) =>
      target.type === 'filter' ? retyped(q, typed, `${target.key}:${target.id}`) : [],
    );
  });
  return (await Promise.all(queries)).flat();
}

/** Searches near this one that find more than it does. */
export async function suggestionsFor(
  engine: SearchEngine,
  found: Found,
  asked: SearchState,
): Promise<Suggestion[]> {
  const state = { ...asked, q: found.query.shortened ?? asked.q, show: PAGE_SIZE };
  const isMiss = found.records.length === 0 && found.targets.length === 0;
  const [filters, corrected, filtered] = await Promise.all([
    correctedFilters(engine, found, state),
    correctedQueries(engine, found, state.q),
    isMiss ? filteredQueries(engine, found, state.q) : [],
  ]);
  const queries = unique([
    ...(found.records.length === 0 ? respellingsOf(state.q) : []),
    ...corrected,
    ...filtered,
  ]);
  const candidates = [...filters, ...queries.map((q) => ({ label: q, state: { ...state, q } }))];
  const tried = await Promise.all(
    candidates.map(async (suggestion) => {
      const { records, targets } = await engine.find(suggestion.state);
      return records.length > found.records.length || targets.length > found.targets.length
        ? [suggestion]
        : [];
    }),
  );
  return tried.flat().slice(0, MOST_SUGGESTIONS);
}
