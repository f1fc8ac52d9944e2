import { lower, plain } from '../fold';

/** The words typed into a list's own text field. Case, accents, backticks and quotes do not count. */
export const filterWords = (typed: string): string[] => lower(plain(typed)).match(/[^\s"]+/g) ?? [];

/** Whether a text has all of `words`, anywhere in it. */
export function hasWords(text: string, words: readonly string[]): boolean {
  if (words.length === 0) return true;
  const folded = lower(plain(text));
  return words.every((word) => folded.includes(word));
}
