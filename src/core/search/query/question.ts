// Reads a query as a question: the things that it asks about, and how a note might put each of them.
import { unique } from '../../collections';
import { isCveId } from '../../cve';
import { lower, plain } from '../../fold';
import type { Vocabulary } from '../data/vocabulary';
import type { Purpose, SearchManifest } from '../format';
import { isLittleWord, stemOf } from '../text/english';
import { isLittleSegment, segmentsOf } from '../text/segments';
import { IDEOGRAPHIC, partsOf } from '../text/words';
import { patternOf, type Pattern } from './forms';
import { isIncidental, namesWithin } from './pasted';
import { isIdentifier, readTerm, type Term } from './terms';
import { Thesaurus, wordingOf, type Wording } from './wordings';

/** One thing that a question asks about. */
export interface Topic {
  /** As it was typed. */
  name: string;
  /** The surest first. */
  wordings: Wording[];
  /** The words of an identifier, which count beside it: "kube" and "proxy". */
  parts?: Wording[];
  /** Whether a close match must have it, as with a quoted phrase. */
  isRequired?: boolean;
}

const WEIGHT = { shorterName: 0.8, part: 0.6, number: 0.5 };

/** Each word costs a download, so a long question is cut to its rarest. */
const MOST_TOPICS = 14;
/** An identifier of more parts than this is a path or an address, and no phrase. */
const MOST_PARTS = 5;

/** Up to this many terms are a look-up, in which an identifier is never optional. More are a question. */
const LOOK_UP_TERMS = 2;

const wordOf = ({ words }: Term): string => words.join(' ').replace(/'s$/, '');
const isWord = (term: Term): boolean => term.lead === '' && /^[\p{L}\p{M}]+$/u.test(wordOf(term));

/** Without the punctuation around it. A call keeps its closing brackets. */
const nameOf = ({ typed }: Term): string =>
  typed.replace(/\w\(/.test(typed) ? /^[`']+|[`',.:;?!]+$/g : /^[([`']+|[)\]`',.:;?!]+$/g, '');

const isStrict = ({ quoted, lead, words: [word = ''] }: Term): boolean =>
  quoted || lead === '#' || lead === '@' || isCveId(word);

const isTelling = (term: Term): boolean =>
  !term.excluded && (isStrict(term) || isIdentifier(term) || !isLittleWord(term.words.join(' ')));

/** Whether `topicsOf` needs the vocabulary. A flag or a number is looked up without it. */
export const needsVocabulary = (terms: readonly Term[]): boolean =>
  terms.some((term) => isTelling(term) && !isStrict(term) && (isWord(term) || terms.length > LOOK_UP_TERMS));

/** People mostly ask about something that went wrong, unless they ask when it went away. */
export const purposeOf = (terms: readonly Term[]): Purpose =>
  terms.some((term) => /^(?:remov(?:ed|al)|deprecat\w+)$/.test(wordOf(term))) ? 'retirement' : 'fix';

/** A setting `maxPods` is the flag `--max-pods` too. */
function spellingsOf(term: Term): Pattern {
  const isCamelCase = /^[a-z]+(?:[A-Z][a-z]+)+:?$/.test(term.typed);
  return patternOf(term, isCamelCase ? [partsOf(term.typed).join('-')] : []);
}

/** An identifier as it was typed, and then each shorter name that it holds. */
function identifierWordings(term: Term): Wording[] {
  const isNumber = !/\p{L}{2}/u.test(wordOf(term));
  const shorter = namesWithin(term).map((name) => ({
    ...spellingsOf(name),
    weight: WEIGHT.shorterName,
    name: name.typed,
  }));
  return [
    { ...spellingsOf({ ...term, whole: term.whole || isNumber }), weight: isNumber ? WEIGHT.number : 1 },
    ...shorter,
  ];
}

/** In a question, `nodeAffinity` is also "node affinity", and less surely its words apart. */
function spelledOut(
  term: Term,
  asked: ReadonlySet<string>,
  thesaurus: Thesaurus,
): { phrase: Wording; parts: Wording[] } {
  const all = partsOf(term.typed);
  const words = all.length > 1 && all.length <= MOST_PARTS ? all : [];
  const phrases =
    words.length > 0
      ? thesaurus.formsOf(words.at(-1) ?? '').map((last) => words.with(-1, last).join(' '))
      : [];
  const telling = unique(words).filter(
    (part) => part.length > 2 && !isLittleWord(part) && !asked.has(stemOf(part)),
  );
  return {
    phrase: wordingOf(phrases, 1),
    parts: telling.map((part) => wordingOf(thesaurus.formsOf(part), WEIGHT.part)),
  };
}

/** A kana or two by themselves are a particle or an ending. */
const ideographicTopics = (text: string): Topic[] =>
  segmentsOf(text)
    .flatMap((segment) => readTerm(segment)?.words ?? [])
    .filter((word) => !/^\p{sc=Hiragana}{1,2}$/u.test(word) && !isLittleSegment(word))
    .map((word) => ({ name: word, wordings: [wordingOf([word], 1)] }));

export function topicsOf(
  query: readonly Term[],
  vocabulary: Vocabulary,
  shortNames: SearchManifest['shortNames'],
): Topic[] {
  const thesaurus = new Thesaurus(vocabulary, shortNames);
  const terms = query.filter(isTelling);
  const isShort = terms.length <= LOOK_UP_TERMS;
  const hasAlternatives = terms.some(({ isAlternative }) => isAlternative);
  const words = query.map((term) => (term.excluded ? '-' : wordOf(term)));
  const asked = new Set(words.map(stemOf));

  const topics = terms.flatMap((term): Topic[] => {
    const name = nameOf(term);
    const word = wordOf(term);
    if (isStrict(term))
      return [{ name, wordings: [{ ...patternOf(term), weight: 1 }], isRequired: !hasAlternatives }];
    if (IDEOGRAPHIC.test(word)) return ideographicTopics(word);
    const sentence = { words, at: query.indexOf(term), isShort };
    if (!isIdentifier(term))
      return [
        { name, wordings: [thesaurus.ownWording(word, sentence), ...thesaurus.standIns(word, sentence)] },
      ];
    const wordings = [
      ...(isWord(term) ? [thesaurus.ownWording(word, sentence)] : []),
      ...identifierWordings(term),
    ];
    if (isShort) return [{ name, wordings, isRequired: !hasAlternatives && !isIncidental(term, query) }];
    const { phrase, parts } = spelledOut(term, asked, thesaurus);
    return [{ name, wordings: wordings.toSpliced(1, 0, phrase), parts }];
  });

  const keyOf = ({ name }: Topic): string => lower(plain(name));
  const distinct = topics.filter(
    (topic) => topic === topics.find((other) => stemOf(keyOf(other)) === stemOf(keyOf(topic))),
  );
  const rarest = distinct
    .toSorted((a, b) => vocabulary.uses(keyOf(a)) - vocabulary.uses(keyOf(b)))
    .slice(0, MOST_TOPICS);
  return distinct.filter((topic) => topic.isRequired || rarest.includes(topic));
}
