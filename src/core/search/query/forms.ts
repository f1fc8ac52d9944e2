import { unique } from '../../collections';
import { isCveId } from '../../cve';
import { VERSION_MARK } from '../../fold';
import type { Reach } from '../text/tokens';
import { projectKey, type Term } from './terms';

/** One way that a text may spell something. It is matched letter for letter, from a start of a word. */
export interface Form extends Pick<Term, 'words' | 'lead'> {
  reach: Exclude<Reach, 'word'>;
}

/** What a record needs to have a term: one of the forms, or one of the keys. */
export interface Pattern {
  forms: Form[];
  /** See `keyOf`. */
  keys: string[];
}

interface RankedForm extends Form {
  /** Higher for a spelling that is nearer to what was typed. */
  nearness: number;
}

export interface TermPattern extends Pattern {
  term: Term;
  forms: RankedForm[];
}

const REFERENCE = /^(?:[a-z][a-z\d]*-)?\d+$/;
const DASHED = /^[a-z][a-z\d]*(?:-[a-z\d]+)*$/;

/** A word without its dashes, if they are optional: not between digits, nor beside other punctuation. */
export const dashless = (word: string): string | null =>
  DASHED.test(word) && !/\d-\d/.test(word) ? word.replaceAll('-', '') : null;

/** The word under which the lexicon lists other spellings of a term. */
export const spellingKey = ({ words: [word = ''], quoted }: Term): string | null =>
  quoted ? null : dashless(word);

function keysOf({ words: [word = '', ...rest], lead, project }: Term): string[] {
  if (rest.length > 0) return [];
  if (lead === '@') return [`@${word}`];
  if (isCveId(word)) return [word];
  if (project) return [projectKey(project, `#${word}`)];
  return (lead === '' || lead === '#') && REFERENCE.test(word) ? [`#${word}`] : [];
}

/** `--port` is not "portal", but `--dry-run` is "dry-run", and `.spec.nodeName` is "spec.nodeName". */
const needsLead = ({ lead, words: [word = ''], quoted }: Term): boolean =>
  lead !== '' &&
  (quoted || lead === '#' || lead === '@' || (lead.startsWith('-') && /^[\p{L}\p{N}]*$/u.test(word)));

/** `spellings` are the dashed words of the book that differ from the term only in their dashes. */
export function patternOf(term: Term, spellings: readonly string[] = []): TermPattern {
  const { words, lead } = term;
  const reach = term.whole ? 'run' : 'prefix';
  const keepsLead = needsLead(term);
  const forms: RankedForm[] = [];
  // In another project's notes, "#12" is that project's own.
  if (lead && !term.project) forms.push({ words, lead, reach, nearness: 2 });
  if (!keepsLead)
    forms.push({ words: words.map((word) => word.replace(VERSION_MARK, '')), lead: '', reach, nearness: 1 });
  if (term.address) forms.push({ words: [term.address], lead: '', reach: 'run', nearness: 1 });
  const key = spellingKey(term);
  // These must be whole, or "none" would find "non-empty".
  for (const word of key ? unique([key, ...spellings]) : [])
    if (word !== words[0])
      forms.push({ words: [word], lead: keepsLead ? lead : '', reach: 'run', nearness: 0 });
  return { term, forms, keys: keysOf(term) };
}
