// Reads a query as a question: the things that it asks about, and how a note might put each of them.
import { unique } from '../../collections';
import { isCveId } from '../../cve';
import { lower, plain } from '../../fold';
import type { Vocabulary } from '../data/vocabulary';
import type { SearchManifest } from '../format';
import { isLittleWord, relativesOf, stemOf } from '../text/english';
import { segmentsOf } from '../text/segments';
import { IDEOGRAPHIC, INNER_PART } from '../text/words';
import { patternOf, type Form, type Pattern } from './forms';
import { namesWithin } from './pasted';
import { isIdentifier, readTerm, type Term } from './terms';

/** One way to put a topic, and how sure it is to mean the same: 1 for the word itself in any of its forms. */
export interface Wording extends Pattern {
  weight: number;
  /** What to tell the reader was searched for, when that is not plain from what was typed. */
  name?: string;
}

/** One thing that a question asks about. */
export interface Topic {
  /** As it was typed. */
  name: string;
  wordings: Wording[];
  /** Whether a close match must have it, as with a quoted phrase. */
  isRequired?: boolean;
  /** Whether it is only a part of another topic, as "proxy" is of "kube-proxy". */
  isPart?: boolean;
}

export const WEIGHT = {
  part: 0.5,
  shorterName: 0.8,
  relative: 0.6,
  compound: 0.6,
  correction: 0.9,
  completion: 0.8,
  number: 0.5,
};

/** Each word costs a download, so a long question is cut to its rarest. */
const MOST_TOPICS = 14;
const MOST_FORMS = 8;
const MOST_COMPOUNDS = 6;

/** Up to this many terms are a look-up, in which an identifier is never optional. More are a question. */
const LOOK_UP_TERMS = 2;

const isLetters = (word: string): boolean => /^[\p{L}\p{M}]+$/u.test(word);
const wordOf = ({ words }: Term): string => words.join(' ').replace(/'s$/, '');
const formOf = (text: string, reach: Form['reach'] = 'part'): Form => ({
  words: text.split(' '),
  lead: '',
  reach,
});
const wording = (texts: string[], weight: number, name?: string): Wording => ({
  forms: unique(texts).map((text) => formOf(text)),
  keys: [],
  weight,
  name,
});

const isStrict = ({ quoted, lead, words: [word = ''] }: Term): boolean =>
  quoted || lead === '#' || lead === '@' || isCveId(word);

const isTelling = (term: Term): boolean =>
  isStrict(term) || isIdentifier(term) || !isLittleWord(term.words.join(' '));

/** Whether `topicsOf` needs the vocabulary. One identifier is looked up without it. */
export const hasWords = (terms: readonly Term[]): boolean =>
  terms.some(
    (term) => !term.excluded && !isStrict(term) && (isLetters(wordOf(term)) || terms.length > LOOK_UP_TERMS),
  );

class QuestionReader {
  readonly #vocabulary: Vocabulary;
  readonly #shortNames: SearchManifest['shortNames'];

  constructor(vocabulary: Vocabulary, shortNames: SearchManifest['shortNames']) {
    this.#vocabulary = vocabulary;
    this.#shortNames = shortNames;
  }

  /** The plural is tried unseen, because the vocabulary leaves out rare names in code. */
  #forms(word: string): string[] {
    const plural = /[a-z]$/.test(word) ? [word.endsWith('s') ? word.slice(0, -1) : `${word}s`] : [];
    return unique([word, ...this.#vocabulary.formsOf(word).slice(0, MOST_FORMS), ...plural]);
  }

  /** All the ways to write some words that may stand for one thing: apart, joined, and by a short name. */
  #namesFor(words: readonly string[]): string[] {
    const stem = stemOf(words.join(''));
    const spellings = (long: string): string[] => [long, long.replaceAll(' ', ''), long.replaceAll(' ', '-')];
    return this.#shortNames
      .filter((pair) =>
        pair.some((name) =>
          [stem, words.join('').replace(/s$/, '')].includes(stemOf(name.replaceAll(' ', ''))),
        ),
      )
      .flatMap(([short, long]) =>
        [short, ...spellings(long)].flatMap((name) => [name, `${name}s`, name.replace(/y$/, 'ies')]),
      );
  }

  /** Names that the word at `at` makes with its neighbours: "cron job" is also "CronJob". */
  #joinedNames(words: readonly string[], at: number): string[] {
    const stretches = [2, 3].flatMap((length) =>
      Array.from({ length }, (_, back) => words.slice(Math.max(0, at - back), at - back + length)).filter(
        (stretch) => stretch.length === length,
      ),
    );
    return stretches.flatMap((stretch) => {
      const forms = this.#forms(stretch.join('')).filter((form) => this.#vocabulary.uses(form) > 0);
      return [...forms, ...this.#namesFor(stretch)];
    });
  }

  wordings(word: string, neighbours: { words: string[]; at: number }, isLookUp: boolean): Wording[] {
    const vocabulary = this.#vocabulary;
    if (IDEOGRAPHIC.test(word)) return [wording([word], 1)];
    const own = [...this.#forms(word), ...this.#namesFor([word])];
    const isKnown = own.some((form) => vocabulary.uses(form) > 0);
    const wordings = [wording([...own, ...this.#joinedNames(neighbours.words, neighbours.at)], 1)];
    const add = (words: string[], weight: number, name?: string): void => {
      if (words.length > 0) wordings.push(wording(words, weight, name));
    };
    add(
      relativesOf(word).flatMap((relative) => this.#forms(relative)),
      WEIGHT.relative,
    );
    if (isLookUp || !isKnown) add(vocabulary.compoundsOf(word).slice(0, MOST_COMPOUNDS), WEIGHT.compound);
    // The last word may be half typed.
    if (!isKnown && vocabulary.startingWith(word).length > 0)
      wordings.push({ forms: [formOf(word, 'prefix')], keys: [], weight: WEIGHT.completion });
    // A lone misspelling gets a suggestion. In a sentence, it should not cost the reader the answer.
    else if (neighbours.words.length > 1 && word.length > 4 && !(isKnown && vocabulary.uses(word) === 0)) {
      const [meant] = vocabulary.correctionsOf(word);
      if (meant) add(this.#forms(meant), WEIGHT.correction, vocabulary.written(meant));
    }
    return wordings;
  }

  parts({ typed }: Term): Topic[] {
    const parts = (plain(typed).match(/\p{L}+/gu) ?? []).flatMap((run) => run.split(INNER_PART)).map(lower);
    return unique(parts.length > 1 ? parts : [])
      .filter((part) => part.length > 2 && !isLittleWord(part))
      .map((part) => ({ name: part, isPart: true, wordings: [wording(this.#forms(part), WEIGHT.part)] }));
  }

  uses = ({ name }: Topic): number => this.#vocabulary.uses(lower(plain(name)));
}

/** An identifier as it was typed, and then each shorter name that it holds. */
function identifierWordings(term: Term): Wording[] {
  const isNumber = !/\p{L}{2}/u.test(wordOf(term));
  return [
    { ...patternOf({ ...term, whole: term.whole || isNumber }), weight: isNumber ? WEIGHT.number : 1 },
    ...namesWithin(term).map((name, index) => ({
      ...patternOf(name),
      weight: WEIGHT.shorterName - index / 100,
      name: name.typed,
    })),
  ];
}

export function topicsOf(
  query: readonly Term[],
  vocabulary: Vocabulary,
  shortNames: SearchManifest['shortNames'],
): Topic[] {
  const reader = new QuestionReader(vocabulary, shortNames);
  const terms = query.filter((term) => !term.excluded && isTelling(term));
  const isLookUp = terms.length <= LOOK_UP_TERMS;
  const hasAlternatives = terms.some(({ isAlternative }) => isAlternative);
  const sentence = query.filter(({ excluded }) => !excluded);
  const words = sentence.map(wordOf);

  const topics = terms.flatMap((term): Topic[] => {
    const name = term.typed.replace(/^[(`']+|[)`',.:;?!]+$/g, '');
    const word = wordOf(term);
    if (isStrict(term)) return [{ name, wordings: [{ ...patternOf(term), weight: 1 }], isRequired: true }];
    if (IDEOGRAPHIC.test(word))
      // A lone kana is a particle or an ending.
      return segmentsOf(word)
        .flatMap((each) => readTerm(each)?.words ?? [])
        .filter((each) => !/^\p{sc=Hiragana}{1,2}$/u.test(each))
        .map((each) => ({ name: each, wordings: [wording([each], 1)] }));
    const asWord =
      isLetters(word) && !term.lead
        ? reader.wordings(word, { words, at: sentence.indexOf(term) }, isLookUp)
        : [];
    if (!isIdentifier(term)) return [{ name, wordings: asWord }];
    const wordings = [...identifierWordings(term), ...asWord.slice(0, 1)];
    return isLookUp
      ? [{ name, wordings, isRequired: !hasAlternatives }]
      : [{ name, wordings }, ...reader.parts(term)];
  });

  const distinct = topics.filter((topic) => {
    const twins = topics.filter(({ name }) => stemOf(lower(name)) === stemOf(lower(topic.name)));
    return topic === (twins.find(({ isPart }) => !isPart) ?? twins[0]);
  });
  const cost = (topic: Topic): number =>
    topic.isRequired ? -1 : reader.uses(topic) + (topic.isPart ? 1000 : 0);
  const kept = distinct.toSorted((a, b) => cost(a) - cost(b)).slice(0, MOST_TOPICS);
  return distinct.filter((topic) => kept.includes(topic) || topic.isRequired);
}
