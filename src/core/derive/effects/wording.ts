// How pages and plans put a name's fate into words.
import { listed } from '../../words';
import { isRemoval, NAME_TYPES, type NameEffect, type NameType } from './effect';
import type { NameEvent } from './event';

export const TYPE_NAMES: Record<NameType, [one: string, many: string]> = {
  api: ['API version', 'API versions'],
  flag: ['flag', 'flags'],
  gate: ['feature gate', 'feature gates'],
  metric: ['metric', 'metrics'],
  field: ['field', 'fields'],
  code: ['other name', 'other names'],
};

export const sentenceCase = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const list = (items: string[]): string => listed(items).join('');

/** Whose name it is: "kubelet", "FlowSchema and PriorityLevelConfiguration". Empty if nothing says. */
export function scopeOf({ type, kinds, keptKinds, components = [] }: NameEffect): string {
  if (keptKinds) return `every kind but ${list(keptKinds)}`;
  const programs = list(components);
  return type === 'api' && kinds ? list(kinds) + (programs && ` in ${programs}`) : programs;
}

/** What a list says beside a name. */
export const remarksOn = (event: NameEvent): string[] =>
  [scopeOf(event), event.isUnrepeated ? `noted only in ${event.release}` : ''].filter(Boolean);

export interface RemovalGroup<Event> {
  heading: string;
  events: Event[];
}

/** Removals by their type, and then changed defaults. Empty groups are left out. */
export const groupRemovals = <Event extends NameEffect>(events: Event[]): RemovalGroup<Event>[] =>
  [
    ...NAME_TYPES.map((type) => ({
      heading: sentenceCase(TYPE_NAMES[type][1]),
      events: events.filter((event) => event.type === type && isRemoval(event)),
    })),
    { heading: 'Changed defaults', events: events.filter(({ ofDefault }) => ofDefault) },
  ].filter((group) => group.events.length > 0);
