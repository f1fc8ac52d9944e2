// Turns what a sentence claims into effects, with whose names they are and what replaces them.
import { groupBy, unique } from '../../collections';
import { isEnding, type Claim, type TypedWord } from './claims';
import type { NameEffect } from './effect';
import type { Sentence, Word } from './mentions';
import { programsIn } from './programs';
import { KEEPS_ONLY } from './verdicts';

/** How many mentions further on a replacement is looked for. */
const REACH = 5;

const some = <T>(items: T[]): T[] | undefined => (items.length > 0 ? items : undefined);
const isVersion = ({ word }: TypedWord): boolean => word.shape === 'version';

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

/** The names that the note offers next, unless it first tells of something else that goes. */
function offeredFor(claim: Claim, later: Claim[]): TypedWord[] {
  const next = later.find(
    (other) => other.isOffer || (other.sentence !== claim.sentence && isEnding(other.verdict)),
  );
  const own = new Set(claim.names.map(({ word }) => word.text));
  return next?.isOffer && !next.names.some(({ word }) => own.has(word.text)) ? next.names : [];
}

/** Lists of equal length pair up. */
function replacementOf({ names }: Claim, position: number, offered: TypedWord[]): string | undefined {
  const fitting = offered
    .filter(({ type }) => type === 'api' || names[position]?.type !== 'api')
    .map(spelling);
  return fitting.length === names.length ? fitting[position] : some(fitting)?.join(', ');
}

/** What a note as a whole says of the API versions that it leaves short. */
interface ApiHints {
  /** The only API group that it names. */
  group?: string;
  kinds: string[];
  /** The versions of a protocol are not those of any file. */
  protocol?: string;
  /** A sentence may give a version and its kinds apart: "Removed the Job kind from batch/v1beta1". */
  bySentence: Map<Sentence, TypedWord[]>;
}

function apiHintsOf(claims: Claim[], text: string): ApiHints {
  const words = claims.flatMap(({ mention }) => mention.words);
  const [group, ...others] = unique(
    words.flatMap((word) => /^((?:[a-z-]+\.)+(?:io|dev))(?:\/v\d\w*)?$/.exec(word.text)?.[1] ?? []),
  );
  const capitalised = claims.flatMap(({ names }) =>
    names.filter(({ type, word }) => type !== 'gate' && word.shape === 'pascal'),
  );
  const sentences = groupBy(claims, ({ sentence, isOffer }) => (isOffer ? [] : sentence));
  return {
    group: others.length === 0 && group !== 'k8s.io' ? group : undefined,
    kinds: unique(capitalised.map(spelling)),
    protocol: /\b(?:gRPC|CRI|kubeletplugin)\b/.exec(text)?.[0],
    bySentence: new Map(
      [...sentences].map(([sentence, own]) => [
        sentence,
        own.flatMap(({ names }) => names.filter(({ type }) => type === 'api')),
      ]),
    ),
  };
}

/** Gives an API or a field the versions and kinds that its sentence names. */
function withApi(effect: NameEffect, name: TypedWord, claim: Claim, hints: ApiHints): NameEffect[] {
  const { group, protocol, bySentence } = hints;
  if (protocol && isVersion(name) && !effect.name.includes('/'))
    return [{ ...effect, name: `${protocol} API ${effect.name}`, type: 'code' }];
  const beside = bySentence.get(claim.sentence) ?? [];
  const kinds = unique(
    beside.flatMap((each) =>
      isVersion(each) ? (/\.([A-Z]\w+)$/.exec(each.word.text)?.[1] ?? []) : each.word.text,
    ),
  );
  const named = isVersion(name) ? [name] : (some(claim.names.filter(isVersion)) ?? beside.filter(isVersion));
  const versions = unique(named.map(spelling)).map((version) =>
    group && !version.includes('/') ? `${group}/${version}` : version,
  );
  if (effect.type === 'field') return [{ ...effect, versions: some(versions), kinds: some(kinds) }];
  if (versions.length === 0) return [effect];
  // "A in v1 is renamed B in v2" takes nothing from v2.
  return versions.slice(0, effect.effect === 'renamed' ? 1 : undefined).map((version) => {
    const isClear = kinds.length > 0 || version.includes('/') || effect.components !== undefined;
    return { ...effect, name: version, kinds: some(isClear ? kinds : hints.kinds) };
  });
}

/** "Dropped support for the X feature" and "removed --mode=fast" leave the gate and the flag. */
const isOnlyInPart = ({ word, type }: TypedWord, { mention: { before, after } }: Claim): boolean =>
  word.hasValue === true ||
  (type === 'gate' && /support for (?:the )?$/.test(before) && !/^ feature[ -]gate/.test(after));

export function effectsOfClaims(claims: Claim[], text: string): NameEffect[] {
  let hints: ApiHints | undefined;
  return claims.flatMap((claim, index) => {
    const later = claims.slice(index + 1, index + 1 + REACH);
    const ends = isEnding(claim.verdict);
    const offered = ends ? offeredFor(claim, later) : [];
    return claim.names.flatMap((name, position): NameEffect[] => {
      const effect: NameEffect = {
        name: spelling(name),
        type: name.type,
        ...(ends && isOnlyInPart(name, claim) ? { effect: 'changed' } : claim.verdict),
        components: some(componentsOf(claim, name.word)),
        replacement: replacementOf(claim, position, offered),
      };
      if (KEEPS_ONLY.test(claim.mention.after)) {
        const keptKinds = later[0]?.mention.words.map((word) => word.text);
        return [isVersion(name) ? { ...effect, keptKinds } : { ...effect, effect: 'changed' }];
      }
      if (name.type !== 'api' && name.type !== 'field') return [effect];
      return withApi(effect, name, claim, (hints ??= apiHintsOf(claims, text)));
    });
  });
}
