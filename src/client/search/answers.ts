import { filterName } from '../../core/filter/names';
import { nameKey } from '../../core/fold';
import type { SearchEngine } from '../../core/search/engine';
import { filterGroupsOf, type FilterGroup, type PanelState } from '../../core/search/filter-groups';
import { Search, type Result } from '../../core/search/results';
import type { Condition, SearchState } from '../../core/search/state';
import { suggestionsFor } from '../../core/search/suggest';
import { html } from '../../view/html';
import { resultMarkdown } from '../../view/search/markdown';
import { preface, statusOf, suggestionList } from '../../view/search/notices';
import { resultCard } from '../../view/search/result';
import { SearchSite } from '../../view/search/site';

/** A page of results, as markup that the `html` tag made. */
export interface Results {
  /** Of exact matches. */
  count: number;
  /** The count in words. */
  status: string;
  /** What stands above the cards: filters in force, direct hits, or why there is nothing. */
  preface: string;
  /** One element each: the cards, with a heading before the first close match. */
  blocks: string[];
  /** How many known results are not shown. */
  left: number;
  markdown: string;
}

export interface NamedFilterGroup extends FilterGroup {
  name: string;
}

interface Drawn {
  card: string;
  markdown: string;
}

/** How many records are fetched ahead, and how many at a time. */
const FETCHED_AHEAD = 120;
const FETCH_AHEAD_LANES = 5;

const CLOSE_HEADING = 'Close matches';

/** One search, and what it has drawn. Results, counts and suggestions share it. */
interface Current {
  key: string;
  search: Search;
  drawn: Map<number, Drawn>;
}

/** All that the search page asks of its worker. */
export class Answers {
  readonly #opened: Promise<{ engine: SearchEngine; site: SearchSite }>;
  #latest?: Current;

  /** `home` is the whole address of the site's home page. */
  constructor(opening: Promise<SearchEngine>, home: string) {
    this.#opened = opening.then((engine) => ({
      engine,
      site: new SearchSite(home, engine.tables.manifest.projects),
    }));
  }

  async #begin(state: SearchState): Promise<Current & { engine: SearchEngine; site: SearchSite }> {
    const { engine, site } = await this.#opened;
    const key = JSON.stringify([state.q, state.filters, state.sort]);
    if (this.#latest?.key !== key)
      this.#latest = { key, search: new Search(engine, state), drawn: new Map() };
    return { ...this.#latest, engine, site };
  }

  #isOvertaken = (search: Search): boolean => search !== this.#latest?.search;

  /**
   * Null when a newer search has begun, whose downloads these would only delay. With `most`, only the first
   * cards, which arrive sooner.
   */
  async results(state: SearchState, most = state.show): Promise<Results | null> {
    const { engine, site, search, drawn } = await this.#begin(state);
    await search.found;
    if (this.#isOvertaken(search)) return null;
    const { found, close, results } = await search.page(state.show);
    if (this.#isOvertaken(search)) return null;
    const table = found.filters.length > 0 ? await engine.tables.facets() : undefined;
    const outcome = { state, found, close, resolve: (filter: Condition) => table?.resolve(filter) };
    const draw = async ({ id, wanted, coverage }: Result): Promise<Drawn> => {
      const record = await engine.tables.records.get(id);
      const project = site.projectOf(record);
      const result = drawn.get(id) ?? {
        card: String(resultCard(record, wanted, project, coverage)),
        markdown: resultMarkdown(record, wanted, project, site.origin),
      };
      drawn.set(id, result);
      return result;
    };
    const shown = await Promise.all(results.slice(0, most).map(draw));
    const count = found.records.length;
    const withHeading = (items: string[], heading: string): string[] =>
      items.length > count ? items.toSpliced(count, 0, heading) : items;
    const list = withHeading(
      shown.map(({ markdown }) => markdown),
      `\n${CLOSE_HEADING}:\n`,
    );
    return {
      count,
      status: statusOf(outcome),
      preface: String(html`${preface(outcome, site)}`),
      blocks: withHeading(
        shown.map(({ card }) => card),
        String(html`<h2 class="close-matches">${CLOSE_HEADING}</h2>`),
      ),
      left: count + (close?.records.length ?? 0) - shown.length,
      markdown: `${list.join('\n').trim()}\n`,
    };
  }

  /** The counts are of exact matches, or of close ones where the text has no other. */
  async counts(state: SearchState, panel: PanelState): Promise<NamedFilterGroup[]> {
    const { engine, site, search } = await this.#begin(state);
    const [{ found, close }, table] = await Promise.all([search.page(0), engine.tables.facets()]);
    const records = found.unfiltered.length > 0 ? found.unfiltered : (close?.unfiltered ?? []);
    const groups = filterGroupsOf(table, { records, filters: found.filters }, panel, site.labelOf);
    return groups.map((group) => ({ ...group, name: filterName(group.facet, site.grouping) }));
  }

  async versions(): Promise<string[]> {
    const { engine } = await this.#opened;
    return (await engine.tables.facets()).versions;
  }

  /** Markup that offers searches near this one. */
  async suggestions(state: SearchState): Promise<string> {
    const { engine, site, search } = await this.#begin(state);
    const suggestions = await suggestionsFor(engine, await search.found, state);
    return String(html`${suggestionList(suggestions, site)}`);
  }

  /** Lets the next letter be answered with no round trip. */
  async fetchAhead(state: SearchState): Promise<void> {
    const { engine, search } = await this.#begin(state);
    const found = await search.found;
    const likely = (await engine.likelyNext(found)).slice(0, FETCHED_AHEAD);
    await engine.gather(likely, found);
    const queue = likely.values();
    const lane = async (): Promise<void> => {
      for (const id of queue) if (!this.#isOvertaken(search)) await engine.tables.records.get(id);
    };
    const tables = engine.tables.loadAhead(nameKey(found.query.terms.at(-1)?.words.join(' ') ?? ''));
    await Promise.allSettled([tables, ...Array.from({ length: FETCH_AHEAD_LANES }, lane)]);
  }
}
