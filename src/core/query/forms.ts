import { unique } from '../collections';
import { isCveId, type Term } from './syntax';
import { VERSION_MARK } from './words';

/** One way that a text may spell a term. It is matched letter for letter, from a start of a word. */
export interface Form extends Pick<Term, 'words' | 'lead' | 'whole'> {
  /** Higher for a spelling that is nearer to what was typed. */
  nearness: number;
}

/** A term with all that answers to it. A record needs one of the forms or one of the keys. */
export interface Sought {
  term: Term;
  forms: Form[];
  /** See `keyOf`. */
  keys: string[];
}

const REFERENCE = /^(?:[a-z][a-z\d]*-)?\d+$/;
const DASHED = /^[a-z][a-z\d]*(?:-[a-z\d]+)*$/;

/** A word without its dashes, if they are optional: not between digits, nor beside other punctuation. */
export const dashless = (word: string): string | null =>
  DASHED.test(word) && !/\d-\d/.test(word) ? word.replaceAll('-', '') : null;

/** The word under which the lexicon lists other spellings of a term. */
export const spellingKey = ({ words: [word = ''], quoted }: Term): string | null =>
  quoted ? null : dashless(word);

function keysOf({ words: [word = '', ...rest], lead }: Term): string[] {
  if (rest.length > 0) return [];
  if (lead === '@') return [`@${word}`];
  if (isCveId(word)) return [word];
  return (lead === '' || lead === '#') && REFERENCE.test(word) ? [`#${word}`] : [];
}

/** `--port` is not "portal", but `--dry-run` is "dry-run", and `.spec.nodeName` is "spec.nodeName". */
const needsLead = ({ lead, words: [word = ''], quoted }: Term): boolean =>
  lead !== '' &&
  (quoted || lead === '#' || lead === '@' || (lead.startsWith('-') && /^[\p{L}\p{N}]*$/u.test(word)));

/** `spellings` are the dashed words of the book that differ from the term only in their dashes. */
export function soughtOf(term: Term, spellings: readonly string[] = []): Sought {
  const { words, lead, whole } = term;
  const keepsLead = needsLead(term);
  const forms: Form[] = [];
  if (lead) forms.push({ words, lead, whole, nearness: 2 });
  if (!keepsLead)
    forms.push({ words: words.map((word) => word.replace(VERSION_MARK, '')), lead: '', whole, nearness: 1 });
  if (term.address) forms.push({ words: [term.address], lead: '', whole: true, nearness: 1 });
  const key = spellingKey(term);
  // These must be whole, or "none" would find "non-empty".
  for (const word of key ? unique([key, ...spellings]) : [])
    if (word !== words[0])
      forms.push({ words: [word], lead: keepsLead ? lead : '', whole: true, nearness: 0 });
  return { term, forms, keys: keysOf(term) };
}
