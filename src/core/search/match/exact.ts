// The records that have every term of a query, letter for letter.
import { sum, unique } from '../../collections';
import type { Hits } from '../data/record-table';
import { patternOf, spellingKey, type Form, type TermPattern } from '../query/forms';
import { isIdentifier, requirementsOf, type Term } from '../query/terms';
import { isLittleWord } from '../text/english';
import { keyPrefix } from '../text/tokens';
import type { Finder } from './finder';

/** What is added to a term's BM25 score, which is seldom above 15. */
const BONUS = { key: 1000, nearness: 100, joined: 50, wholeName: 20, wholeWord: 8, adjacent: 8 };

/** A lone word with more hits than this lists the newest first: so many are all equally about it. */
const MOST_SCORED_ALONE = 200;

/** Terms are looked up this many at a time, until no record is left. Each costs a download. */
const TERMS_AT_ONCE = 4;

/** A shorter key is the start of thousands. */
const SHORTEST_KEY_AHEAD = 4;

export interface TermMatch extends TermPattern {
  hits: Map<number, { score: number; positions: number[] }>;
}

export interface ExactMatches {
  /** Those that were looked up, in the query's order. That is all of them, unless no record is left. */
  terms: TermMatch[];
  /** Best first; the newest among equals. */
  records: number[];
}

/** For each record that has a form as a whole word: 2 if no dash or underscore carries the name on, else 1. */
async function wholenessOf(finder: Finder, form: Form): Promise<Map<number, number>> {
  const continued = (mark: string): Promise<Hits> =>
    finder.form({ ...form, words: form.words.with(-1, `${form.words.at(-1)}${mark}`), reach: 'prefix' });
  const [whole, ...longer] = await Promise.all([
    finder.form({ ...form, reach: 'run' }),
    continued('-'),
    continued('_'),
  ]);
  return new Map(
    Array.from(whole, ([record, { length }]) => [
      record,
      length > sum(longer, (hits) => hits.get(record)?.length ?? 0) ? 2 : 1,
    ]),
  );
}

async function scoreForm(
  finder: Finder,
  form: TermPattern['forms'][number],
  term: Term,
  isAlone: boolean,
): Promise<TermMatch['hits']> {
  const [hits, table] = await Promise.all([finder.form(form), finder.tables.sizes()]);
  const wholeness = hits.size > 1 ? await wholenessOf(finder, form) : undefined;
  const rarity = isAlone && hits.size > MOST_SCORED_ALONE ? 0 : table.rarity(hits.size);
  // In a name, each step of wholeness outweighs any score. In a sentence, "leaks" may be as good as "leak".
  const step = isAlone || isIdentifier(term) ? BONUS.wholeName : BONUS.wholeWord / 2;
  const scored: TermMatch['hits'] = new Map();
  for (const [record, positions] of hits) {
    const bonus = form.nearness * BONUS.nearness + (wholeness?.get(record) ?? 0) * step;
    scored.set(record, { score: rarity * table.emphasis(record, positions.length) + bonus, positions });
  }
  return scored;
}

async function matchTerm(finder: Finder, term: Term, isAlone: boolean): Promise<TermMatch> {
  const key = spellingKey(term);
  const score = (form: TermPattern['forms'][number]): Promise<TermMatch['hits']> =>
    scoreForm(finder, form, term, isAlone);
  const { forms, keys } = patternOf(term);
  // The spelling as typed is looked up while the lexicon is still on its way.
  const [{ spellings }, keyed, found] = await Promise.all([
    key ? finder.tables.lookUp(key) : { spellings: [] },
    Promise.all(keys.map(finder.key)),
    Promise.all(forms.map(score)),
  ]);
  const pattern = patternOf(term, spellings);
  const [hits = new Map() as TermMatch['hits'], ...others] = [
    ...found,
    ...(await Promise.all(pattern.forms.slice(forms.length).map(score))),
  ];
  for (const [record, hit] of others.flatMap((each) => [...each]))
    if (hit.score > (hits.get(record)?.score ?? -1)) hits.set(record, hit);
  for (const record of keyed.flatMap((each) => [...each.keys()]))
    hits.set(record, { score: BONUS.key, positions: [] });
  return { ...pattern, hits };
}

/** "vertical scaling" puts InPlacePodVerticalScaling first. */
async function findJoined(finder: Finder, terms: readonly Term[]): Promise<Hits | undefined> {
  const joined = terms.flatMap(({ words }) => words).join('');
  const isName = terms.length > 1 && /^[a-z\d]{5,}$/.test(joined);
  return isName ? finder.form({ words: [joined], lead: '', reach: 'prefix' }) : undefined;
}

function scoreOf(record: number, required: readonly TermMatch[]): number {
  return required.reduce((total, { hits }, at) => {
    const { score = 0, positions = [] } = hits.get(record) ?? {};
    const before = required[at - 1]?.hits.get(record)?.positions;
    const isAdjacent = before && positions.some((position) => before.includes(position - 1));
    return total + score + (isAdjacent ? BONUS.adjacent : 0);
  }, 0);
}

/** With no term to require, every change matches. */
export async function matchExactly(finder: Finder, terms: readonly Term[]): Promise<ExactMatches> {
  const groups = requirementsOf(terms.map((term) => ({ term }))).map((group) =>
    group.map(({ term }) => term),
  );
  const matches = new Map<Term, TermMatch>();
  const holders = async (group: readonly Term[]): Promise<Set<number>> => {
    const found = await Promise.all(group.map((term) => matchTerm(finder, term, groups.length === 1)));
    for (const match of found) matches.set(match.term, match);
    return new Set(found.flatMap(({ hits }) => [...hits.keys()]));
  };
  // A question seldom has a record left by the time that its little words have their turn.
  const isLittle = (group: Term[]): boolean =>
    groups.length > 2 && group.every(({ words }) => words.every(isLittleWord));
  const queues = [groups.filter((group) => !isLittle(group)), groups.filter(isLittle)];
  const unwanted = holders(terms.filter(({ excluded }) => excluded));
  unwanted.catch(() => undefined);

  let records =
    groups.length > 0 ? undefined : [...Array<undefined>(finder.tables.manifest.changeCount).keys()];
  for (const queue of queues)
    while (queue.length > 0 && records?.length !== 0)
      for (const held of await Promise.all(queue.splice(0, TERMS_AT_ONCE).map(holders)))
        records = records?.filter((record) => held.has(record)) ?? [...held];

  const excluded = await unwanted;
  const looked = terms.flatMap((term) => matches.get(term) ?? []);
  const required = looked.filter(({ term }) => !term.excluded);
  const joined = records?.length ? await findJoined(finder, groups.flat()) : undefined;
  const ranked = (records ?? [])
    .filter((record) => !excluded.has(record))
    .map((record) => ({
      record,
      score: scoreOf(record, required) + (joined?.has(record) ? BONUS.joined : 0),
    }))
    .sort((a, b) => b.score - a.score || a.record - b.record);
  return { terms: looked, records: ranked.map(({ record }) => record) };
}

/** The records that one more letter is likely to bring to the top, the likeliest first. */
export async function likelyNext(finder: Finder, { terms, records }: ExactMatches): Promise<number[]> {
  const { keys = [], forms: [form] = [] } = terms.at(-1) ?? {};
  if (!form) return records;
  const [longerKeys, hits, whole] = await Promise.all([
    finder.tokens(keys.filter(({ length }) => length >= SHORTEST_KEY_AHEAD).map(keyPrefix)),
    finder.form(form),
    finder.form({ ...form, reach: 'run' }),
  ]);
  const goesOn = (record: number): boolean =>
    (hits.get(record)?.length ?? 0) > (whole.get(record)?.length ?? 0);
  return unique([...longerKeys.keys(), ...records.filter(goesOn), ...records]);
}
