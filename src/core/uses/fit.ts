// Whether a name in a file is the one that a note speaks of, given that they are spelt alike.
import { abbreviates, concernsKind, isApiVersion } from '../derive/effects/api-versions';
import type { NameEffect } from '../derive/effects/effect';
import { hasOwnGates, isKnownProgram } from '../derive/effects/programs';
import { fitsKey } from './fit-key';
import { hasSeveralWords, squashed, wordsOf } from './spelling';
import type { Use } from './use';

/** `doubtful`: it may be another program's. */
export type Fit = 'sure' | 'doubtful' | false;

/** What tells the project's programs from the others in a cluster. */
export interface Ownership {
  titleWords: string[];
  /** Its notes mostly say which of Kubernetes' programs a flag is of, so any other program is not its own. */
  namesItsPrograms: boolean;
  isSpokenOf: (program: string) => boolean;
}

function isOwn(program: string, { titleWords, namesItsPrograms, isSpokenOf }: Ownership): boolean {
  if (namesItsPrograms || isKnownProgram(program)) return namesItsPrograms && isKnownProgram(program);
  return titleWords.some((word) => program.toLowerCase().includes(word)) || isSpokenOf(program);
}

function fitsApi({ name, setting: { kind } }: Use, effect: NameEffect, { titleWords }: Ownership): boolean {
  const isWeighty = effect.effect !== 'mentioned' && effect.effect !== 'changed';
  if (!isApiVersion(effect.name)) return isWeighty;
  // Half of all notes could name "v1".
  if (!abbreviates(effect.name, name) || (!isWeighty && !/alpha|beta/.test(name))) return false;
  if (kind && !concernsKind(effect, kind)) return false;
  if (effect.name.includes('/')) return true;
  if (effect.kinds) return kind !== undefined;
  if (!isWeighty) return false;
  // "kubeadm: removed v1beta2" is of kubeadm.k8s.io.
  if (effect.components) return effect.components.some((each) => name.startsWith(`${squashed(each)}.`));
  return wordsOf(name).some((word) => titleWords.includes(word));
}

function fitOfFlag({ name, setting }: Use, { components, effect }: NameEffect, ownership: Ownership): Fit {
  const [program, ...words] = setting.component?.split(' ') ?? [];
  const isOfSubcommand = components?.every((each) => each.includes(' '));
  // Notes name this flag whenever they speak of a gate.
  if (name === '--feature-gates' && !(isOfSubcommand && program)) return false;
  const isDistinct = hasSeveralWords(name);
  const doubt = effect !== 'mentioned' && 'doubtful';
  if (program === undefined) return isDistinct && !isOfSubcommand ? 'sure' : doubt;
  if (!components) {
    if (!isOwn(program, ownership)) return isDistinct && doubt;
    return isDistinct || !ownership.namesItsPrograms ? 'sure' : doubt;
  }
  const isMeant = (component: string): boolean => {
    const [own, ...subcommand] = component.split(' ');
    return own === program && subcommand.every((word) => words.includes(word));
  };
  return components.some(isMeant) && 'sure';
}

function fitOfGate({ setting }: Use, { components }: NameEffect, ownership: Ownership): Fit {
  const [program] = setting.component?.split(' ') ?? [];
  if (program === undefined) return 'sure';
  if (!isKnownProgram(program)) return isOwn(program, ownership) && 'sure';
  if (hasOwnGates(program) === Boolean(components?.some(hasOwnGates))) return 'sure';
  return hasOwnGates(program) && !components && 'doubtful';
}

export function fitOf(use: Use, effect: NameEffect, ownership: Ownership): Fit {
  if (use.type === 'flag') return fitOfFlag(use, effect, ownership);
  if (use.type === 'gate') return fitOfGate(use, effect, ownership);
  return (use.type === 'api' ? fitsApi(use, effect, ownership) : fitsKey(use, effect)) && 'sure';
}
