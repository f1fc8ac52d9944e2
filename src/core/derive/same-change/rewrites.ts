import { memoize } from '../../collections';
import { stem, words, type Wording } from './wording';

/** The least number of terms that a note and its rewrite share. */
const LEAST_SHARED = 7;

/** The least that the shorter note has of the other's length. One that is much longer tells of more. */
const LEAST_LENGTH = 0.7;

/** A note of this many terms says too much to differ from another change's by one word. */
const LONG_NOTE = 25;

/** An editor may add a version, or spell out one name. Two would let one stand in place of another. */
const MOST_STRAY_NAMES = 1;

/** Terms that make a note the opposite of one that lacks them. */
const UNDOING = words('revert undo rollback disable enable remove deprecate').map(stem);

/** A number, a flag, or a name in code such as CSINode or max_pods. */
const EXACT_NAME = /\d+(?:\.\d+)*|(?<![\w-])--[\w-]+|\b(?:[A-Z]?[a-z]+[A-Z]|[A-Z]{2,}[a-z]{2}|[a-z]+_)\w+/g;

const termsOf = memoize(({ terms }: Wording) => new Set(terms));
const namesOf = memoize(
  ({ text }: Wording) => new Set(text.match(EXACT_NAME)?.map((name) => name.toLowerCase())),
);

const lacking = (ours: Set<string>, theirs: Set<string>): string[] =>
  [...ours].filter((each) => !theirs.has(each));

/**
 * The share of their terms that two notes have in common, if an editor may have rewritten one into the other;
 * otherwise 0. A rewrite changes the prose here and there, and keeps the names and numbers. A look-alike
 * keeps the prose, and has one word in place of another.
 */
export function rewriteShare(a: Wording, b: Wording): number {
  const [ours, theirs] = [termsOf(a), termsOf(b)];
  let shared = 0;
  for (const term of ours) if (theirs.has(term)) shared += 1;
  if (shared < LEAST_SHARED) return 0;
  const isOneSwap = ours.size === shared + 1 && theirs.size === shared + 1 && shared < LONG_NOTE;
  // The same terms in another order may say the opposite: "from 1.1 to 1.2".
  const isShuffled = ours.size === shared && theirs.size === shared && namesOf(a).size > 1;
  const isUndoing = UNDOING.some((term) => ours.has(term) !== theirs.has(term));
  const saysMore = Math.min(ours.size, theirs.size) < LEAST_LENGTH * Math.max(ours.size, theirs.size);
  const strays = lacking(namesOf(a), namesOf(b)).length + lacking(namesOf(b), namesOf(a)).length;
  const [ourFirst, theirFirst] = [a, b].map(({ terms }) => terms.find((term) => term.includes('.')));
  const isOtherVersion = ourFirst && theirFirst && ourFirst !== theirFirst;
  if (isOneSwap || isShuffled || isUndoing || saysMore || isOtherVersion || strays > MOST_STRAY_NAMES)
    return 0;
  return (2 * shared) / (ours.size + theirs.size);
}
