import { memoize, unique } from '../../collections';
import { effectsOfClaims } from './claim-effects';
import { claimsOf, concernsLifetime, type Claim, type ReadableNote } from './claims';
import { byWeight, isRemoval, type NameEffect } from './effect';
import type { Verdict } from './verdicts';

const INNER_KINDS = ['documentation', 'failing-test', 'flake'];
const INNER_PREFIX = /^(?:docs?|tests?|testing|ci|e2e)\b[\w ()-]{0,20}:/i;

/** Whether a name only left the project's tests, docs or private code. */
function isInner({ text, kinds }: ReadableNote, { type, effect }: NameEffect): boolean {
  const isOfInnerKind = kinds.length > 0 && kinds.every((kind) => INNER_KINDS.includes(kind));
  const couldBeInner = type === 'code' || type === 'field';
  if (INNER_PREFIX.test(text)) return couldBeInner || !/deprecat/i.test(text);
  if (isOfInnerKind) return couldBeInner;
  if (type !== 'code' || /deprecat|plugin|command|endpoint/i.test(text)) return false;
  const isAnnounced = kinds.some((kind) => ['removal', 'deprecation', 'api-change'].includes(kind));
  return (
    !isAnnounced &&
    (effect === 'renamed' ? /^replace/i.test(text) : /\bunused\b|\bdep(?:s|endenc)|devDep/i.test(text))
  );
}

/** Adds what a later sentence says of the same name, which is no weightier. */
function merge(known: NameEffect, more: NameEffect): void {
  // "Renamed A to B. A is deprecated" leaves A working.
  if (known.effect === 'renamed' && more.effect === 'deprecated') known.effect = 'deprecated';
  if (known.effect !== more.effect) return;
  known.replacement ??= more.replacement;
  known.dueIn ??= more.dueIn;
  known.kinds &&= more.kinds && unique([...known.kinds, ...more.kinds]);
  if (more.components) known.components = unique([...(known.components ?? []), ...more.components]);
}

/** Each kind of an API version may move to another successor. */
const isOfOtherKinds = (known: NameEffect, more: NameEffect): boolean =>
  known.effect === more.effect &&
  Boolean(known.kinds && more.kinds && more.replacement) &&
  known.replacement !== more.replacement;

/** What a note does to each name in it, with one answer for a name: the weightiest. */
export const readEffects = (note: ReadableNote): NameEffect[] => effectsIn(note, claimsOf(note));

function effectsIn(note: ReadableNote, claims: Claim[]): NameEffect[] {
  const effects = new Map<string, NameEffect>();
  for (const effect of effectsOfClaims(claims, note.text).sort(byWeight)) {
    const key = `${effect.type} ${effect.name}`;
    const known = effects.get(key);
    if (!known) effects.set(key, effect);
    else if (isOfOtherKinds(known, effect)) effects.set(`${key} ${effect.kinds}`, effect);
    else merge(known, effect);
  }
  return [...effects.values()].map((effect) =>
    isRemoval(effect) && isInner(note, effect)
      ? { ...effect, effect: 'changed', replacement: undefined }
      : effect,
  );
}

const MAY_END_OR_DEFAULT =
  /remov|dropp?|delet|retire|deprecat|renam|now (?:called|named)|replace|(?:adds?|added|brings?|brought) back|re-?add(?!r)|re-?introduc|re-?instat|no longer|any ?more|turned off|stop\w* (?:serv|expos)|only contains|names? of|unserved|\bgone\b|by default|defaults? (?:to|o[nf]|value|chang)|(?:chang|creas|reduc|lower|rais|updat|bump|switch)\w* (?:the )?default/i;
const MAY_HOLD_A_NAME =
  /<code>|--\w|\w_\w|[a-z][A-Z]|[A-Z]{2}[a-z]|\bv\d|\.io\/|["'“‘]|\b(?:flags?|APIs?|gates?|plugin)\b/;

const isWeighty = (verdict: Verdict): boolean => concernsLifetime(verdict) || verdict.ofDefault === true;

function weightyEffectsIn(note: ReadableNote): NameEffect[] {
  const claims = claimsOf(note);
  return claims.some(({ verdict }) => isWeighty(verdict)) ? effectsIn(note, claims).filter(isWeighty) : [];
}

const byWording = new Map<string, NameEffect[]>();

/** The names that a note removes, renames or deprecates, and those whose default it changes. */
export const effectsOf = memoize((note: ReadableNote): NameEffect[] => {
  const isWorthReading =
    MAY_HOLD_A_NAME.test(note.html) &&
    (MAY_END_OR_DEFAULT.test(note.text) || MAY_END_OR_DEFAULT.test(`${note.topic} ${note.kinds[0]}`));
  if (!isWorthReading) return [];
  // Pre-releases and backports repeat many notes word for word.
  const key = [note.html, note.topic, note.kinds, note.gates].join('\0');
  const effects = byWording.get(key) ?? weightyEffectsIn(note);
  byWording.set(key, effects);
  return effects;
});
