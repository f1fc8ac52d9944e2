import { withoutGitSuffix } from '../forge';
import type { Entry, Project } from '../model';
import { proposalName } from '../names';
import { FILTER_KEYS, type Filter, type FilterKey } from './state';
import { lower, plain, readWord } from './words';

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
  /** For a PR given by its address: that address from the host on, which a note may quote too. */
  address?: string;
}

interface ParsedQuery {
  terms: Term[];
  filters: Filter[];
  /** Pieces with no letter or digit, which cannot be searched for. */
  ignored: string[];
}

/** What the syntax needs to know of the project. */
export type Dialect = Pick<Project, 'repository' | 'grouping'>;

/** A quotation with an optional sign and filter key, or anything up to a space. */
const PIECE =
  /(?<sign>-(?=\S))?(?:(?<key>\p{L}+):(?=\S))?(?:["“„](?<quotation>[^"“”]*)(?<close>["“”])?|\S+)/gu;

/** Two hyphens start a flag, and a third excludes one. A hyphen and one letter is a flag too, as in a command. */
const FLAG = /^(?:--(?!-)|-[a-z](?:=|[^\p{L}\p{N}]*$))/iu;

const CVE_ID = /^cve-\d{4}-\d{4,}$/;

/** Whether a word is a complete CVE id, which must not find the longer ids that start with it. */
export const isCveId = (word: string): boolean => CVE_ID.test(word);

const TRACKER_ADDRESS = /^https?:\/\/(?<address>\S+\/(?:issue|browse)\/(?<id>[a-z][a-z\d]*-\d+))(?![^/?#])/;
const FORGE_ADDRESS =
  /^(?:https?:\/\/)?(?:www\.)?(?<address>(?<home>[^/#]+\/[^#]+?)(?:(?:\/-)?\/(?:pulls?|issues|merge_requests|pull-requests)\/|#)(?<id>\d+))(?![^/?#])/;

/** The PR that an address or `owner/name#12` names. Another repository's PR 12 is not ours. */
function referenceIn(text: string, { repository }: Dialect): { id: string; address: string } | null {
  // It may be pasted with the punctuation around it, or as the target of a Markdown link.
  const [bare = ''] = /[\p{L}\d](?:.*[\p{L}\d])?/u.exec(lower(text).split('](').at(-1) ?? '') ?? [];
  const { home, id, address } = (TRACKER_ADDRESS.exec(bare) ?? FORGE_ADDRESS.exec(bare))?.groups ?? {};
  const isOurs = !home || !repository || withoutGitSuffix(lower(repository)).endsWith(`/${home}`);
  return id && address && isOurs ? { id, address } : null;
}

function filterKey(key: string | undefined, { grouping }: Dialect): FilterKey | undefined {
  const name = key?.toLowerCase();
  return grouping && name === grouping.name.toLowerCase()
    ? 'sig'
    : FILTER_KEYS.find((known) => known === name);
}

function readTerm(text: string, given: Omit<Term, 'words' | 'lead'>): Term | null {
  const read = plain(text)
    .split(/\s+/)
    // A phone's keyboard turns two hyphens into a dash.
    .flatMap((written) => readWord(written.replace(/^[–—]/, '--')) ?? []);
  const words = read.map((word) => word.text.slice(word.starts[0]?.at));
  const [first] = words;
  if (first === undefined) return null;
  const lead = words.length === 1 ? (read[0]?.starts[0]?.lead ?? '') : '';
  const isComplete =
    words.length === 1 &&
    (isCveId(first) || (lead === '#' && /\d$/.test(first)) || (lead === '-' && first.length === 1));
  return { ...given, words, lead, whole: given.whole || isComplete };
}

/** The key under which a record is known by a PR, a proposal, an author or an advisory's CVE: "#12", "@ada". */
export function keyOf(name: string): string {
  const term = readTerm(name, { typed: name, quoted: true, whole: true, excluded: false });
  return term ? term.lead + term.words.join(' ') : lower(name);
}

export const keysOfEntry = ({ prs, docs, authors }: Pick<Entry, 'prs' | 'docs' | 'authors'>): string[] =>
  [
    ...[...prs, ...docs.flatMap((doc) => proposalName(doc) ?? [])].map((reference) => `#${reference}`),
    ...authors.map((author) => `@${author}`),
  ].map(keyOf);

export function parseQuery(query: string, dialect: Dialect): ParsedQuery {
  const parsed: ParsedQuery = { terms: [], filters: [], ignored: [] };
  const spaced = query.replace(/\s+/g, ' ').replace(/^ ?(?:pr|pull request) ?#?(\d+) ?$/i, '#$1');
  for (const { 0: typed, groups = {} } of spaced.matchAll(PIECE)) {
    const { sign, key, quotation, close } = groups as Record<string, string | undefined>;
    const excluded = sign !== undefined && !FLAG.test(typed);
    const unsigned = excluded ? typed.slice(1) : typed;
    const filter = filterKey(key, dialect);
    if (filter) {
      const value = (quotation ?? unsigned.slice(unsigned.indexOf(':') + 1)).trim();
      if (value) parsed.filters.push({ key: filter, value, excluded, typed });
      else parsed.ignored.push(typed);
      continue;
    }
    const quoted = quotation !== undefined && key === undefined;
    const reference = referenceIn(unsigned, dialect);
    const text = reference ? `#${reference.id}` : quoted ? quotation : unsigned;
    const term = readTerm(text, { typed, quoted, whole: quoted && close !== undefined, excluded });
    if (term) parsed.terms.push({ ...term, address: reference?.address });
    else parsed.ignored.push(typed);
  }
  return parsed;
}
