import { sum } from '../../collections';
import { RECORDS_PER_PAGE, type Purpose, type RecordSizes } from '../format';
import type { PageHits } from './pagefind';
import { fromSteps } from './steps';

/** For each record that has something, where. Two positions can be compared within one record. */
export type Hits = Map<number, number[]>;

/** BM25's k1 and b, at their usual values. */
const BM25 = { saturation: 1.2, lengthPenalty: 0.75 };

/** Where each record lies in Pagefind's pages, and what ranking knows of it. */
export class RecordTable {
  readonly #tokens: number[];
  readonly #wordings: Map<number, number>;
  readonly #purposes: RecordSizes['purposes'];
  readonly #meanLength: number;

  constructor({ tokens, reworded: [reworded, wordings], purposes }: RecordSizes) {
    this.#tokens = tokens;
    this.#wordings = new Map(fromSteps(reworded).map((record, index) => [record, wordings[index] ?? 1]));
    this.#purposes = purposes;
    this.#meanLength = sum(tokens, (length) => length) / tokens.length;
  }

  withPurpose = (purpose: Purpose): Set<number> => new Set(fromSteps(this.#purposes[purpose]));

  hitsOf(pages: PageHits): Hits {
    const hits: Hits = new Map();
    for (const [page, positions] of pages) {
      let record = page * RECORDS_PER_PAGE - 1;
      let end = 0;
      let held: number[] = [];
      for (const position of positions.toSorted((a, b) => a - b)) {
        if (position >= end) {
          while (position >= end) end += this.#tokens[++record] ?? Infinity;
          hits.set(record, (held = []));
        }
        held.push(position);
      }
    }
    return hits;
  }

  /** How much it says of a record to have what `holders` records have: BM25's inverse document frequency. */
  rarity(holders: number): number {
    return Math.log(1 + (this.#tokens.length - holders + 0.5) / (holders + 0.5));
  }

  /** How much a record is about something that it has `count` times. About 1 for once in a note of usual length. */
  emphasis(record: number, count: number): number {
    const { saturation, lengthPenalty } = BM25;
    // A change that was reworded says everything twice, and is no longer for it.
    const wordings = this.#wordings.get(record) ?? 1;
    const times = Math.max(1, count / wordings);
    const length = (this.#tokens[record] ?? 0) / wordings / this.#meanLength;
    return (times * (saturation + 1)) / (times + saturation * (1 - lengthPenalty + lengthPenalty * length));
  }
}
