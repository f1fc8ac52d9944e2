import type { FilterKey } from '../../filter/names';
import type { SearchProject } from '../format';
import { FILTER_KEYS, type Condition } from '../state';
import { joinedSegmentsOf } from '../text/segments';
import { IDEOGRAPHIC } from '../text/words';
import { withoutNoise } from './pasted';
import { referenceIn } from './references';
import { readTerm, type Term } from './terms';

export interface ParsedQuery {
  terms: Term[];
  filters: Condition[];
  /** Pieces with no letter or digit, which cannot be searched for. */
  ignored: string[];
  /** What was searched for, when that is only some of what was pasted. */
  shortened?: string;
}

/** A pasted stack trace says what it is about in its first lines. */
const LONGEST_QUERY = { characters: 2000, words: 50 };

/** A quotation with an optional sign and filter key, or anything up to a space. */
const PIECE =
  /(?<sign>-(?=\S))?(?:(?<key>\p{L}+):(?=\S))?(?:["“„](?<quotation>[^"“”]*)(?<close>["“”])?|\S+)/gu;

/** Two hyphens start a flag, and a third excludes one. One hyphen does before one letter, or with a value. */
const FLAG = /^(?:--(?!-)|-[a-z][^\p{L}\p{N}]*$|-[a-z][\w.-]*=)/iu;

function filterKey(key: string | undefined, projects: readonly SearchProject[]): FilterKey | undefined {
  const name = key?.toLowerCase();
  const isGrouping = name && projects.some(({ grouping }) => grouping?.name.toLowerCase() === name);
  return isGrouping ? 'sig' : FILTER_KEYS.find((known) => known === name);
}

export function parseQuery(query: string, projects: readonly SearchProject[]): ParsedQuery {
  const whole = query.replace(/\s+/g, ' ').trim();
  const kept = withoutNoise(whole.slice(0, LONGEST_QUERY.characters))
    .split(' ', LONGEST_QUERY.words)
    .join(' ');
  const parsed: ParsedQuery = {
    terms: [],
    filters: [],
    ignored: [],
    ...(kept !== whole && { shortened: kept }),
  };
  const pieces = [...kept.replace(/^(?:pr|pull request) ?#?(\d+)$/i, '#$1').matchAll(PIECE)];
  // The term of the last piece, and the one that an OR is waiting to join to the next.
  let previous: Term | undefined;
  let beforeOr: Term | undefined;
  for (const [index, { 0: typed, groups = {} }] of pieces.entries()) {
    const joinsTo = beforeOr;
    beforeOr = undefined;
    if (typed === 'OR' && index > 0) {
      beforeOr = previous;
      continue;
    }
    // Every term is required anyway.
    if (typed === 'AND' && index > 0 && index < pieces.length - 1) continue;
    previous = undefined;
    const { sign, key, quotation, close } = groups as Record<string, string | undefined>;
    const excluded = sign !== undefined && !FLAG.test(typed);
    const unsigned = excluded ? typed.slice(1) : typed;
    const filter = filterKey(key, projects);
    if (filter) {
      const value = (quotation ?? unsigned.slice(unsigned.indexOf(':') + 1)).trim();
      if (value) parsed.filters.push({ key: filter, value, excluded, typed });
      else parsed.ignored.push(typed);
      continue;
    }
    const quoted = quotation !== undefined && key === undefined;
    const named = referenceIn(unsigned, projects);
    const isAlternative = joinsTo?.excluded === false && !excluded;
    const isSentence = !named && !quoted && !excluded && IDEOGRAPHIC.test(typed);
    const isJoined = isAlternative || pieces[index + 1]?.[0] === 'OR';
    const given = { typed, quoted, whole: quoted && close !== undefined, excluded, isAlternative, ...named };
    const terms = (
      isSentence && !isJoined
        ? joinedSegmentsOf(typed).map((word) => readTerm(word))
        : [readTerm(named?.reference ?? (quoted ? quotation : unsigned), given)]
    ).filter((term) => term !== null);
    if (terms.length === 0) parsed.ignored.push(typed);
    parsed.terms.push(...terms);
    previous = terms.at(-1);
  }
  return parsed;
}
