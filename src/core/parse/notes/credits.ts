import { referencesOf, type Token } from './tokens';

/** A run of references, authors and groups that says where a note comes from. */
export interface Credit {
  tokens: Token[];
  /** The text that it takes up, with its brackets. Null when it cannot be cut out of its sentence. */
  span: { start: number; end: number } | null;
  /** It has a reference and an author in brackets, as in "(#12, @ada)" or "#12 (@ada)", so it counts wherever it stands. */
  isFull: boolean;
  /** Its reference stands outside the brackets, so it gives way to a credit whose reference is inside them. */
  isLoose?: boolean;
  position: 'start' | 'line-end' | 'within';
}

const LINKING_WORDS =
  /\b(?:and|by|in|via|from|thanks|thx|to|closes|fixes|resolves|refs?|PR|MR|commit|upstream)\b/gi;
const OPENING =
  /(?:\\?[([] ?){1,2}(?:(?:PRs?|MR|by|via|thanks(?: to)?|contributed by):? |[PM]R)?[*_]{0,2}$|(?<=\. )[PM]R $/i;
const THANKS = /(?:[,–—-] |&nbsp;-&nbsp; )?\b(?:(?:contributed )?by|thanks(?: to)?,?|thx|via) [*_]{0,2}$/i;
/** These thank someone who did not write the change. */
const REPORTING = /\b(?:reported|suggested|requested|found|discovered|spotted|noticed) by [*_]{0,2}$/i;
/** After these, a name with nothing else to it is a field or a package: "sort by @timestamp", "used by @babel". */
const NOT_THANKING =
  /\b(?:(?:sort|filter|group|order|index)(?:s|ed|ing)?|used|required|needed|exported|imported|emitted|generated|injected|returned|thrown|caused|expected) by $/i;
/** After these, a reference is part of the sentence. */
const MENTIONING =
  /(?:\b(?:see|in|of|by|from|to|for|with|and|or|at|on|as|per|after|since|issues?|bug|PR|fix(?:es|ed)?|clos(?:es?|ed)|resolve[sd]?|reverts?|reverted):?|[=/]) ?$/i;
const LEAD_OUT = /^\\?[)\]*_]{0,3}!?(?:[:.]| [–—-])? +(?=\S)/;
const LINE_END = /^(?:[ ).,;!*_…]|\\?\]){0,12}(?=\n|$)/;
const CONTEXT = 40;

function isJoined(gap: string): boolean {
  if (gap.length > CONTEXT || /\n *(?:\n|[-*+] )/.test(gap)) return false;
  return /^[\s,;&.:!()[\]\\*_+/–—-]*$/.test(gap.replace(LINKING_WORDS, ''));
}

function runsOf(tokens: Token[], source: string): Token[][] {
  const runs: Token[][] = [];
  for (const token of tokens) {
    const run = runs.at(-1);
    const gap = run ? source.slice(run.at(-1)?.end, token.start) : '';
    const isCoauthor = gap === ' with ' && token.type === 'author' && run?.at(-1)?.type === 'author';
    if (run && (isCoauthor || isJoined(gap))) run.push(token);
    else runs.push([token]);
  }
  return runs;
}

const hasAuthor = (tokens: Token[]): boolean => tokens.some(({ type }) => type === 'author');

const isPullLink = (token: Token): boolean =>
  token.type === 'reference' && token.reference.isLinked && !token.reference.url?.includes('/issues/');

const leadOutOf = (run: Token[], source: string): string | undefined => {
  const end = run.at(-1)?.end ?? 0;
  return LEAD_OUT.exec(source.slice(end, end + CONTEXT))?.[0];
};

const isAtStart = (run: Token[], source: string): boolean =>
  /^[\\[(*]{0,4}$/.test(source.slice(0, Math.min(run[0]?.start ?? 0, 5))) &&
  leadOutOf(run, source) !== undefined;

/** A name that nothing marks as an author's opens the sentence: "@import rules are…", "@Stowable and @Fragile…". */
function withoutOpeningWords(run: Token[], source: string): Token[] {
  if (leadOutOf(run, source) !== ' ') return run;
  const kept = run.findLastIndex(({ type, start }) => type !== 'author' || source[start] !== '@') + 1;
  const opening = run[kept];
  return opening && !THANKS.test(source.slice(0, opening.start)) ? run.slice(0, kept) : run;
}

function leadingCredit(run: Token[], source: string): Credit | null {
  const tokens = withoutOpeningWords(run, source);
  const [first] = tokens;
  const leadOut = leadOutOf(tokens, source);
  if (!first || !leadOut || first.type === 'groups') return null;
  const end = (tokens.at(-1)?.end ?? 0) + leadOut.length;
  // "#12 broke the build" is a sentence.
  const isSentence =
    tokens.length === 1 &&
    first.type !== 'commit' &&
    first.start === 0 &&
    leadOut === ' ' &&
    !source.startsWith('[') &&
    /[a-z]/.test(source.charAt(end));
  return isSentence ? null : { tokens, span: { start: 0, end }, isFull: false, position: 'start' };
}

function creditOf(run: Token[], source: string): Credit | null {
  const before = ({ start }: Token): string => source.slice(Math.max(0, start - CONTEXT), start);
  const end = run.at(-1)?.end ?? 0;
  const after = source.slice(end, end + CONTEXT);
  const lineEnd = LINE_END.exec(after)?.[0];
  const opens = (token: Token): boolean => OPENING.test(before(token)) && token.type !== 'groups';

  if (lineEnd === undefined && isAtStart(run, source)) return leadingCredit(run, source);

  // What precedes a generated attribution was typed by the author, even a number in brackets.
  const generated =
    run.findLastIndex(({ type }) => type === 'author') > 0
      ? run.findIndex((token) => opens(token) && isPullLink(token))
      : -1;
  // GitHub writes "TITLE by @ada in #12", whatever word the title ends in.
  const isBystander = (token: Token): boolean =>
    (REPORTING.test(before(token)) && !source.startsWith(' in ', token.end)) ||
    (run.length === 1 && source[token.start] === '@' && NOT_THANKING.test(before(token)));
  const typed = run.findIndex(
    (token) => opens(token) || (token.type === 'author' && THANKS.test(before(token)) && !isBystander(token)),
  );
  const bare = run.findIndex(
    (token) =>
      token.type === 'groups' ||
      (token.type === 'reference' &&
        !MENTIONING.test(before(token)) &&
        (token.reference.isLinked || /\d/.test(token.reference.id.charAt(0)))),
  );
  const isBareFirst = bare >= 0 && bare < typed && !referencesOf(run.slice(typed)).length;
  const from =
    generated >= 0 && !hasAuthor(run.slice(0, generated))
      ? generated
      : typed < 0 || isBareFirst
        ? bare
        : typed;
  const opener = run[from];
  if (!opener) return null;

  const tokens = run.slice(from);
  const isSetApart =
    opens(opener) || (lineEnd !== undefined && opener.type === 'reference' && tokens.some(opens));
  const isFull = isSetApart && hasAuthor(tokens) && referencesOf(tokens).length > 0;
  const start =
    opener.start - ((OPENING.exec(before(opener)) ?? THANKS.exec(before(opener)))?.[0].length ?? 0);
  if (lineEnd !== undefined) {
    // In "(as in #1, #2)", the closing bracket belongs to the sentence.
    const credit = source.slice(start, end).replace(/\]\(/g, '');
    const closesSentence =
      !credit.includes('(') && (lineEnd.includes(')') || (lineEnd.includes(']') && !credit.includes('[')));
    return {
      tokens,
      span: closesSentence ? null : { start, end: end + lineEnd.length },
      isFull,
      isLoose: !opens(opener),
      position: 'line-end',
    };
  }
  if (!opens(opener)) return null;
  const closing = tokens.at(-1)?.type === 'groups' ? '' : /^ ?\)/.exec(after)?.[0];
  return {
    tokens,
    span: closing === undefined ? null : { start, end: end + closing.length },
    isFull,
    position: 'within',
  };
}

/** Everything in a note that has the form of an attribution. */
export const creditsIn = (source: string, tokens: Token[]): Credit[] =>
  runsOf(tokens, source).flatMap((run) => creditOf(run, source) ?? []);
