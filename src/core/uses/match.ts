// Whether a name in a file is the one that a note speaks of.
import { groupBy } from '../collections';
import { abbreviates, concernsKind, isApiVersion, isSameKind } from '../derive/effects/api-versions';
import type { NameEffect } from '../derive/effects/effect';
import { hasOwnGates } from '../derive/effects/programs';
import { isKnownProgram } from './read/programs';
import type { Use } from './use';

/** `doubtful`: it is spelt the same, but may be another program's. */
export type Fit = 'sure' | 'doubtful' | false;

export interface Match<Effect> {
  effect: Effect;
  fit: 'sure' | 'doubtful';
}

const SERIES = /_(?:bucket|count|sum)$/;

const squashed = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '');
const wordsOf = (name: string): string[] => name.toLowerCase().match(/[a-z\d]{4,}/g) ?? [];
const hasSeveralWords = (name: string): boolean => /[a-z\d][A-Z]|\w[-_./]\w/.test(name);
const segmentsOf = (name: string): string[] =>
  name.includes('/')
    ? [name]
    : name
        .replace(/\[[^\]]*\]|\(\)/g, '')
        .split('.')
        .filter(Boolean);

/** What a name is looked up by. Fields and other code share their keys, since notes do not always tell them apart. */
function keysOf({ type, name }: Pick<NameEffect, 'type' | 'name'>): string[] {
  if (type === 'api') return [`api ${name.slice(name.lastIndexOf('/') + 1)}`];
  if (type === 'flag' || type === 'gate') return [`${type} ${name.toLowerCase().replaceAll('_', '-')}`];
  if (type === 'metric') return [`metric ${name}`];
  // A volume plugin "kubernetes.io/rbd" is written "rbd".
  const plugin = type === 'code' ? /^kubernetes\.io\/(.+)/.exec(name)?.[1] : undefined;
  return [plugin ?? segmentsOf(name).at(-1) ?? ''].map(squashed);
}

/** Finds the effects that concern a name in a file. */
export class NameIndex<Effect extends NameEffect> {
  readonly #byKey: Map<string, Effect[]>;
  /** The words that the project's programs have in their names. */
  readonly #ownWords: string[];
  readonly #programs: Set<string>;
  /** What the project's metrics start with: "scheduler", "apiserver_flowcontrol". Notes often leave that out. */
  readonly #subsystems: Set<string>;

  constructor(effects: Effect[], title: string) {
    this.#byKey = groupBy(effects, keysOf);
    this.#ownWords = wordsOf(title);
    this.#programs = new Set(
      effects.flatMap(({ components = [] }) => components.map((each) => each.split(' ')[0] ?? '')),
    );
    const metrics = new Set(effects.filter(({ type }) => type === 'metric').map(({ name }) => name));
    const starts = groupBy(metrics, (name) =>
      [1, 2].map((words) => name.split('_').slice(0, words).join('_')),
    );
    const programs = new Set(
      [...this.#programs].flatMap((each) => [squashed(each), each.replace(/^kube-/, '')]),
    );
    const isOfProgram = (start: string): boolean => programs.has(start.split('_')[0] ?? '');
    this.#subsystems = new Set([...starts.keys()].filter(isOfProgram));
  }

  /** Whether anything is known of a key, which spares most of a file's keys any further work. */
  knows = (use: Pick<Use, 'type' | 'name'>): boolean =>
    use.type === 'api' || use.type === 'metric' || keysOf(use).some((key) => this.#byKey.has(key));

  /** With the name to show: the file's spelling, or the note's where that says more. Neither can be a secret. */
  find(use: Use): { name: string; matches: Match<Effect>[] } {
    const under = (...keys: string[]): Effect[] => keys.flatMap((key) => this.#byKey.get(key) ?? []);
    if (use.type === 'metric') {
      const names = [use.name, use.name.replace(SERIES, '')].filter(
        (name, index) => !index || name !== use.name,
      );
      const found = names.map((name) => under(...this.#spellingsOf(name).map((each) => `metric ${each}`)));
      const name = names[found.findLastIndex((effects) => effects.length > 0)] ?? use.name;
      return { name, matches: found.flat().map((effect) => ({ effect, fit: 'sure' })) };
    }
    const candidates = under(...keysOf(use), ...(use.type === 'api' ? [`api ${use.setting.kind}`] : []));
    const matches = candidates.flatMap((effect): Match<Effect> | [] => {
      const fit = this.#fit(use, effect);
      return fit ? { effect, fit } : [];
    });
    const noted = matches[0]?.effect.name ?? '';
    return { name: noted.includes(use.name) ? noted : use.name, matches };
  }

  #spellingsOf(metric: string): string[] {
    const words = metric.split('_');
    const shortened = [1, 2].flatMap((cut) =>
      words.length - cut >= 2 && this.#subsystems.has(words.slice(0, cut).join('_'))
        ? words.slice(cut).join('_')
        : [],
    );
    // A name that starts with a subsystem is whole: "apiserver_x" is not short for "kubelet_apiserver_x".
    return [metric, ...shortened.filter((name) => !this.#subsystems.has(name.split('_')[0] ?? ''))];
  }

  #isOwn = (program: string): boolean =>
    isKnownProgram(program)
      ? this.#programs.has(program)
      : this.#ownWords.some((word) => program.toLowerCase().includes(word));

  #fit(use: Use, effect: NameEffect): Fit {
    if (use.type === 'api') return this.#fitsApi(use, effect) && 'sure';
    if (use.type === 'flag') return this.#fitOfFlag(use, effect);
    if (use.type === 'gate') return this.#fitOfGate(use, effect);
    return fitsKey(use, effect) && 'sure';
  }

  #fitsApi({ name, setting: { kind } }: Use, effect: NameEffect): boolean {
    const isWeighty = effect.effect !== 'mentioned' && effect.effect !== 'changed';
    if (!isApiVersion(effect.name)) return isWeighty;
    // Half of all notes could name "v1".
    if (!abbreviates(effect.name, name) || (!isWeighty && !/alpha|beta/.test(name))) return false;
    if (kind && !concernsKind(effect, kind)) return false;
    if (effect.name.includes('/')) return true;
    if (effect.kinds) return kind !== undefined;
    // "kubeadm: removed v1beta2" is of kubeadm.k8s.io.
    const owners = effect.components?.map(squashed) ?? this.#ownWords;
    return (
      isWeighty &&
      owners.some((owner) =>
        effect.components ? name.startsWith(`${owner}.`) : wordsOf(name).includes(owner),
      )
    );
  }

  #fitOfFlag({ name, setting }: Use, { components, effect }: NameEffect): Fit {
    // Notes name it whenever they speak of a gate.
    if (name === '--feature-gates' && !components?.some((each) => each.includes(' '))) return false;
    const [program, ...words] = setting.component?.split(' ') ?? [];
    const isDistinct = hasSeveralWords(name);
    if (program === undefined) {
      const isOfCommand = components?.every((each) => each.includes(' '));
      if (isDistinct && !isOfCommand) return 'sure';
      return effect !== 'mentioned' && name !== '--feature-gates' && 'doubtful';
    }
    if (!components) {
      if (this.#isOwn(program)) return isDistinct || !isKnownProgram(program) ? 'sure' : 'doubtful';
      return isDistinct && effect !== 'mentioned' && 'doubtful';
    }
    const isMeant = (component: string): boolean => {
      const [own, ...subcommand] = component.split(' ');
      return own === program && subcommand.every((word) => words.includes(word));
    };
    return components.some(isMeant) && 'sure';
  }

  #fitOfGate({ setting }: Use, { components }: NameEffect): Fit {
    const [program] = setting.component?.split(' ') ?? [];
    if (program === undefined) return 'sure';
    if (!isKnownProgram(program)) return this.#isOwn(program) && 'sure';
    if (hasOwnGates(program) === Boolean(components?.some(hasOwnGates))) return 'sure';
    return hasOwnGates(program) && !components && 'doubtful';
  }
}

/** A field, an annotation, a plugin or a name in code. Their last words are common, so what surrounds them must agree. */
function fitsKey({ type, name, setting }: Use, effect: NameEffect): boolean {
  const { path, kind, apiVersion, component } = setting;
  if (effect.effect === 'mentioned') return false;
  const [last = '', owner] = segmentsOf(effect.name).reverse();
  if (type === 'code') {
    const [, ownOwner] = segmentsOf(name).reverse();
    const isSpeltAlike =
      segmentsOf(name).at(-1)?.toLowerCase() === last.toLowerCase() && effect.effect !== 'changed';
    return (
      isSpeltAlike &&
      (owner && ownOwner
        ? squashed(owner) === squashed(ownOwner)
        : hasSeveralWords(last) || path !== undefined)
    );
  }
  const isVolume = path?.key === 'volumes' || (kind === 'PersistentVolume' && path?.key === 'spec');
  if (effect.type === 'code' && isVolume) return owner === undefined;
  if (
    effect.type === 'code' &&
    (owner !== undefined || !hasSeveralWords(last) || effect.effect === 'changed' || !effect.components)
  )
    return false;
  if (last.includes('/')) return true;
  if (last.toLowerCase() !== name.toLowerCase()) return false;
  if (apiVersion && effect.versions && !effect.versions.some((version) => abbreviates(version, apiVersion)))
    return false;
  const isOfProgram = effect.components?.some((each) => each.split(' ')[0] === component?.split(' ')[0]);
  if (component && effect.components && !isOfProgram && kind?.endsWith('Configuration')) return false;
  if (owner !== undefined) {
    const isUnderOwner = squashed(owner) === squashed(path?.key ?? '') || owner === kind;
    return isUnderOwner || (/^[A-Z]/.test(owner) && hasSeveralWords(last) && !/Configuration$/.test(owner));
  }
  const isOfKind = kind !== undefined && effect.kinds?.some((each) => isSameKind(each, kind));
  return hasSeveralWords(last) || (effect.effect !== 'changed' && Boolean(isOfProgram || isOfKind));
}
