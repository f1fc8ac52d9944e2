import { distance } from 'fastest-levenshtein';
import { BACKPORT_TAG } from '../../backport';
import { memoizeByText } from '../by-text';

export const words = (list: string): string[] => list.trim().split(/\s+/);

/** Enough to make "Fixes", "fixed" and "fixing" one term, since editors change a note's tense. */
export const stem = (word: string): string =>
  word.length < 4 || /\d/.test(word)
    ? word
    : word
        .replace(/ie[sd]$/, 'y')
        .replace(/(?<=..)(?:ing|ed|es|(?<!s)s|e)$/, '')
        .replace(/(.)\1$/, '$1');

/** Words that come and go when a note is reworded. */
const FILLER = new Set(
  words(`a an the this that these those which it its is are was were be been being has have had do does did
    will would should can could may might now also to of in on for at by as with and or so if when where while
    use uses used using fix fixes fixed fixing resolve resolves resolved bug bugs issue issues problem
    action required s`),
);

const SYNONYMS = new Map([
  ...words('bump upgrade').map((word) => [stem(word), stem('update')] as const),
  ['golang', 'go'],
  ['got', 'get'],
  ['led', 'lead'],
]);

/** Terms that say nothing of which change a note is about. */
const ROUTINE = new Set(
  words(`update add remove change improve improvement dependency dependencies dep deps dev all non major minor
    patch version release related latest new some various several other misc small internal doc docs readme
    documentation typo test ci build lint format chore cleanup refactor security performance stability package
    lock file lockfile maintenance changelog note translation error crash regression`).map(stem),
);

/** Terms that turn a note into its opposite. */
const REVERSING = new Set(
  words('no not t never cannot without except only revert undo rollback disable remove deprecate').map(stem),
);

/** What a pull request's template leaves behind when nobody fills it in. */
const TEMPLATE = /^\W*(?:<!--|additional documentation|does this pr introduce|release[ -]note\b)/i;

/** How a backport's title differs from the original's: "[release-1.9] Cherry pick of #123: ". */
const BACKPORT_MARK = new RegExp(
  String.raw`^${BACKPORT_TAG}|(?:automated )?(?:cherry[ -]?pick|backport)(?:ed)?(?: of| from)? #(\d+)`,
  'gi',
);

/** A version or a number is one token, with any suffix. A script without spaces has one for each sign. */
const TOKEN = /v?\d+(?:\.\d+)+(?:-[a-z\d.]*[a-z\d])?|[a-z\d]+|\p{Ideographic}|\p{L}+/gu;

/** A note's text, reduced to what tells one change from another. */
export interface Wording {
  /** In order, because "from 1.1 to 1.2" is not "from 1.2 to 1.1". */
  terms: string[];
  text: string;
  /** Equal for texts that differ only in case, punctuation, tense and filler. */
  key: string;
  /** How much it says: its terms that are not routine, a version counting twice. "NONE" has 1. */
  detail: number;
  /** The PR that it says it is a backport of. */
  backportOf: string | null;
}

export type WordingOf = (text: string) => Wording;

function termOf(token: string): string {
  if (FILLER.has(token)) return '';
  const term = stem(token.replace(/^v(?=\d+\.)/, ''));
  return SYNONYMS.get(term) ?? term;
}

/** Makes a reader of wordings, which reads each distinct text and word once. */
export function wordingReader(): WordingOf {
  const knownTermOf = memoizeByText(termOf);

  function read(text: string): Wording {
    let backportOf: string | null = null;
    const bare = text.replace(BACKPORT_MARK, (_, pr?: string) => {
      backportOf ??= pr ?? null;
      return '';
    });
    const tokens = TEMPLATE.test(text) ? [] : bare.toLowerCase().match(TOKEN);
    const terms: string[] = [];
    for (const token of tokens ?? []) {
      const term = knownTermOf(token);
      if (term) terms.push(term);
    }
    // An issue's number tells as much as a phrase does.
    let detail = terms.length > 0 && /#\d{3}/.test(bare) ? 2 : 0;
    for (const term of new Set(terms)) if (!ROUTINE.has(term)) detail += term.includes('.') ? 2 : 1;
    return { terms, text, key: terms.join(' '), detail, backportOf };
  }

  return memoizeByText(read);
}

/** A note of this many terms may differ from its twin by a slip of one letter, in a word of this many. */
const SLIP = { terms: 12, word: /^[a-z]{7,}$/ };

const isSlip = (term: string, other = ''): boolean =>
  term[0] === other[0] && SLIP.word.test(term) && SLIP.word.test(other) && distance(term, other) === 1;

/**
 * The share of the longer wording that the shorter has, if the longer only adds to it; otherwise 0.
 * A term in another's place is what tells look-alikes apart: "CSINode" and "CSIDriver", 1.16.3 and 1.16.4.
 */
export function containment(a: Wording, b: Wording): number {
  const [shorter, longer] = a.terms.length < b.terms.length ? [a.terms, b.terms] : [b.terms, a.terms];
  let matched = 0;
  for (const term of longer) {
    if (term === shorter[matched] || (shorter.length >= SLIP.terms && isSlip(term, shorter[matched])))
      matched += 1;
    else if (REVERSING.has(term)) return 0;
  }
  return matched > 0 && matched === shorter.length ? matched / longer.length : 0;
}

/** The share of their terms that two tellings of one thing have in common, however an editor has been at them. */
const RETELLING_SHARES = 0.5;

/** A loose test, for notes that already share a reference. */
export function resemble(a: Wording, b: Wording): boolean {
  if (a.key === b.key) return true;
  const [ours, theirs] = [new Set(a.terms), new Set(b.terms)];
  const shared = [...ours].filter((term) => theirs.has(term)).length;
  return (
    shared === Math.min(ours.size, theirs.size) ||
    shared >= RETELLING_SHARES * Math.max(ours.size, theirs.size)
  );
}
