// Numbers in a note that are not its own reference, though they are written like one.
import type { OwnRepository } from '../repository';

const STANDARD =
  /\b(?:RFC|PEP|KEP|JEP|JSR|PKCS|FIPS|UAX|UTS|UTR|TR|ISO|SRFI|BIP|EIP|DR|CWG|LWG|Annex|erratum) ?$/;
const OTHERS_TRACKER = /\bupstream (?:issue|bug|ticket) $/i;
const COUNTED =
  /\b(?:step|rule|item|case|option|line|argument|parameter|slot|phase|example|take|attempt|part|type|the|our) $/i;
const HIGHEST_COUNT = 9;
const NAMES_A_COLOUR =
  /\b(?:colou?rs?|(?:back|fore)ground|accent|hex|gr[ae]y|black|white)\b(?:(?!\b(?:see|issue|PR|fix\w*|closes|in)\b)[^.,;([@])*$/i;

/** "PKCS #1" is a standard, "step #2" a count, and "#333333" may be a colour. */
export function isNoReference(
  written: string,
  before: string,
  after: string,
  { usualNumber }: OwnRepository,
): boolean {
  if (!written.startsWith('#')) return false;
  if (STANDARD.test(before) || OTHERS_TRACKER.test(before)) return true;
  const number = Number(written.slice(1));
  // "Add a lint rule #2" ends in its PR, in a project that young.
  if (number <= HIGHEST_COUNT) return COUNTED.test(before) && (/^ \w/.test(after) || usualNumber > 100);
  // Of colours, only six digits or "#333" look like a number.
  return (
    /^#(?:\d{6}|(\d)\1\1)$/.test(written) &&
    (NAMES_A_COLOUR.test(before) || number > Math.max(999, usualNumber * 20))
  );
}

const BLAMING = [
  '(?:introduced|caused|broken|broke|regressed|(?:was|were|originally|previously|accidentally) (?:added|changed|removed|made|dropped|deprecated|merged)) (?:in v?\\d[\\d.]* )?\\(?(?:in|by|with)',
  '(?:regressions?|fallout|breakage) \\(?(?:from|in|of|since|after)',
  'follow[ -]?up (?:to|of|on|for)',
].join('|');
const REVERTING =
  '(?<=^\\W*|[(.,:] ?|\\n|(?:this|partially|which|and) )(?:revert(?:s|ed|ing)?|undo(?:es)?|roll(?:s|ed)? ?back|back(?:s|ed)? ?out)(?::| of)?(?: (?:the )?(?:changes?|commits?)(?: (?:made )?(?:in|from|of))?)?';
const NOUN = ' (?:PRs? |pull request )?$';
const BLAMES = new RegExp(`\\b(?:${BLAMING})${NOUN}`, 'i');
const IS_BLAMED = /^ (?:had )?(?:introduced|caused|broke)(?:[.,;]| \(|$)/m;
const REVERTS = new RegExp(`\\b${REVERTING}${NOUN}`, 'i');

/** Whether these words lead up to the change that a note mends. */
export const blames = (before: string): boolean => BLAMES.test(before);

const wordsBefore = (source: string, start: number): string => source.slice(Math.max(0, start - 60), start);

/** Where a note quotes the title of the change that it reverts, which ends in that change's PR. */
function revertedTitle(source: string): [start: number, end: number] | null {
  const title =
    /\brevert(?:s|ed)?(?:\([^()\n]{1,40}\))?:? ["“][^\n]{1,1000}["”]/i.exec(source) ??
    /^\W{0,4}revert\b[^\n]{1,1000}?\d\)?\)(?= \(\[?#\d)/i.exec(source);
  return title && [title.index, title.index + title[0].length];
}

/** Those of a note's references that are to a change which it mends or undoes. */
export function ofOtherChanges<T extends { start: number; end: number }>(
  references: T[],
  source: string,
): Set<T> {
  const others = new Set<T>();
  if (
    !/revert|undo|back ?out|roll\w* ?back|backed out|introduc|caused|brok|break|regress|fallout|follow|\b(?:was|were|\w+ly) \w+[de] [ibw]/i.test(
      source,
    )
  )
    return others;
  const [from, to] = revertedTitle(source) ?? [0, 0];
  for (const [index, reference] of references.entries()) {
    const previous = references[index - 1];
    const before = wordsBefore(source, reference.start);
    const isNextInList =
      previous && others.has(previous) && /^(?:,|,? and) $/.test(source.slice(previous.end, reference.start));
    if (
      isNextInList ||
      blames(before) ||
      IS_BLAMED.test(source.slice(reference.end, reference.end + 20)) ||
      REVERTS.test(before) ||
      (from <= reference.start && reference.start < to)
    )
      others.add(reference);
  }
  return others;
}
