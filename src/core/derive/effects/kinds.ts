import { unique } from '../../collections';
import type { ReadableNote } from './claims';
import { isRemoval } from './effect';
import { effectsOf } from './note-effects';

/** A note's kinds, with "removal" and "deprecation" where its text does that to a name. Few projects label those. */
export function kindsOf(note: ReadableNote): string[] {
  const told = effectsOf(note).flatMap((effect) => {
    if (isRemoval(effect)) return 'removal';
    return effect.effect === 'deprecated' ? 'deprecation' : [];
  });
  return told.length > 0 ? unique([...note.kinds, ...told]) : note.kinds;
}
