import { groupBy, unique } from '../collections';
import type { NameEffect } from '../derive/effects/effect';
import { isKnownProgram } from '../derive/effects/programs';
import { fitOf, type Ownership } from './fit';
import { segmentsOf, squashed, wordsOf } from './spelling';
import type { Use } from './use';

export interface Match<Effect> {
  effect: Effect;
  fit: 'sure' | 'doubtful';
}

/** An effect with its note, if it has one. */
type Told = NameEffect & { text?: string };

const SERIES = /_(?:bucket|count|sum)$/;
const LIBRARY_METRIC = /^(?:go|grpc|http|process|reflector|rest|workqueue)_/;

/** What a name is looked up by. Fields and other code share their keys, since notes do not always tell them apart. */
function keysOf({ type, name }: Pick<NameEffect, 'type' | 'name'>): string[] {
  if (type === 'api') return [`api ${name.slice(name.lastIndexOf('/') + 1)}`];
  if (type === 'flag' || type === 'gate') return [`${type} ${name.toLowerCase().replaceAll('_', '-')}`];
  if (type === 'metric') return [`metric ${name}`];
  // A volume plugin "kubernetes.io/rbd" is written "rbd".
  const plugin = type === 'code' ? /^kubernetes\.io\/(.+)/.exec(name)?.[1] : undefined;
  return [plugin ?? segmentsOf(name).at(-1) ?? ''].map(squashed);
}

/** Notes may call a gate such as "fast-scrape" a flag. */
const keysOfUse = (use: Pick<Use, 'type' | 'name'>): string[] =>
  use.type === 'gate' && use.name.includes('-') ? [...keysOf(use), `flag --${use.name}`] : keysOf(use);

const programsOf = ({ components = [] }: NameEffect): string[] =>
  components.map((each) => each.split(' ')[0] ?? '');

function ownershipOf(effects: Told[], title: string): Ownership {
  const flags = effects.filter(({ type }) => type === 'flag');
  const spoken = new Set(
    unique(effects.map(({ text }) => text))
      .join(' ')
      .toLowerCase()
      .match(/[a-z][\w-]*/g),
  );
  return {
    titleWords: wordsOf(title),
    namesItsPrograms: flags.filter((flag) => programsOf(flag).some(isKnownProgram)).length > flags.length / 4,
    isSpokenOf: (program) => spoken.has(program.toLowerCase()),
  };
}

/** What the programs' metrics start with: "scheduler", "apiserver_flowcontrol". Notes often leave that out. */
function subsystemsOf(effects: NameEffect[]): Set<string> {
  const programs = new Set(
    unique(effects.flatMap(programsOf)).flatMap((each) => [squashed(each), each.replace(/^kube-/, '')]),
  );
  const starts = effects.flatMap(({ type, name }) => {
    const [first = '', second] = name.split('_');
    return type === 'metric' && programs.has(first) ? [first, `${first}_${second}`] : [];
  });
  return new Set(starts);
}

/** Finds the effects that concern a name in a file. */
export class NameIndex<Effect extends Told> {
  readonly #byKey: Map<string, Effect[]>;
  readonly #ownership: Ownership;
  readonly #subsystems: Set<string>;

  constructor(effects: Effect[], title: string) {
    this.#byKey = groupBy(effects, keysOf);
    this.#ownership = ownershipOf(effects, title);
    this.#subsystems = subsystemsOf(effects);
  }

  /** Whether anything is known of a key, which spares most of a file's keys any further work. */
  knows = (use: Pick<Use, 'type' | 'name'>): boolean =>
    use.type === 'api' || use.type === 'metric' || keysOfUse(use).some((key) => this.#byKey.has(key));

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
    const candidates = under(...keysOfUse(use), ...(use.type === 'api' ? [`api ${use.setting.kind}`] : []));
    const matches = candidates.flatMap((effect): Match<Effect> | [] => {
      const fit = fitOf(use, effect, this.#ownership);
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
    // "apiserver_x" is not short for "kubelet_apiserver_x", nor is a library's "http_x" for "kubelet_http_x".
    const isWhole = (name: string): boolean =>
      LIBRARY_METRIC.test(name) || this.#subsystems.has(name.split('_')[0] ?? '');
    return [metric, ...shortened.filter((name) => !isWhole(name))];
  }
}
