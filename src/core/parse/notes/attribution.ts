import { unique } from '../../collections';
import type { CreditContext } from '../context';
import { creditsIn, type Credit } from './credits';
import { referencesOf, tokensIn, type Reference, type Token } from './tokens';

/** A note's Markdown, taken apart. */
export interface Attributed {
  /** Without the attribution. */
  body: string;
  references: Reference[];
  authors: string[];
  /** Each as written: "API Machinery, Apps and Node". */
  groupLists: string[];
}

const hasOwnReference = ({ tokens }: Credit): boolean => referencesOf(tokens).some(({ isOwn }) => isOwn);

/** Full credits, but for those of another project's changelog that a note quotes. */
export function fullCredits(credits: Credit[]): Credit[] {
  const all = credits.filter(({ isFull }) => isFull);
  const full = all.every(({ isLoose }) => isLoose) ? all : all.filter(({ isLoose }) => !isLoose);
  return full.some(hasOwnReference) ? full.filter(hasOwnReference) : full;
}

/** The credits that are the note's own, and not those of a detail within it. */
function ownCredits(credits: Credit[], source: string): Credit[] {
  const full = fullCredits(credits);
  const groupLists = credits.filter(
    ({ tokens, position }) => position === 'line-end' && tokens.every(({ type }) => type === 'groups'),
  );
  const hashes = credits.filter(
    ({ tokens, position }) => position === 'start' && tokens.every(({ type }) => type === 'commit'),
  );
  if (full.length > 0)
    return [...hashes, ...full, ...groupLists].sort(
      (a, b) => (a.tokens[0]?.start ?? 0) - (b.tokens[0]?.start ?? 0),
    );

  const headEnd = /\n(?: *\n| *(?:[-*+]|\d+\.) | *```)|$/.exec(source)?.index ?? source.length;
  const endsAt = (offset: number): Credit[] =>
    credits.filter(
      ({ position, span, tokens }) => position === 'line-end' && (span?.end ?? tokens.at(-1)?.end) === offset,
    );
  const leading = credits.filter(({ position }) => position === 'start');
  // After a leading reference, one at the end is a mention; an author there is still the author.
  const closing = endsAt(headEnd).filter(
    (credit) => !leading.some(hasOwnReference) || referencesOf(credit.tokens).length === 0,
  );
  const endsInList = /\n *(?:[-*+]|\d+\.) /.test(source.slice(source.lastIndexOf('\n\n') + 1));
  return leading.length + closing.length > 0 || endsInList ? [...leading, ...closing] : endsAt(source.length);
}

/** Splits off the issues that a note closes, as in "(#34), closes #12". */
function splitClosed(tokens: Token[], source: string): [own: Token[], closed: Token[]] {
  const at = tokens.findIndex(
    ({ start }, index) =>
      index > 0 && /closes|fixes|resolves|refs?/i.test(source.slice(tokens[index - 1]?.end, start)),
  );
  if (at < 0 || referencesOf(tokens.slice(0, at)).length === 0) return [tokens, []];
  const isClosed = (token: Token, index: number): boolean => index >= at && token.type === 'reference';
  return [tokens.filter((token, index) => !isClosed(token, index)), tokens.filter(isClosed)];
}

/** What a credit says that no label can hold, and so stays in the text. */
function remainder(own: Token[], closed: Token[], source: string, hasReference: boolean): string {
  const written = ({ start, end }: Token): string => source.slice(start, end);
  const ids = new Set(referencesOf(own).map(({ id }) => id));
  const others = closed.filter((token) => !referencesOf([token]).some(({ id }) => ids.has(id)));
  const parts = [
    ...referencesOf(own).flatMap(({ id, url, isOwn }) => (isOwn ? [] : [url ? `[${id}](${url})` : id])),
    ...(hasReference ? [] : own.filter(({ type }) => type === 'commit').map(written)),
    ...(others.length > 0 ? [`closes ${others.map(written).join(', ')}`] : []),
  ];
  return parts.length > 0 ? ` (${parts.join(', ')})` : '';
}

/** Takes the attribution out of a note. */
export function readAttribution(source: string, context: CreditContext): Attributed {
  const tokens = tokensIn(source, context);
  const credits = ownCredits(creditsIn(source, tokens), source);
  const hasReference = credits.some(hasOwnReference);
  const own: Token[] = [];
  let body = '';
  let offset = 0;
  let trailer = '';
  for (const credit of credits) {
    const [kept, closed] = splitClosed(credit.tokens, source);
    own.push(...kept);
    if (!credit.span) continue;
    const rest = remainder(kept, closed, source, hasReference);
    body += source.slice(offset, credit.span.start).trimEnd();
    if (credit.span.end === source.length) body = body.replace(/,$/, '');
    if (credit.position === 'start') trailer = rest;
    else body += /(?:```|~~~)$/.test(body.slice(-3)) ? `\n${rest}` : rest;
    offset = credit.span.end;
  }
  body += source.slice(offset);
  if (trailer) body = body.replace(/\n\n|\n(?= *(?:[-*+] |```))|$/, (end) => trailer + end);

  const isAttributed = hasReference || credits.some(({ isFull }) => isFull);
  const references = isAttributed
    ? referencesOf(own)
    : context.convention.mentions(source, tokens, context.own);
  const logins = own.flatMap((token) => (token.type === 'author' ? [token.login] : []));
  return {
    // A note that is nothing but references would be left without a word.
    body: body.trim() || source,
    references: references.filter(({ isOwn }) => isOwn),
    authors: unique(new Map(logins.map((login) => [login.toLowerCase(), login])).values()),
    groupLists: own.flatMap((token) => (token.type === 'groups' ? [token.names] : [])),
  };
}
