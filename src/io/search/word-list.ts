import { groupBy } from '../../core/collections';
import { lower, nameKey, plain } from '../../core/fold';
import type { WordCounts } from '../../core/search/format';
import { dashless } from '../../core/search/query/forms';
import { GAP, keyToken, tokensOf } from '../../core/search/text/tokens';
import {
  IDEOGRAPHIC,
  INNER_PART,
  plainWord,
  readWord,
  wordPatternFor,
  type Word,
} from '../../core/search/text/words';
import type { SearchDocument } from './documents';

/** Longer words are neither suggested nor found without their dashes. */
const LONGEST_NAME = 80;
/** A vocabulary is one download, so in a huge book it leaves out the rarest words. */
const MOST_LISTED = 30_000;
/** A name such as StatefulSet is a word of the language once it is used this often. */
const NAME_AS_WORD_USES = 5;

const NAME = /\p{L}[\p{L}\p{M}\d]*(?:[-_./][\p{L}\p{M}\d]+)*/gu;

interface Listed {
  word: Word;
  /** The record of each use. */
  records: number[];
  /** Its tokens, each followed by a space, and how many they are. */
  runs: string;
  others: string;
  tokenCount: number;
}

const spaced = (tokens: readonly string[]): string => tokens.reduce((text, token) => `${text}${token} `, '');

function count(uses: Map<string, number>, name: string, times: number): void {
  uses.set(name, (uses.get(name) ?? 0) + times);
}

/** Each word once, in its most common spelling. */
export function wordCountsOf(uses: Iterable<[string, number]>): WordCounts {
  const spellings = groupBy(
    [...uses].sort(([, a], [, b]) => b - a),
    ([written]) => lower(plain(written)),
  );
  const words = Array.from(spellings.values(), (same) => ({
    written: same[0]?.[0] ?? '',
    total: same.reduce((total, [, times]) => total + times, 0),
  })).sort((a, b) => b.total - a.total);
  return Array.from(
    groupBy(words.slice(0, MOST_LISTED), ({ total }) => total),
    ([total, same]) => [
      total,
      same
        .map(({ written }) => written)
        .sort()
        .join(' '),
    ],
  );
}

/** Every distinct word of the notes, each read once. */
export class WordList {
  readonly #words = new Map<string, Listed | null>();

  #read(written: string): Listed | null {
    const word = readWord(plainWord(written));
    if (!word) return null;
    const { runs, others } = tokensOf(word);
    return {
      word,
      records: [],
      runs: spaced(runs),
      others: spaced(others),
      tokenCount: runs.length + others.length,
    };
  }

  /** Lists the words of a document, and returns what Pagefind is to index for it. */
  add({ texts, keys }: SearchDocument, record: number): { content: string; tokenCount: number } {
    let [runs, others, tokenCount] = ['', spaced(keys.map(keyToken)), keys.length + texts.length];
    for (const text of texts) {
      for (const written of text.match(wordPatternFor(text)) ?? []) {
        let listed = this.#words.get(written);
        if (listed === undefined) this.#words.set(written, (listed = this.#read(written)));
        if (!listed) continue;
        listed.records.push(record);
        runs += listed.runs;
        others += listed.others;
        tokenCount += listed.tokenCount;
      }
      runs += `${GAP} `;
    }
    return { content: (runs + others).trimEnd(), tokenCount };
  }

  #listed(): Listed[] {
    return [...this.#words.values()].filter((listed) => listed !== null);
  }

  /** For the letters that open each part of a word, the records that have them. */
  holders(): Map<string, number[]> {
    const holders = new Map<string, number[]>();
    for (const { word, records } of this.#listed())
      for (const { at } of word.starts) {
        const [letters] = /^[a-z]{3,}/.exec(word.text.slice(at, at + LONGEST_NAME)) ?? [];
        if (letters) holders.set(letters, holders.get(letters)?.concat(records) ?? records);
      }
    return holders;
  }

  /** Every stretch of a word that has optional dashes: `a-b-c` gives `a-b`, `a-b-c` and `b-c`. */
  dashedSpellings(): string[] {
    const spellings = new Set<string>();
    for (const { word } of this.#listed()) {
      if (!word.text.includes('-')) continue;
      for (const { at } of word.starts) {
        const [chain = ''] = /^[a-z\d-]+/.exec(word.text.slice(at, at + LONGEST_NAME)) ?? [];
        const parts = chain.split('-');
        for (let length = 2; length <= parts.length; length++)
          spellings.add(parts.slice(0, length).join('-'));
      }
    }
    return [...spellings].filter((spelling) => dashless(spelling));
  }

  /** The keys of the names that stand after a dash or two at least as often as without. */
  flags(): string[] {
    const [dashed, bare] = [new Map<string, number>(), new Map<string, number>()];
    for (const { word, records } of this.#listed()) {
      const [, dashes, name] = /^[("'[]?(-{0,2})([a-z][\w.-]+)(?:=|$)/.exec(word.text) ?? [];
      if (name) count(dashes ? dashed : bare, name, records.length);
    }
    return [...dashed].flatMap(([name, uses]) => (uses >= (bare.get(name) ?? 0) ? nameKey(name) : []));
  }

  /** How often each plain word is used, and each identifier. */
  uses(): { words: Map<string, number>; names: Map<string, number> } {
    const [words, names] = [new Map<string, number>(), new Map<string, number>()];
    const found = new Map<string, number>();
    for (const [written, listed] of this.#words)
      if (listed && !written.includes('://') && !IDEOGRAPHIC.test(written))
        for (const name of written.match(NAME) ?? [])
          if (name.length <= LONGEST_NAME) count(found, name, listed.records.length);
    for (const [name, uses] of found) {
      const runs = name.split(/[-_./]/);
      if (runs.length > 1) count(names, name, uses);
      for (const run of runs) {
        const parts = run.split(INNER_PART);
        if (parts.length > 1 || (/\d/.test(run) && /^\p{L}/u.test(run))) count(names, run, uses);
        for (const part of parts) if (/^[\p{L}\p{M}]{2,}$/u.test(part)) count(words, part, uses);
      }
    }
    for (const [name, uses] of names)
      if (uses >= NAME_AS_WORD_USES && /^\p{L}+$/u.test(name)) count(words, name, uses);
    return { words, names };
  }
}
