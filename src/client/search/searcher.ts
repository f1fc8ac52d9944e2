import type { SearchState } from '../../core/search/state';
import type { Connection } from './connection';
import type { FilterPanel } from './filter-panel';
import type { ResultList } from './result-list';

/** What one round trip brings over HTTP/1.1, and about what a screen holds. */
const FIRST_CARDS = 6;

const WAIT_MS = {
  /** The first cards are shown by themselves only if the rest are this far behind. */
  rest: 25,
  /** After this the reader is told of a download that hangs. Its answer is still shown if it comes. */
  stalled: 8000,
  /** Typing has paused. */
  pause: 400,
  /** A search that finds something asks this seldom whether the site was deployed anew. */
  betweenChecks: 30_000,
};

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Has the worker answer each search, shows only the newest answer, and says so when there is none. */
export class Searcher {
  /** Whether the site was deployed with new code. The reader reloads it, since a reload at any other time may lose keys. */
  isOutdated = false;
  readonly #connection: Connection;
  readonly #list: ResultList;
  readonly #panel: FilterPanel;
  #turn = 0;
  #state?: SearchState;
  #hasFailed = false;
  #checkedAt = Date.now();

  constructor(connection: Connection, list: ResultList, panel: FilterPanel) {
    this.#connection = connection;
    this.#list = list;
    this.#panel = panel;
  }

  /** `shown` is called once the results are painted, unless a newer search has begun. */
  search(state: SearchState, { isTyping = false, shown = (): void => undefined } = {}): Promise<void> {
    const turn = ++this.#turn;
    const isCurrent = (): boolean => turn === this.#turn;
    this.#state = state;
    if (this.isOutdated) return Promise.resolve();
    // The old worker may still wait for the download that hung.
    if (this.#hasFailed) this.#connection.reset();
    this.#hasFailed = false;
    this.#list.wait();
    return this.#attempt(async () => {
      void this.#preview(state, isCurrent);
      const results = await this.#connection.ask((answers) => answers.results(state));
      if (!results || !isCurrent()) return;
      // A failure here is met again by the letter that needs the file.
      if (isTyping) this.#connection.ask((answers) => answers.fetchAhead(state)).catch(() => undefined);
      await this.#list.show(results);
      if (!isCurrent()) return;
      shown();
      // "No note has it" is the answer that an old index gets most wrong.
      if (results.count === 0 || Date.now() - this.#checkedAt > WAIT_MS.betweenChecks)
        void sleep(WAIT_MS.pause).then(() => isCurrent() && this.followDeployment());
      // Any sooner, these would hold the results back on a slow link or a slow phone.
      await Promise.all([this.#count(state), this.#suggest(state, isCurrent)]);
    });
  }

  async #preview(state: SearchState, isCurrent: () => boolean): Promise<void> {
    const first = await this.#connection
      .ask((answers) => answers.results(state, FIRST_CARDS))
      .catch(() => null);
    await sleep(WAIT_MS.rest);
    if (first && isCurrent() && this.#list.isBusy && !this.#hasFailed) this.#list.preview(first);
  }

  async #count(state: SearchState): Promise<void> {
    const groups = await this.#connection.ask((answers) => answers.counts(state, this.#panel.state));
    if (state === this.#state) this.#panel.showOptions(groups);
  }

  async #suggest(state: SearchState, isCurrent: () => boolean): Promise<void> {
    const markup = await this.#connection.ask((answers) => answers.suggestions(state));
    if (isCurrent()) this.#list.suggest(markup);
  }

  recount(state: SearchState): Promise<void> {
    return this.#attempt(() => this.#count(state));
  }

  listVersions(list: Element): Promise<void> {
    return this.#attempt(async () => {
      const versions = await this.#connection.ask((answers) => answers.versions());
      list.replaceChildren(...versions.map((version) => new Option(version)));
    });
  }

  /** Searches the site anew if it was deployed anew, and tells whether it was. */
  async followDeployment(): Promise<boolean> {
    this.#checkedAt = Date.now();
    const changed = await this.#connection.update();
    if (changed === 'notes' && this.#state) void this.search(this.#state);
    if (changed === 'code') {
      this.isOutdated = true;
      // An answer that is still on its way is from the old notes.
      this.#turn++;
      this.#list.askForReload();
    }
    return changed !== null;
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    const turn = this.#turn;
    const fail = (): void => {
      if (turn !== this.#turn || this.isOutdated) return;
      this.#hasFailed = true;
      this.#list.fail();
    };
    const stalled = setTimeout(fail, WAIT_MS.stalled);
    try {
      await work();
      if (turn === this.#turn && !this.#list.isBusy) this.#list.recover();
    } catch {
      if (turn === this.#turn && !(await this.followDeployment())) fail();
    } finally {
      clearTimeout(stalled);
    }
  }
}
