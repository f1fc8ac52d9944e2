import { memoize, unique } from '../../collections';
import { claimsOf, isEnding, type Claim, type ReadableNote, type TypedWord } from './claims';
import { byWeight, isRemoval, type NameEffect } from './effect';
import type { Word } from './mentions';
import { programsIn } from './programs';

const spelling = ({ word, type }: TypedWord): string => {
  if (type === 'flag') return word.shape === 'flag' ? word.text : `--${word.text.toLowerCase()}`;
  // A sentence's first letter is a capital, whatever the name's is.
  if (word.shape === 'version')
    return word.text
      .replace(/\.[A-Z]\w+$/, '')
      .toLowerCase()
      .replace(/\.(?=v\d\w*$)/, '/');
  return type === 'metric' ? word.text.toLowerCase() : word.text;
};

function componentsOf({ sentence, programs }: Claim, word: Word): string[] {
  if (word.command) return [word.command];
  const named = programs.length > 0 ? programs : programsIn(sentence.outline);
  return unique(sentence.commands.length > 0 && word.shape === 'flag' ? sentence.commands : named);
}

/** The name that the note offers next, if it is of the same type. Lists of equal length pair up. */
function replacementOf(claims: Claim[], claim: Claim, position: number): string | undefined {
  const { type } = claim.names[position] ?? {};
  const later = claims.slice(claims.indexOf(claim) + 1, claims.indexOf(claim) + 6);
  const next = later.find(
    (other) => other.isOffer || (other.sentence !== claim.sentence && isEnding(other.verdict)),
  );
  const offered = next?.isOffer ? next.names.filter((name) => name.type === type || type !== 'api') : [];
  if (offered.some((name) => claim.names.some((own) => own.word.text === name.word.text))) return undefined;
  if (offered.length === claim.names.length) return offered.map(spelling)[position];
  return offered.length > 0 ? offered.map(spelling).join(', ') : undefined;
}

const isVersion = ({ word }: TypedWord): boolean => word.shape === 'version';

/** "v1alpha2" alone is of the API group that the note names, if it names just one. */
function withGroup(version: string, claims: Claim[]): string {
  if (version.includes('/')) return version;
  const [group, ...others] = unique(
    claims.flatMap(({ mention }) =>
      mention.words.flatMap(({ text }) => /^((?:[a-z-]+\.)+(?:io|dev))(?:\/v\d\w*)?$/.exec(text)?.[1] ?? []),
    ),
  );
  return group && group !== 'k8s.io' && others.length === 0 ? `${group}/${version}` : version;
}

/** A sentence may give an API's version and its kinds apart: "Removed the Job kind from batch/v1beta1". */
function apiOf(claims: Claim[], claim: Claim): { versions: string[]; kinds: string[] } {
  const beside = claims
    .filter((other) => other.sentence === claim.sentence && !other.isOffer)
    .flatMap(({ names }) => names);
  const own = claim.names.filter(isVersion);
  const kinds = beside.flatMap((name) => {
    if (isVersion(name)) return /\.([A-Z]\w+)$/.exec(name.word.text)?.[1] ?? [];
    return name.type === 'api' ? name.word.text : [];
  });
  const versions = (own.length > 0 ? own : beside.filter(isVersion)).map(spelling);
  return { versions: unique(versions.map((version) => withGroup(version, claims))), kinds: unique(kinds) };
}

const kindsIn = (claims: Claim[]): string[] =>
  unique(
    claims.flatMap(({ names }) =>
      names.flatMap((name) => (name.type !== 'gate' && name.word.shape === 'pascal' ? name.word.text : [])),
    ),
  );

const some = <T>(items: T[]): T[] | undefined => (items.length > 0 ? items : undefined);

function effectsOfClaim(claims: Claim[], claim: Claim, protocol?: string): NameEffect[] {
  return claim.names.flatMap((name, position): NameEffect[] => {
    const { word, type } = name;
    const ends = isEnding(claim.verdict);
    const isPartial =
      word.hasValue ||
      (type === 'gate' &&
        /support for (?:the )?$/.test(claim.mention.before) &&
        !/^ feature[ -]gate/.test(claim.mention.after));
    const effect: NameEffect = {
      name: spelling(name),
      type,
      ...(ends && isPartial ? { effect: 'changed' } : claim.verdict),
      components: some(componentsOf(claim, word)),
      replacement: ends ? replacementOf(claims, claim, position) : undefined,
    };
    if (protocol && isVersion(name) && !word.text.includes('/'))
      return [{ ...effect, name: `${protocol} API ${word.text}`, type: 'code' }];
    if (type !== 'api' && type !== 'field') return [effect];
    const { versions, kinds } = apiOf(claims, claim);
    if (type === 'field') return [{ ...effect, versions: some(versions), kinds: some(kinds) }];
    if (/^ now (?:only contains|contains only) §/.test(claim.mention.after) && isVersion(name))
      return [
        {
          ...effect,
          effect: 'removed',
          keptKinds: claims[claims.indexOf(claim) + 1]?.mention.words.map(({ text }) => text),
        },
      ];
    if (versions.length === 0) return [effect];
    return versions.map((version) => ({
      ...effect,
      name: version,
      kinds: some(kinds.length > 0 || version.includes('/') || effect.components ? kinds : kindsIn(claims)),
    }));
  });
}

const INNER_KINDS = ['documentation', 'failing-test', 'flake'];
const INNER_PREFIX = /^(?:docs?|tests?|testing|ci|e2e)\b[\w ()-]{0,20}:/i;

/** Whether a name only left the project's tests, docs or private code. */
function isInner({ text, kinds }: ReadableNote, { type, effect }: NameEffect): boolean {
  if (INNER_PREFIX.test(text) || (kinds.length > 0 && kinds.every((kind) => INNER_KINDS.includes(kind))))
    return type === 'code' || type === 'field' || !/deprecat/i.test(text);
  if (type !== 'code' || /deprecat|plugin|command|endpoint/i.test(text)) return false;
  const isAnnounced = kinds.some((kind) => ['removal', 'deprecation', 'api-change'].includes(kind));
  return (
    !isAnnounced &&
    (effect === 'renamed' ? /^replace/i.test(text) : /\bunused\b|\bdep(?:s|endenc)|devDep/i.test(text))
  );
}

/** What a note does to each name in it, with one answer for a name: the weightiest. */
export function readEffects(note: ReadableNote): NameEffect[] {
  const claims = claimsOf(note);
  // The versions of a protocol are not those of any file.
  const protocol = /\b(?:gRPC|CRI|kubeletplugin)\b/.exec(note.text)?.[0];
  const effects = new Map<string, NameEffect>();
  for (const effect of claims.flatMap((claim) => effectsOfClaim(claims, claim, protocol)).sort(byWeight)) {
    const key = `${effect.type} ${effect.name}`;
    const known = effects.get(key);
    if (!known) effects.set(key, effect);
    // Each kind of an API version may move to another successor.
    else if (
      known.effect === effect.effect &&
      known.kinds &&
      effect.kinds &&
      known.replacement !== effect.replacement &&
      effect.replacement
    )
      effects.set(`${key} ${effect.kinds.join()}`, effect);
    else if (known.effect === effect.effect) {
      known.replacement ??= effect.replacement;
      known.dueIn ??= effect.dueIn;
      known.kinds &&= effect.kinds && unique([...known.kinds, ...effect.kinds]);
      known.components = some(unique([known.components ?? [], effect.components ?? []].flat()));
    }
    // "Renamed A to B. A is deprecated" leaves A working.
    else if (known.effect === 'renamed' && effect.effect === 'deprecated')
      Object.assign(known, { effect: 'deprecated', dueIn: effect.dueIn });
  }
  return [...effects.values()].map((effect) =>
    isRemoval(effect) && isInner(note, effect)
      ? { ...effect, effect: 'changed', replacement: undefined }
      : effect,
  );
}

const MAY_END_OR_DEFAULT =
  /remov|dropp?|delet|retire|deprecat|renam|replace|no longer|any ?more|turned off|stop\w* (?:serv|expos)|only contains|names? of|unserved|\bgone\b|by default|defaults? (?:to|o[nf]|value|chang)|(?:chang|creas|reduc|lower|rais|updat|bump|switch)\w* (?:the )?default/i;
const MAY_HOLD_A_NAME =
  /<code>|--\w|\w_\w|[a-z][A-Z]|[A-Z]{2}[a-z]|\bv\d|\.io\/|["'“‘]|\b(?:flags?|APIs?|gates?|plugin)\b/;

/** The names that a note removes, renames or deprecates, and those whose default it changes. */
export const effectsOf = memoize((note: ReadableNote): NameEffect[] => {
  const isWorthReading =
    (MAY_END_OR_DEFAULT.test(note.text) || MAY_END_OR_DEFAULT.test(`${note.topic} ${note.kinds[0]}`)) &&
    MAY_HOLD_A_NAME.test(note.html);
  return isWorthReading ? readEffects(note).filter((effect) => isEnding(effect) || effect.ofDefault) : [];
});
