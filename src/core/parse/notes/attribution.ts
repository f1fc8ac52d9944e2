import { unique } from '../../collections';
import { webAddress } from '../markdown/links';
import { isHome, referenceAt, type Home } from '../repository';
import { creditsIn, type Credit } from './credits';
import { referencesOf, tokensIn, type Reference, type Token } from './tokens';

/** A note's Markdown, taken apart. */
export interface Attributed {
  /** Without the attribution. */
  body: string;
  references: Reference[];
  authors: string[];
  /** Each as written: "API Machinery, Apps and Node". */
  sigLists: string[];
}

const hasOwnReference = ({ tokens }: Credit): boolean => referencesOf(tokens).some(({ isOwn }) => isOwn);

/** Full credits, but for those of another project's changelog that a note quotes. */
export function fullCredits(credits: Credit[]): Credit[] {
  const full = credits.filter(({ isFull }) => isFull);
  return full.some(hasOwnReference) ? full.filter(hasOwnReference) : full;
}

/** The credits that are the note's own, and not those of a detail within it. */
function ownCredits(credits: Credit[], source: string): Credit[] {
  const full = fullCredits(credits);
  const sigLists = credits.filter(
    ({ tokens, place }) => place === 'line-end' && tokens.every(({ type }) => type === 'sigs'),
  );
  const hashes = credits.filter(
    ({ tokens, place }) => place === 'start' && tokens.every(({ type }) => type === 'commit'),
  );
  if (full.length > 0)
    return [...hashes, ...full, ...sigLists].sort(
      (a, b) => (a.tokens[0]?.start ?? 0) - (b.tokens[0]?.start ?? 0),
    );

  const headEnd = /\n(?: *\n| *(?:[-*+]|\d+\.) | *```)|$/.exec(source)?.index ?? source.length;
  const endsAt = (offset: number): Credit[] =>
    credits.filter(
      ({ place, span, tokens }) => place === 'line-end' && (span?.end ?? tokens.at(-1)?.end) === offset,
    );
  const leading = credits.filter(({ place }) => place === 'start');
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

/** The pull requests that words of a note link to, as in "Fix [slow starts](…/pull/12)". */
function linkedPulls(source: string, home: Home): Reference[] {
  return [...source.matchAll(/\]\(([^\s()]{1,300})\)/g)].flatMap(([, written = '']) => {
    const [url, target] = [webAddress(written), referenceAt(written)];
    const isPull = target && isHome(target.repository, home) && !written.includes('/issues/');
    return isPull ? [{ id: target.number, url, isOwn: true, isLinked: true }] : [];
  });
}

/** After these words, a reference is to the change that a note mends or undoes. */
const ANOTHER_CHANGE =
  /\b(?:(?:introduced|caused|broken|regressed) (?:in|by|with)|regressions? (?:from|in|of|since)|follow[ -]?up (?:to|of|on|for)|(?<=^\W*|[(.,:] ?|this )revert(?:s|ed)?(?: of)?) (?:PR )?$/i;

/** For a note with no attribution: the references that it makes in passing. */
function mentioned(source: string, tokens: Token[], home: Home, isStrict: boolean): Reference[] {
  if (isStrict) {
    const bracketed = tokens.filter(({ start }) =>
      /[(,] ?$/.test(source.slice(Math.max(0, start - 2), start)),
    );
    return referencesOf(bracketed).filter(({ url, isLinked }) => isLinked && url?.includes('/pull/'));
  }
  // A title's references, with details on the lines right below it, outrank any that the details make.
  const title = /^.* \(#\d[\d#, ]*\)(?=\n *\p{Lu})/u.exec(source)?.[0];
  if (title)
    return referencesOf(tokens.filter(({ start }) => start > title.lastIndexOf('(') && start < title.length));
  const outsideCode = source.includes('```')
    ? tokens.filter(({ start }) => start < source.indexOf('```'))
    : tokens;
  const own = outsideCode.filter(
    ({ start }) => !ANOTHER_CHANGE.test(source.slice(Math.max(0, start - 40), start)),
  );
  const references = referencesOf(own).filter(({ id, isLinked }) => isLinked || /^\d/.test(id));
  return references.length > 0 || own.length < outsideCode.length ? references : linkedPulls(source, home);
}

/**
 * Takes the attribution out of a note. With `isStrict`, for changelogs whose notes are all attributed, a
 * number that is only mentioned is not taken for the note's own.
 */
export function readAttribution(source: string, home: Home, isStrict: boolean): Attributed {
  const tokens = tokensIn(source, home);
  const credits = ownCredits(creditsIn(source, tokens), source);
  const hasReference = credits.some(hasOwnReference);
  const own: Token[] = [];
  let body = '';
  let position = 0;
  let trailer = '';
  for (const credit of credits) {
    const [kept, closed] = splitClosed(credit.tokens, source);
    own.push(...kept);
    if (!credit.span) continue;
    const rest = remainder(kept, closed, source, hasReference);
    body += source.slice(position, credit.span.start).trimEnd();
    if (credit.span.end === source.length) body = body.replace(/,$/, '');
    if (credit.place === 'start') trailer = rest;
    else body += /(?:```|~~~)$/.test(body.slice(-3)) ? `\n${rest}` : rest;
    position = credit.span.end;
  }
  body += source.slice(position);
  if (trailer) body = body.replace(/\n\n|\n(?= *(?:[-*+] |```))|$/, (end) => trailer + end);

  const isAttributed = hasReference || credits.some(({ isFull }) => isFull);
  const references = isAttributed ? referencesOf(own) : mentioned(source, tokens, home, isStrict);
  const logins = own.flatMap((token) => (token.type === 'author' ? [token.login] : []));
  return {
    // A note that is nothing but references would be left without a word.
    body: body.trim() || source,
    references: references.filter(({ isOwn }) => isOwn),
    authors: unique(new Map(logins.map((login) => [login.toLowerCase(), login])).values()),
    sigLists: own.flatMap((token) => (token.type === 'sigs' ? [token.names] : [])),
  };
}
