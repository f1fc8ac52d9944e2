// One page of a search's results, with all that is needed to show each.
import type { CloseFound, Found, SearchEngine } from './engine';
import { coverageOf, type Coverage } from './explain';
import type { SearchState } from './state';
import type { Wanted } from './wording';

export interface Result {
  id: number;
  wanted: Wanted;
  /** Only a close match has this. */
  coverage?: Coverage;
}

/** One query with its filters and order. Its parts are worked out once, however many pages are asked for. */
export class Search {
  readonly found: Promise<Found>;
  readonly #engine: SearchEngine;
  readonly #state: SearchState;
  #close?: Promise<CloseFound>;

  constructor(engine: SearchEngine, state: SearchState) {
    this.#engine = engine;
    this.#state = state;
    this.found = engine.find(state);
  }

  /** The first `size` results: exact matches, then close ones. Those are not sought while the exact go on. */
  async page(size: number): Promise<{ found: Found; close?: CloseFound; results: Result[] }> {
    const found = await this.found;
    const close =
      found.records.length > size
        ? undefined
        : await (this.#close ??= this.#engine.findClose(found, this.#state));
    const releases =
      found.filters.length > 0
        ? (await this.#engine.tables.facets()).releasesWanted(found.filters)
        : undefined;
    const exactly = { patterns: found.matches.filter(({ term }) => !term.excluded), releases };
    const results: Result[] = found.records.slice(0, size).map((id) => ({ id, wanted: exactly }));
    for (const id of close?.records.slice(0, size - results.length) ?? []) {
      const topics = close?.topics ?? [];
      const patterns = topics.filter(({ scores }) => scores.has(id));
      results.push({ id, wanted: { patterns, releases }, coverage: coverageOf(id, topics) });
    }
    await this.#engine.gather(
      results.map(({ id }) => id),
      found,
    );
    return { found, close, results };
  }
}
