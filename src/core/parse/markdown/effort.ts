import { MAX_FILE_EFFORT } from '../../limits';
import type { Block } from '../outline/blocks';
import { textOf } from '../outline/lines';
import { LimitError } from '../report';
import type { Shape } from './guard';

// Effort is counted from the text and never timed, so that a file is accepted on every machine or on none.
// Each weight is about the microseconds that the parser was seen to take over the worst text of its sort.

/** What a text that needs no parser takes. */
export const plainEffort = (source: string): number => 50 + source.split(/[`[\n]/).length * 3;

/** What the Markdown parser may have to spend on a text. */
export function parserEffort(source: string, { blocks, cells, markReach }: Shape): number {
  const breaks = source.replace(/[a-z\d]+/gi, '').length;
  const addresses = source.match(/@|www\.|:\/\//gi)?.length ?? 0;
  const inline = source.length / 2 + breaks * 6 + addresses * 40 + markReach / 40;
  return 400 + inline + cells * 60 + blocks * 30 + blocks ** 2 / 15;
}

/** What finding the attributions in a block takes. Those of a list are looked for again at each of its levels. */
export function attributionEffort({ type, lines }: Block): number {
  const marks = textOf(lines).match(/[#@`[(]|[!-]\d|:\/\//g)?.length ?? 0;
  return marks * (type === 'item' && lines.length > 1 ? 12 : 4);
}

/** Adds up the effort that one file takes. */
export class Meter {
  #spent = 0;
  #lookAhead: (() => void) | null;

  /** `lookAhead` is called once, when the file proves costly, to refuse it before most of the work is done. */
  constructor(lookAhead: (() => void) | null) {
    this.#lookAhead = lookAhead;
  }

  spend(effort: number, line: number): void {
    this.#spent += effort;
    if (this.#spent > MAX_FILE_EFFORT) {
      const message =
        'up to here, the file has more markup than can be read in good time. Split the file, or simplify its densest notes.';
      throw new LimitError(line, message);
    }
    if (this.#spent <= MAX_FILE_EFFORT / 10) return;
    this.#lookAhead?.();
    this.#lookAhead = null;
  }
}
