// Fields, annotations, plugins and names in code. Their last words are common, so what surrounds them must agree.
import { abbreviates, isSameKind } from '../derive/effects/api-versions';
import type { NameEffect } from '../derive/effects/effect';
import { hasSeveralWords, segmentsOf, squashed } from './spelling';
import type { Setting, Use } from './use';

const programOf = (component: string | undefined): string | undefined => component?.split(' ')[0];

/** A word in a script or in source code, or a plugin in a list of them. */
function fitsIdentifier({ name, setting }: Use, effect: NameEffect): boolean {
  const [last = '', owner] = segmentsOf(effect.name).reverse();
  const [ownLast = '', ownOwner] = segmentsOf(name).reverse();
  if (effect.effect === 'changed' || ownLast.toLowerCase() !== last.toLowerCase()) return false;
  if (owner && ownOwner) return squashed(owner) === squashed(ownOwner);
  return hasSeveralWords(last) || setting.path !== undefined;
}

const isVolume = ({ path, kind }: Setting): boolean =>
  path?.key === 'volumes' || (kind === 'PersistentVolume' && path?.key === 'spec');

function fitsField(
  { name, setting: { path, kind, apiVersion, component } }: Use,
  effect: NameEffect,
): boolean {
  const [last = '', owner] = segmentsOf(effect.name).reverse();
  if (last.toLowerCase() !== name.toLowerCase()) return false;
  if (last.includes('/')) return true;
  if (apiVersion && effect.versions?.every((version) => !abbreviates(version, apiVersion))) return false;
  const isOfProgram = effect.components?.some((each) => programOf(each) === programOf(component));
  if (isOfProgram === false && component && kind?.endsWith('Configuration')) return false;

  if (owner !== undefined) {
    // A type's name, as in "PodSpec.hostUsers", is written in no file.
    const isOfType = /^[A-Z]/.test(owner) && !owner.endsWith('Configuration') && hasSeveralWords(last);
    return isOfType || squashed(owner) === squashed(path?.key ?? '') || owner === kind;
  }
  const isOfKind = kind !== undefined && effect.kinds?.some((each) => isSameKind(each, kind));
  return hasSeveralWords(last) || (effect.effect !== 'changed' && Boolean(isOfProgram || isOfKind));
}

export function fitsKey(use: Use, effect: NameEffect): boolean {
  if (effect.effect === 'mentioned') return false;
  if (use.type === 'code') return fitsIdentifier(use, effect);
  if (effect.type === 'field') return fitsField(use, effect);
  // A key is "other code" only as a volume plugin, or as a setting of a program that the note names.
  if (segmentsOf(effect.name).length > 1) return false;
  if (isVolume(use.setting)) return true;
  const isSetting =
    effect.components !== undefined && effect.effect !== 'changed' && hasSeveralWords(effect.name);
  return isSetting && fitsField(use, effect);
}
