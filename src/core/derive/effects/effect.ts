/** `code` is any other name that a note sets as code: a plugin, a command, a function. */
export const NAME_TYPES = ['api', 'flag', 'gate', 'metric', 'field', 'code'] as const;
export type NameType = (typeof NAME_TYPES)[number];

/** The weightiest first. */
export const EFFECTS = ['removed', 'renamed', 'deprecated', 'changed', 'mentioned'] as const;
export type Effect = (typeof EFFECTS)[number];

/** What a note or a record does to one name. Plain JSON; what is not known is left out. */
export interface NameEffect {
  /** "--max-pods", "batch/v1beta1", "KMSv2". */
  name: string;
  type: NameType;
  effect: Effect;
  /** The programs that it is said of, perhaps with a subcommand: "kubelet", "kubectl run". */
  components?: string[];
  replacement?: string;
  /** For an API version: the kinds concerned, when that is not all of them. */
  kinds?: string[];
  /** For an API version: the only kinds that it keeps. */
  keptKinds?: string[];
  /** For a field: the API versions that it is said of. */
  versions?: string[];
  /** For a deprecation: the line in which the name is due to go. */
  dueIn?: string;
  /** For a change: it is the default that changes. */
  ofDefault?: true;
  /** An earlier note said this of the name, and it no longer holds. */
  takesBack?: 'removed' | 'deprecated';
  /** The new default, where a record gives it. */
  newDefault?: 'on' | 'off';
}

/** Whether the name stops working. */
export const isRemoval = ({ effect }: Pick<NameEffect, 'effect'>): boolean =>
  effect === 'removed' || effect === 'renamed';

export const byWeight = (a: Pick<NameEffect, 'effect'>, b: Pick<NameEffect, 'effect'>): number =>
  EFFECTS.indexOf(a.effect) - EFFECTS.indexOf(b.effect);
