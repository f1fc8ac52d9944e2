// The ways that a note might put one word of a question.
import { unique } from '../../collections';
import type { Vocabulary } from '../data/vocabulary';
import type { SearchManifest } from '../format';
import { relativesOf, stemOf } from '../text/english';
import type { Pattern } from './forms';

/** One way to put something, and how sure it is to mean the same: 1 for the word itself in any of its forms. */
export interface Wording extends Pattern {
  weight: number;
  /** What to tell the reader was searched for, when that is not plain from what was typed. */
  name?: string;
  /** Whether these are other words altogether, as "panic" is for "crash". */
  isRelative?: boolean;
}

const WEIGHT = { correction: 0.9, completion: 0.8, relative: 0.7, compound: 0.6 };

/** Each form is a look-up, and each compound a download. */
const MOST_FORMS = 8;
const MOST_COMPOUNDS = 6;

/** A question's word is taken for a slip only of a word this common and long. Most rare words are just rare. */
const CORRECTED = { uses: 3, letters: 5 };

/** `texts` are whole words or parts of names, with a space between the words of a phrase. */
export const wordingOf = (texts: readonly string[], weight: number, name?: string): Wording => ({
  forms: unique(texts).map((text) => ({ words: text.split(' '), lead: '', reach: 'part' })),
  keys: [],
  weight,
  name,
});

/** The word's place in its question. */
export interface Sentence {
  words: readonly string[];
  at: number;
  /** Whether it has so few words that each is worth following into the words that end in it. */
  isShort: boolean;
}

export class Thesaurus {
  readonly #vocabulary: Vocabulary;
  /** A short name and the spellings of its long one, under the stem of either. */
  readonly #names = new Map<string, string[]>();

  constructor(vocabulary: Vocabulary, shortNames: SearchManifest['shortNames']) {
    this.#vocabulary = vocabulary;
    for (const [short, long] of shortNames) {
      const joined = long.replaceAll(' ', '');
      const names = [short, long, joined, long.replaceAll(' ', '-')].flatMap((name) => [
        name,
        name.replace(/y$|(?<!y)$/, (y) => (y ? 'ies' : 's')),
      ]);
      for (const key of [short, `${short}s`, joined].map(stemOf))
        this.#names.set(key, [...(this.#names.get(key) ?? []), ...names]);
    }
  }

  /** The plural is tried unseen, because the vocabulary leaves out rare names in code. */
  formsOf(word: string): string[] {
    const plural = /[a-z]{2}$/.test(word) ? [word.replace(/(?<=\w{3})s$|$/, (s) => (s ? '' : 's'))] : [];
    return unique([word, ...this.#vocabulary.formsOf(word).slice(0, MOST_FORMS), ...plural]);
  }

  #namesOf = (word: string): string[] => this.#names.get(stemOf(word)) ?? [];

  #isKnown = (word: string): boolean => this.#vocabulary.uses(word) > 0;

  /** The names that a word makes with its neighbours: "cron job" is also "CronJob". */
  #joinedNames({ words, at }: Sentence): string[] {
    const stretches = [2, 3].flatMap((length) =>
      Array.from({ length }, (_, back) => words.slice(Math.max(0, at - back), at - back + length)).filter(
        (stretch) => stretch.length === length,
      ),
    );
    return stretches
      .map((stretch) => stretch.join(''))
      .flatMap((joined) => [...this.formsOf(joined).filter(this.#isKnown), ...this.#namesOf(joined)]);
  }

  /** The word itself: its forms, and its other names. */
  ownWording(word: string, sentence: Sentence): Wording {
    return wordingOf([...this.formsOf(word), ...this.#namesOf(word), ...this.#joinedNames(sentence)], 1);
  }

  /** Other words that may stand for it. */
  standIns(word: string, { words, at, isShort }: Sentence): Wording[] {
    const vocabulary = this.#vocabulary;
    const isKnown = this.formsOf(word).some(this.#isKnown) || this.#namesOf(word).length > 0;
    const relatives = [
      ...relativesOf(word).flatMap((relative) => this.formsOf(relative)),
      ...vocabulary.agentsOf(word),
    ];
    const compounds = isShort || !isKnown ? vocabulary.compoundsOf(word).slice(0, MOST_COMPOUNDS) : [];
    const wordings = [
      { ...wordingOf(relatives, WEIGHT.relative), isRelative: true },
      wordingOf(compounds, WEIGHT.compound),
    ];
    // The last word may be half typed.
    if (!isKnown && at === words.length - 1 && vocabulary.startingWith(word).length > 0)
      return [
        { forms: [{ words: [word], lead: '', reach: 'prefix' }], keys: [], weight: WEIGHT.completion },
        ...wordings,
      ];
    // A lone misspelling gets a suggestion. In a sentence, it should not cost the reader the answer.
    const mayBeSlip =
      words.length > 1 && word.length >= CORRECTED.letters && (!isKnown || this.#isKnown(word));
    const meant = (mayBeSlip ? vocabulary.correctionsOf(word, 1) : []).find(
      (other) => other[0] === word[0] && vocabulary.uses(other) >= CORRECTED.uses,
    );
    return meant
      ? [wordingOf(this.formsOf(meant), WEIGHT.correction, vocabulary.written(meant)), ...wordings]
      : wordings;
  }
}
