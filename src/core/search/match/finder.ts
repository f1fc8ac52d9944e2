import QuickLRU from 'quick-lru';
import { PagefindIndex } from '../data/pagefind';
import type { Hits } from '../data/record-table';
import type { Source } from '../data/source';
import type { SearchTables } from '../data/tables';
import type { Form, Pattern } from '../query/forms';
import { scannerOf } from '../text/scan';
import { keyToken, tokenPrefixes } from '../text/tokens';
import { RUN } from '../text/words';
import { textsOf } from '../wording';

/** Enough for every form of every word of a long question while its last is being typed. */
const MOST_REMEMBERED = 400;

export function unionOf(all: readonly Hits[]): Hits {
  const [first = new Map() as Hits, ...others] = all.filter(({ size }) => size > 0);
  if (others.length === 0) return first;
  const union = new Map(first);
  for (const hits of others)
    for (const [record, positions] of hits)
      union.set(record, union.get(record)?.concat(positions) ?? positions);
  return union;
}

/** The hits of `next` that stand `distance` positions after one of `previous`. */
function following(previous: Hits, next: Hits, distance: number): Hits {
  const hits: Hits = new Map();
  for (const [record, before] of previous) {
    const after = next.get(record);
    const earlier = after && new Set(before);
    const positions = after?.filter((position) => earlier?.has(position - distance)) ?? [];
    if (positions.length > 0) hits.set(record, positions);
  }
  return hits;
}

const runCount = (word = ''): number => word.match(RUN)?.length ?? 0;

/** Finds the records that have a form or a key. It ranks nothing. */
export class Finder {
  readonly tables: SearchTables;
  readonly #index: PagefindIndex;
  readonly #recent = new QuickLRU<string, Hits>({ maxSize: MOST_REMEMBERED });

  constructor(tables: SearchTables, source: Source) {
    this.tables = tables;
    this.#index = new PagefindIndex(tables.manifest.pagefind, source);
  }

  #token = async (prefix: string): Promise<Hits> => {
    const known = this.#recent.get(prefix);
    if (known) return known;
    const [table, pages] = await Promise.all([this.tables.sizes(), this.#index.find(prefix)]);
    const hits = table.hitsOf(pages);
    this.#recent.set(prefix, hits);
    return hits;
  };

  /** The records with a token that starts with one of `prefixes`. */
  async tokens(prefixes: readonly string[]): Promise<Hits> {
    return unionOf(await Promise.all(prefixes.map(this.#token)));
  }

  key = (key: string): Promise<Hits> => this.tokens([keyToken(key)]);

  async form(form: Form): Promise<Hits> {
    const { words, lead, reach } = form;
    const tokens = words.map((word, at) =>
      tokenPrefixes(lead + word, at < words.length - 1 ? 'word' : reach),
    );
    const found = await Promise.all(tokens.map(({ prefixes }) => this.tokens(prefixes)));
    const hits = found.reduce((previous, next, at) => following(previous, next, runCount(words[at - 1])));
    if (!tokens.some(({ cut }) => cut)) return hits;
    // The index knows only the start of so long a word. The few records that have it are read.
    const proven = await Promise.all(
      Array.from(hits, async (hit) => {
        const texts = textsOf(await this.tables.records.get(hit[0]));
        return texts.some((text) => scannerOf(text)(form).length > 0) ? [hit] : [];
      }),
    );
    return new Map(proven.flat());
  }

  async pattern({ forms, keys }: Pattern): Promise<Hits> {
    return unionOf(await Promise.all([...forms.map((form) => this.form(form)), ...keys.map(this.key)]));
  }
}
