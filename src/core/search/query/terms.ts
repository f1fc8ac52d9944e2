import { isCveId } from '../../cve';
import { lower } from '../../fold';
import type { Entry } from '../../model';
import { proposalName } from '../../names';
import { plainWord, readWord, wordPatternFor } from '../text/words';

/** A word, an identifier or a phrase that a result must have, or must lack. */
export interface Term {
  /** As it stands in the query. */
  typed: string;
  /** In lower case, without the punctuation around them. A phrase has several. */
  words: string[];
  /** The telling punctuation before a lone word, such as `--` or `#`. */
  lead: string;
  quoted: boolean;
  /** Whether the last word is complete, rather than the start of one. */
  whole: boolean;
  excluded: boolean;
  /** Whether `OR` joins it to the term before it. */
  isAlternative?: boolean;
  /** The PR or CVE that an address stands for, as one would type it: "#12". */
  reference?: string;
  /** For a PR given by its address: that address from the host on, which a note may quote too. */
  address?: string;
  /** For a PR of one among several projects: that project's name. */
  project?: string;
}

/** Null when the text has no letter or digit. */
export function readTerm(text: string, given: Partial<Term> = {}): Term | null {
  const read = (text.match(wordPatternFor(text)) ?? [])
    // A phone's keyboard turns two hyphens into a dash.
    .flatMap((written) => readWord(plainWord(written).replace(/^[–—]/, '--')) ?? []);
  const words = read.map((word) => word.text.slice(word.starts[0]?.at));
  const [first] = words;
  if (first === undefined) return null;
  const lead = words.length === 1 ? (read[0]?.starts[0]?.lead ?? '') : '';
  const isComplete =
    words.length === 1 &&
    (isCveId(first) || (lead === '#' && /\d$/.test(first)) || (lead === '-' && first.length === 1));
  return {
    typed: text,
    quoted: false,
    excluded: false,
    ...given,
    words,
    lead,
    whole: given.whole || isComplete,
  };
}

/** Whether a term is a name in code, a number or a reference, rather than a word of a sentence. */
export const isIdentifier = ({ typed, lead, words }: Term): boolean =>
  lead !== '' || /[^\p{L}\p{M}']/u.test(words.join('')) || /\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}{2}/u.test(typed);

/** The terms that a result must have, in groups of which it needs one term each. */
export function requirementsOf<Item extends { term: Term }>(items: readonly Item[]): Item[][] {
  const groups: Item[][] = [];
  for (const item of items) {
    if (item.term.excluded) continue;
    groups.push([...((item.term.isAlternative && groups.pop()) || []), item]);
  }
  return groups;
}

/** The key under which a record is known by a PR, a proposal, an author or an advisory's CVE: "#12", "@ada". */
export function keyOf(name: string): string {
  const term = readTerm(name);
  return term ? term.lead + term.words.join(' ') : lower(name);
}

/** The key of a PR that is also given its project. */
export const projectKey = (project: string, key: string): string => `${key} ${lower(project)}`;

export const keysOfEntry = ({ prs, docs, authors }: Pick<Entry, 'prs' | 'docs' | 'authors'>): string[] =>
  [
    ...[...prs, ...docs.flatMap((doc) => proposalName(doc) ?? [])].map((reference) => `#${reference}`),
    ...authors.map((author) => `@${author}`),
  ].map(keyOf);
