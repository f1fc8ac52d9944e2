import { distance } from 'fastest-levenshtein';
import { sum } from '../../collections';
import { lower, plain } from '../../fold';
import type { WordCounts } from '../format';
import { sharedStartOf, stemOf } from '../text/english';

/** Each half of a compound has at least this many letters, or "block" would be a kind of lock. */
const SHORTEST_HALF = 4;

/** A word that the notes do have is taken for a misspelling when it is this rare, and its neighbour this much commoner. */
const MISSPELT = { mostUses: 6, timesRarer: 3, shortest: 5 };

/** Two letters that changed places are one slip, though they are two edits. */
export function slipsBetween(typed: string, word: string): number {
  const edits = distance(typed, word);
  const letters = (text: string): string => [...text].sort().join('');
  return edits === 2 && letters(typed) === letters(word) ? 1 : edits;
}

/** The words of the notes. Methods take and give them folded, the most used first. */
export class Vocabulary {
  readonly #entries = new Map<string, { written: string; uses: number }>();
  readonly #words: string[];

  constructor(counts: WordCounts) {
    for (const [uses, words] of counts)
      for (const written of words.split(' ')) this.#entries.set(lower(plain(written)), { written, uses });
    this.#words = [...this.#entries.keys()];
  }

  uses = (word: string): number => this.#entries.get(word)?.uses ?? 0;

  /** In its usual case, with its accents. */
  written = (word: string): string => this.#entries.get(word)?.written ?? word;

  startingWith = (start: string): string[] => this.#words.filter((word) => word.startsWith(start));

  /** "leaks" and "leaked" for "leaking". */
  formsOf(word: string): string[] {
    const stem = stemOf(word);
    // A stem's last letter may be in none of its words: "policy" gives "polici".
    return this.startingWith(stem.slice(0, -1)).filter((other) => stemOf(other) === stem);
  }

  /** "collector" for "collected", which a stemmer keeps apart. */
  agentsOf(word: string): string[] {
    const stem = stemOf(word);
    return stem.length > SHORTEST_HALF
      ? this.startingWith(stem).filter((other) => /^[eo]rs?$/.test(other.slice(stem.length)))
      : [];
  }

  /** The words that end in a form of this one: "autoscaling" for "scaling" or "scale". */
  compoundsOf(word: string): string[] {
    if (word.length < SHORTEST_HALF) return [];
    const start = word.slice(0, Math.max(SHORTEST_HALF, sharedStartOf(word).length - 1));
    const isForm = (end: string): boolean =>
      (end.startsWith(word) && end.length <= word.length + 2) || stemOf(end) === stemOf(word);
    return this.#words.filter(
      (other) => other.includes(start, SHORTEST_HALF) && isForm(other.slice(other.lastIndexOf(start))),
    );
  }

  /** What a word may be a misspelling of, the nearest first. A common word is none, nor is a rare form of one. */
  correctionsOf(word: string, mostSlips = 2): string[] {
    const uses = this.uses(word);
    if (uses > 0 && (uses > MISSPELT.mostUses || word.length < MISSPELT.shortest)) return [];
    if (uses > 0 && sum(this.formsOf(word), this.uses) > MISSPELT.mostUses) return [];
    const allowed = uses > 0 || word.length < 6 ? 1 : mostSlips;
    const isLikelier = (other: string): boolean =>
      uses === 0 ||
      (this.uses(other) >= uses * MISSPELT.timesRarer &&
        other[0] === word[0] &&
        stemOf(other) !== stemOf(word));
    return this.#words
      .filter((other) => Math.abs(other.length - word.length) <= allowed)
      .map((other) => ({ other, slips: slipsBetween(word, other) }))
      .filter(({ other, slips }) => slips > 0 && slips <= allowed && isLikelier(other))
      .sort((a, b) => a.slips - b.slips)
      .map(({ other }) => other);
  }
}
