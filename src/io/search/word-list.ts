import { dashless } from '../../core/query/forms';
import { GAP, keyToken, tokensOf, type WordTokens } from '../../core/query/tokens';
import { lower, plain, readWord, type Word } from '../../core/query/words';
import type { Subject } from './subjects';

/** Longer words are neither suggested nor found without their dashes. */
const LONGEST_NAME = 80;
/** The vocabulary is one download, so in a huge book it leaves out the rarest words. */
const MOST_SUGGESTED = 40_000;

const NAME = /\p{L}[\p{L}\d]*(?:[-_./][\p{L}\d]+)*/gu;

interface Listed extends WordTokens {
  word: Word;
  uses: number;
}

/** Every distinct word of a book, each read once. */
export class WordList {
  readonly #words = new Map<string, Listed | null>();

  #use(written: string): Listed | null {
    let listed = this.#words.get(written);
    if (listed === undefined) {
      const word = readWord(written);
      this.#words.set(written, (listed = word && { word, uses: 0, ...tokensOf(word) }));
    }
    if (listed) listed.uses++;
    return listed;
  }

  /** Lists the words of a subject, and returns what Pagefind is to index for it. */
  add({ texts, keys }: Subject): string {
    const runs: string[] = [];
    const others = keys.map(keyToken);
    for (const text of texts) {
      for (const written of plain(text).split(/\s+/)) {
        const listed = this.#use(written);
        for (const token of listed?.runs ?? []) runs.push(token);
        for (const token of listed?.others ?? []) others.push(token);
      }
      runs.push(GAP);
    }
    return runs.concat(others).join(' ');
  }

  /** Every stretch of a word that has optional dashes: `a-b-c` gives `a-b`, `a-b-c` and `b-c`. */
  dashedSpellings(): Set<string> {
    const spellings = new Set<string>();
    for (const listed of this.#words.values()) {
      if (!listed?.word.text.includes('-')) continue;
      for (const { at } of listed.word.starts) {
        const [chain = ''] = /^[a-z\d-]+/.exec(listed.word.text.slice(at, at + LONGEST_NAME)) ?? [];
        const parts = chain.split('-');
        for (let count = 2; count <= parts.length; count++) spellings.add(parts.slice(0, count).join('-'));
      }
    }
    return new Set([...spellings].filter((spelling) => dashless(spelling)));
  }

  /** Words and identifiers to suggest, the most used first, each in its most common case. */
  vocabulary(): string[] {
    const uses = new Map<string, number>();
    for (const [written, listed] of this.#words) {
      const names = written.includes('://') ? [] : (written.match(NAME) ?? []);
      for (const name of new Set(names.flatMap((whole) => [whole, ...whole.split(/[-_./]/)])))
        if (name.length > 2 && name.length <= LONGEST_NAME && /^\p{L}/u.test(name))
          uses.set(name, (uses.get(name) ?? 0) + (listed?.uses ?? 0));
    }
    const spelled = new Map<string, string>();
    for (const [name] of [...uses].sort(([, a], [, b]) => b - a))
      if (!spelled.has(lower(name))) spelled.set(lower(name), name);
    return [...spelled.values()].slice(0, MOST_SUGGESTED);
  }
}
