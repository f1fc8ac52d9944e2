import type { NameType } from './effect';
import type { Mention, Word } from './mentions';
import { programsIn } from './programs';

/** What a sentence calls a name. */
export type Noun = NameType | 'feature' | 'option' | 'label' | 'value';

const NOUNS: [Noun, string][] = [
  ['gate', 'feature[ -]?(?:gate|flag)|gate'],
  ['feature', 'feature'],
  ['flag', 'flag|switch|(?:cli|command[ -]?line) (?:option|parameter|argument|arg)'],
  ['metric', 'metric(?: name)?|counter|gauge|histogram'],
  ['label', 'label|dimension'],
  ['field', '(?:api )?field|annotation(?: key)?|taint|setting|propert(?:y|ie)|attribute|key'],
  [
    'option',
    'option|parameter|param|argument|config(?:uration)?(?! (?:api|file|option|param|field|setting))',
  ],
  [
    'api',
    'api(?: (?:version|group|kind|type|object|resource))?|(?:group )?version|kind|resource(?: type)?|crd|object|config(?:uration)? (?:api|file(?: format)?)',
  ],
  ['value', 'value|mode|backend|condition|event|profile|reason'],
  [
    'code',
    'plug-?in|controller|provider|driver|function|method|(?:sub-?)?command|(?:sub-?)?phase|endpoint|package|interface|type|struct|rule|hook|helper|tool|binary|script|env(?:ironment)? var(?:iable)?|constant|class|module|formatter|export|predicate',
  ],
];

const ANY_NOUN = `(?:${NOUNS.map(([, pattern]) => `(${pattern})`).join('|')})s?`;
const MODIFIER = String.raw`alpha|beta|ga|deprecated|experimental|legacy|cli|command[ -]?line|config(?:uration)?|admission|volume|storage|in-tree|prometheus|grpc|boolean|node|pod|service|agent|cloud|scheduler|kube[\w-]+|apiserver|etcd`;
const NOUN_AFTER = new RegExp(String.raw`^(?: (?:${MODIFIER})){0,3}? ${ANY_NOUN}(?![\w-])`);
const NOUN_BEFORE = new RegExp(
  String.raw`(?<![\w-])${ANY_NOUN}(?: (?:named|called)|(?<=gates?) (?:for|about))?[:,]? $`,
);
const NOUN_ANYWHERE = new RegExp(String.raw`(?<![\w-])${ANY_NOUN}(?<=s)(?![\w-])`, 'g');

const nounIn = (match: RegExpMatchArray | null): Noun | undefined =>
  match ? NOUNS[match.slice(1).findIndex(Boolean)]?.[0] : undefined;

/** The noun beside a mention, and the rest of the sentence past that noun. */
export function nounOf({ before, after }: Mention): { noun?: Noun; rest: string } {
  const following = NOUN_AFTER.exec(after);
  const preceding = nounIn(NOUN_BEFORE.exec(before.slice(-50)));
  return { noun: nounIn(following) ?? preceding, rest: after.slice(following?.[0].length) };
}

/** What a sentence such as "These metrics are gone:" says that it lists. */
export const listedNoun = (outline: string): Noun | undefined =>
  [...outline.matchAll(NOUN_ANYWHERE)].map(nounIn).findLast((noun) => noun !== 'value');

/** What the note as a whole tells of its names. */
export interface Hints {
  gates: string[];
  speaksOfMetrics: boolean;
}

const UNIT = /_(?:total|(?:micro|milli)?seconds|bytes|count|sum|bucket|ratio|info)$/;

/** A program's metrics start with its name. */
const isOfProgram = (name: string): boolean => programsIn(name.split('_')[0] ?? '').length > 0;

/** Null for a word that names nothing that a user sets or reads, such as one value of a flag. */
export function typeOf(
  { text, shape, isQuoted }: Word,
  noun: Noun | undefined,
  hints: Hints,
): NameType | null {
  if (shape === 'flag') return 'flag';
  if (noun === 'value') return null;
  if (shape === 'version') return 'api';
  // A label's key looks like a package's path, but its domain is longer.
  if (shape === 'key')
    return noun === 'field' || noun === 'label' || (!noun && /^kubernetes\.|\..*\..*\//.test(text))
      ? 'field'
      : 'code';
  // Some programs group their flags with dots: "web.listen-address".
  if (noun === 'flag' && /^[a-z][a-z\d-]*(?:\.[a-z][a-z\d-]*)+$/.test(text)) return 'flag';
  if (shape === 'other') return noun === 'code' || (isQuoted && !noun) ? 'code' : null;
  if (noun === 'label') return hints.speaksOfMetrics ? null : 'field';
  if (
    shape === 'snake' &&
    (noun === 'metric' || UNIT.test(text) || (!noun && (hints.speaksOfMetrics || isOfProgram(text))))
  )
    return 'metric';
  if (noun === 'gate') return 'gate';
  if (shape === 'pascal') {
    if (hints.gates.includes(text) && (!noun || noun === 'feature' || noun === 'flag')) return 'gate';
    if (noun === 'api') return 'api';
  }
  if (noun === 'flag') return shape === 'kebab' || shape === 'word' ? 'flag' : 'field';
  if (noun === 'field' || noun === 'option') return 'field';
  if (noun === 'code') return 'code';
  if (noun || !(isQuoted || /\.[A-Z]/.test(text))) return null;
  return shape === 'snake' ||
    (shape === 'camel' &&
      (/\.(?:spec|status)\.|configuration\./i.test(text) || !/^[A-Z]|^[a-z]+\.[A-Z]/.test(text)))
    ? 'field'
    : 'code';
}
