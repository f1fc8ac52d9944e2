import { unique } from '../../core/collections';
import { soughtOf, spellingKey, type Form, type Sought } from '../../core/query/forms';
import { scannerOf } from '../../core/query/scan';
import { fromSteps } from '../../core/query/steps';
import type { Term } from '../../core/query/syntax';
import { keyPrefix, keyToken, tokenPrefix, type Reach } from '../../core/query/tokens';
import { RUN } from '../../core/query/words';
import { textsOf } from '../../view/search/wording';
import type { SearchData } from './data';
import type { Hits, PagefindIndex } from './pagefind';

/** What is added to Pagefind's score, which is seldom above 10. */
const BONUS = { key: 1000, nearness: 100, joined: 50, whole: 8, adjacent: 8 };

/** Past this many hits, a second lookup only to put whole words first takes longer than a keystroke may. */
const MOST_RANKED_TWICE = 500;

/**
 * A lone word with more hits than this lists the newest first. Pagefind scores each identifier that starts with
 * the word, so it would lead with the longest lists of them.
 */
const MOST_SCORED_ALONE = 200;

/** A shorter key is the start of thousands. */
const SHORTEST_KEY_AHEAD = 4;

const UNSCORED = { score: 0, positions: [] };

interface TermMatch extends Sought {
  hits: Hits;
}

export interface Matches {
  terms: TermMatch[];
  /** Best first; the newest among equals. */
  records: number[];
}

/** The hits of `next` that stand `distance` positions after one of `previous`. */
function following(previous: Hits, next: Hits, distance: number): Hits {
  const hits: Hits = new Map();
  for (const [record, before] of previous) {
    const after = next.get(record);
    const earlier = after && new Set(before.positions);
    const positions = after?.positions.filter((position) => earlier?.has(position - distance)) ?? [];
    if (after && positions.length > 0) hits.set(record, { score: before.score + after.score, positions });
  }
  return hits;
}

const runCount = (word = ''): number => word.match(RUN)?.length ?? 0;

/** Finds the records that have a query's terms. */
export class Matcher {
  readonly #index: PagefindIndex;
  readonly #data: SearchData;

  constructor(index: PagefindIndex, data: SearchData) {
    this.#index = index;
    this.#data = data;
  }

  async #findForm(form: Form): Promise<Hits> {
    const { words, lead, whole } = form;
    const lastReach: Reach = whole ? 'run' : 'prefix';
    const tokens = words.map((word, at) =>
      tokenPrefix(lead + word, at < words.length - 1 ? 'word' : lastReach),
    );
    const found = await Promise.all(tokens.map(({ prefix }) => this.#index.find(prefix)));
    const hits = found.reduce((previous, next, at) => following(previous, next, runCount(words[at - 1])));
    if (!tokens.some(({ cut }) => cut)) return hits;
    // The index knows only the start of so long a word. The few records that have it are read.
    const proven = await Promise.all(
      Array.from(hits, async (hit) => {
        const texts = textsOf(await this.#data.records.get(hit[0]));
        return texts.some((text) => scannerOf(text)(form).length > 0) ? [hit] : [];
      }),
    );
    return new Map(proven.flat());
  }

  /** The hits of a form, and those of them in which it is a whole word, when that is quick to tell. */
  async #findRanked(form: Form): Promise<{ hits: Hits; whole?: Hits }> {
    const broad = form.whole ? undefined : await this.#data.broad(form.lead + form.words.join(' '));
    if (broad) {
      const whole: Hits = new Map();
      for (const record of fromSteps(broad.whole)) whole.set(record, UNSCORED);
      const hits = new Map(whole);
      for (const record of fromSteps(broad.rest)) hits.set(record, UNSCORED);
      return { hits, whole };
    }
    const hits = await this.#findForm(form);
    const isWorthRanking = !form.whole && hits.size > 1 && hits.size <= MOST_RANKED_TWICE;
    return { hits, whole: isWorthRanking ? await this.#findForm({ ...form, whole: true }) : undefined };
  }

  async #scoreForm(form: Form, isAlone: boolean): Promise<Hits> {
    const { hits, whole } = await this.#findRanked(form);
    const isCommon = isAlone && hits.size > MOST_SCORED_ALONE;
    const scored: Hits = new Map();
    for (const [record, { score, positions }] of hits) {
      const bonus = form.nearness * BONUS.nearness + (whole?.has(record) ? BONUS.whole : 0);
      scored.set(record, { score: (isCommon ? 0 : score) + bonus, positions });
    }
    return scored;
  }

  async #scoreKey(key: string): Promise<Hits> {
    const hits = await this.#index.find(keyToken(key));
    return new Map(Array.from(hits.keys(), (record) => [record, { score: BONUS.key, positions: [] }]));
  }

  async #matchTerm(term: Term, isAlone: boolean): Promise<TermMatch> {
    const key = spellingKey(term);
    const { forms, keys } = soughtOf(term);
    // The spelling as typed is looked up while the lexicon is still on its way.
    const [{ spellings }, ...found] = await Promise.all([
      key ? this.#data.lookUp(key) : { spellings: [] },
      ...forms.map((form) => this.#scoreForm(form, isAlone)),
      ...keys.map((each) => this.#scoreKey(each)),
    ]);
    const sought = soughtOf(term, spellings);
    found.push(
      ...(await Promise.all(sought.forms.slice(forms.length).map((form) => this.#scoreForm(form, isAlone)))),
    );
    const [hits = new Map() as Hits, ...others] = found;
    for (const [record, hit] of others.flatMap((each) => [...each]))
      if (hit.score > (hits.get(record)?.score ?? -1)) hits.set(record, hit);
    return { ...sought, hits };
  }

  /** "vertical scaling" puts InPlacePodVerticalScaling first. */
  async #findJoined(terms: readonly Term[]): Promise<Hits | undefined> {
    const joined = terms.flatMap(({ words }) => words).join('');
    const isName = terms.length > 1 && /^[a-z\d]{5,}$/.test(joined);
    return isName ? this.#index.find(tokenPrefix(joined, 'prefix').prefix) : undefined;
  }

  /** The records that one more letter is likely to bring to the top, the likeliest first. */
  async likelyNext({ terms, records }: Matches): Promise<number[]> {
    const { keys = [], forms: [form] = [] } = terms.at(-1) ?? {};
    if (!form) return records;
    const longerKeys = keys
      .filter(({ length }) => length >= SHORTEST_KEY_AHEAD)
      .map((key) => this.#index.find(keyPrefix(key)));
    const [{ hits, whole }, ...keyed] = await Promise.all([this.#findRanked(form), ...longerKeys]);
    const goesOn = (record: number): boolean =>
      (hits.get(record)?.positions.length ?? 0) > (whole?.get(record)?.positions.length ?? -1);
    return unique([...keyed.flatMap((each) => [...each.keys()]), ...records.filter(goesOn), ...records]);
  }

  /** With no term to require, every change matches. */
  async match(terms: readonly Term[]): Promise<Matches> {
    const wanted = terms.filter(({ excluded }) => !excluded);
    const [joined, matches] = await Promise.all([
      this.#findJoined(wanted),
      Promise.all(terms.map((term) => this.#matchTerm(term, wanted.length === 1))),
    ]);
    const required = matches.filter(({ term }) => !term.excluded);
    const candidates = required[0]?.hits.keys() ?? Array<undefined>(this.#data.manifest.changeCount).keys();
    const scoreOf = (record: number): number =>
      required.reduce(
        (total, { hits }, at) => {
          const { score = 0, positions = [] } = hits.get(record) ?? {};
          const before = required[at - 1]?.hits.get(record)?.positions;
          const isAdjacent = before && positions.some((position) => before.includes(position - 1));
          return total + score + (isAdjacent ? BONUS.adjacent : 0);
        },
        joined?.has(record) ? BONUS.joined : 0,
      );
    const records = [...candidates]
      .filter((record) => matches.every(({ term, hits }) => hits.has(record) !== term.excluded))
      .map((record) => ({ record, score: scoreOf(record) }))
      .sort((a, b) => b.score - a.score || a.record - b.record)
      .map(({ record }) => record);
    return { terms: matches, records };
  }
}
