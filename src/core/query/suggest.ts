import { distance } from 'fastest-levenshtein';
import { FILTER_KEYS } from './state';
import { isCveId, type Term } from './syntax';
import { lower } from './words';

const MOST_SUGGESTIONS = 3;

/** Two letters that changed places are one slip, though they are two edits. */
function slips(typed: string, word: string): number {
  const edits = distance(typed, word);
  const letters = (text: string): string => [...text].sort().join('');
  return edits === 2 && letters(typed) === letters(word) ? 1 : edits;
}

const LABEL = new RegExp(`(?<![^\\s-])(${FILTER_KEYS.join('|')})/`, 'gi');

/** The query in this site's syntax: "kind/bug" is a filter, "KEP 1287" a reference, and "ada" may be a login. */
export const respellingsOf = (q: string): string[] =>
  [
    q.replace(LABEL, '$1:'),
    q.replace(/^\s*([a-z]+) #?(\d+)\s*$/i, '$1-$2'),
    q.replace(/^\s*(\w[\w-]*)\s*$/, '@$1'),
  ].filter((respelled) => respelled !== q);

/** What a reader may have meant by a term that is nowhere. `vocabulary` has the most used words first. */
export function suggestionsFor(
  { words: [word = '', ...rest], lead }: Term,
  vocabulary: readonly string[],
): string[] {
  // A number that is one digit off is another PR or version, never a better spelling.
  if (rest.length > 0 || !/\p{L}{2}/u.test(word)) return [];
  const isLogin = lead === '@';
  const typed = isLogin ? lead + word : word;
  const candidates = vocabulary.filter((candidate) => candidate.startsWith('@') === isLogin);
  const completions =
    isLogin || isCveId(word) ? candidates.filter((candidate) => lower(candidate).startsWith(typed)) : [];
  if (completions.length > 0 || word.startsWith('cve-')) return completions.slice(0, MOST_SUGGESTIONS);

  const allowed = word.length < 6 ? 1 : 2;
  return candidates
    .filter((candidate) => Math.abs(candidate.length - typed.length) <= allowed)
    .map((candidate) => ({ candidate, slips: slips(typed, lower(candidate)) }))
    .filter((near) => near.slips <= allowed)
    .sort((a, b) => a.slips - b.slips)
    .slice(0, MOST_SUGGESTIONS)
    .map(({ candidate }) => (isLogin ? candidate : lead + candidate));
}
