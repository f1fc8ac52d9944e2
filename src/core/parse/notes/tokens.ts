import { memoize } from '../../collections';
import type { CreditContext } from '../context';
import { webAddress } from '../markdown/links';
import {
  bareReferenceUrl,
  isOwnRepository,
  namedReferenceUrl,
  referenceAt,
  type OwnRepository,
} from '../repository';
import { isNoReference, ofOtherChanges } from './other-numbers';

export interface Reference {
  /** "104817", or a tracker's key. For another repository's, its name and number: "tools#12". */
  id: string;
  url: string | null;
  isOwn: boolean;
  isLinked: boolean;
}

type Meaning =
  | { type: 'reference'; reference: Reference }
  | { type: 'author'; login: string }
  | { type: 'groups'; names: string }
  | { type: 'commit' };

/** One of the things that an attribution is made of, and its place in the note. */
export type Token = Meaning & { start: number; end: number };

/** A convention's own sort of token. */
export interface TokenRule {
  pattern: RegExp;
  meaning: (written: string) => Meaning;
}

const KEY = '[A-Z][A-Z\\d]{1,9}-\\d{1,9}';
const LOGIN = '[A-Za-z\\d][\\w-]{0,38}(?:\\\\?\\[bot\\\\?\\])?';
/** Three dots mean that the rest of a number or name was cut off. */
const WHOLE = '(?![^\\W_]|_+[^\\W_]|[/@-]|\\.\\w|\\.\\.\\.|…)';
const USUAL_TOKENS = [
  '\\[(?<shown>[^[\\]]{1,200}(?:\\[bot\\\\?\\][^[\\]]{0,200})?)\\]\\( ?\\(?(?<target>[^\\s()]{1,500})(?: "[^"]{0,200}")? ?\\)',
  '`[^`\\n]{1,300}`',
  '<?(?<url>https?://[^\\s<>()[\\],]{1,500}(?<![.:;!]))>?',
  `(?:(?<![\\w/&#.-])|(?<=\\W__|[([][PM]R))(?<repository>[\\w.-]{1,50}/[\\w.-]{1,50})?\\\\?(?<sign>#|!|GH-|gh-)(?<number>[1-9]\\d{0,8})${WHOLE}`,
  `(?<![\\w/.-])(?<key>${KEY})${WHOLE}`,
  `(?<![\\w/.@])@(?<login>${LOGIN})${WHOLE}`,
  '(?<=[([]|^)(?<commit>[\\da-f]{7,40}(?=[)\\]:]))',
  // As in "git log --oneline". A word, a number or the curve's name is not a hash.
  '^(?!ed25519 )(?<hash>(?=[a-f]{0,39}\\d)(?=\\d{0,39}[a-f])[\\da-f]{7,40})(?= )',
];

const tokenPattern = memoize(
  (rules: TokenRule[]) =>
    new RegExp(
      [...USUAL_TOKENS, ...rules.map(({ pattern }, index) => `(?<rule${index}>${pattern.source})`)].join('|'),
      'g',
    ),
);

function meaningByRule({ groups }: RegExpExecArray, rules: TokenRule[]): Meaning | null {
  for (const [index, { meaning }] of rules.entries()) {
    const written = groups?.[`rule${index}`];
    if (written !== undefined) return meaning(written);
  }
  return null;
}

/** Names of the same shape as a tracker's keys. */
const STANDARD =
  /^(?:CVE|CWE|GHSA|KEP|PEP|RFC|ISO|UTF|UCS|SHA\d?|AES|RSA|CRC|MD|TLS|SSL|HTTP|IEEE|ECMA|ES|FIPS|X|P|GPT|BSD|GPL|LGPL|BASE|CP|UTC|GMT)-/;
const WHOLE_KEY = new RegExp(`^${KEY}$`);
const WHOLE_LOGIN = new RegExp(`^${LOGIN}$`);
const SHOWN_NUMBER = /^(?:(?:PR|MR|pull|issue|GH)[ -]?)?(?:[\w./-]*[#!])? ?(\d{1,9})$/i;

const reference = (id: string, url: string | null, isOwn: boolean, isLinked: boolean): Meaning => ({
  type: 'reference',
  reference: { id, url: url && webAddress(url), isOwn, isLinked },
});

/** A typo more often drops a digit than adds one, so the longer number is right unless it is far too high. */
function likelier(shown: string, linked: string, { highestNumber }: OwnRepository): string {
  return shown.length > linked.length && Number(shown) < highestNumber * 2 ? shown : linked;
}

function numberedLink(shown: string | null, url: string, own: OwnRepository): Meaning | null {
  const target = referenceAt(url);
  if (!target) return null;
  if (!isOwnRepository(target.repository, own)) {
    return reference(
      `${target.repository.split('/').slice(-2).join('/')}#${target.number}`,
      url,
      false,
      true,
    );
  }
  const number = likelier(shown ?? '', target.number, own);
  const address = number === target.number ? url : url.replace(/\d+(?=\/?$)/, number);
  return reference(number, address, true, true);
}

function linkMeaning(written: string, url: string, own: OwnRepository): Meaning | null {
  const shown = written.replace(/[`*\\]/g, '').trim();
  const number = SHOWN_NUMBER.exec(shown)?.[1];
  if (number || shown === url) {
    const meaning = numberedLink(number ?? null, url, own);
    if (meaning) return meaning;
    if (number && /^[#!]/.test(shown)) return reference(number, url, true, true);
  }
  if (WHOLE_KEY.test(shown) && !STANDARD.test(shown)) return reference(shown, url, true, true);
  if (/^(?:[\da-f]{7,40}|<samp>\(?[\da-f]{5,40}\)?<\/samp>)$/.test(shown)) return { type: 'commit' };

  const profile = /^https?:\/\/([^/]+)\/(?:apps\/)?([\w-]{1,39})\/?$/.exec(url);
  const login = shown.replace(/^@ ?/, '');
  if (!WHOLE_LOGIN.test(login)) return null;
  const isSpeltAlike = profile?.[2]?.toLowerCase() === login.replace('[bot]', '').toLowerCase();
  if (shown.startsWith('@')) return { type: 'author', login: isSpeltAlike ? login : (profile?.[2] ?? login) };
  return isSpeltAlike && /^git(hub|lab)\./.test(profile?.[1] ?? '') ? { type: 'author', login } : null;
}

function meaningOf(groups: Partial<Record<string, string>>, own: OwnRepository): Meaning | null {
  const { shown, target, url, repository, sign, number, key, login, commit, hash } = groups;
  if (shown && target) return linkMeaning(shown, target, own);
  if (url) return numberedLink(null, url, own);
  if (repository && number) {
    const isOwn = own.evidence !== 'guess' && isOwnRepository(repository, own);
    return reference(
      isOwn ? number : `${repository}#${number}`,
      namedReferenceUrl(repository, number, own),
      isOwn,
      false,
    );
  }
  if (sign && number) return reference(number, bareReferenceUrl(sign, number, own), true, false);
  if (key && !STANDARD.test(key)) return reference(key, null, true, false);
  if (login) return { type: 'author', login: login.replaceAll('\\', '') };
  return commit || hash ? { type: 'commit' } : null;
}

/**
 * The references, authors, commits and lists of groups in a note's Markdown, outside its code spans.
 * A reference to the change that the note mends or undoes is not among them.
 */
export function tokensIn(source: string, { own, convention }: CreditContext): Token[] {
  const tokens: Token[] = [];
  const pattern = tokenPattern(convention.creditTokens);
  // Not `matchAll`, which copies this long pattern for every note.
  pattern.lastIndex = 0;
  for (let match = pattern.exec(source); match; match = pattern.exec(source)) {
    const meaning = meaningOf(match.groups ?? {}, own) ?? meaningByRule(match, convention.creditTokens);
    const [start, end] = [match.index, pattern.lastIndex];
    if (
      meaning &&
      !isNoReference(match[0], source.slice(Math.max(0, start - 50), start), source.slice(end, end + 2), own)
    )
      tokens.push(Object.assign(meaning, { start, end }));
  }
  const others = ofOtherChanges<Token>(
    tokens.filter(({ type }) => type === 'reference'),
    source,
  );
  return others.size > 0 ? tokens.filter((token) => !others.has(token)) : tokens;
}

export const referencesOf = (tokens: Token[]): Reference[] =>
  tokens.filter((token) => token.type === 'reference').map((token) => token.reference);
