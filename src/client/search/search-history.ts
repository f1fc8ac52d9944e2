import { queryOf, type SearchState } from '../../core/search/state';
import type { Urls } from '../../core/urls';

export type Step = 'push' | 'replace';

/** Writing the history takes longer than finding results, and Safari refuses to do it very often. */
const SAVE_AFTER_MS = 200;

/** Keeps the search in the page's address and title. A burst of typing is one step of the browser's history. */
export class SearchHistory {
  isTyping = false;
  readonly #urls: Urls;
  readonly #title = document.title;
  #saving: ReturnType<typeof setTimeout> | undefined;
  #unsaved: { state: SearchState; step?: Step } | undefined;

  constructor(urls: Urls) {
    this.#urls = urls;
  }

  type(state: SearchState): void {
    this.#unsaved = { state, step: this.#unsaved?.step ?? (this.isTyping ? 'replace' : 'push') };
    this.isTyping = true;
    clearTimeout(this.#saving);
    this.#saving = setTimeout(() => this.save(), SAVE_AFTER_MS);
  }

  /** With no step, the address holds the state already. */
  set(state: SearchState, step?: Step): void {
    this.#unsaved = { state, step };
    this.isTyping = false;
    this.save();
  }

  save(): void {
    if (!this.#unsaved) return;
    const { state, step } = this.#unsaved;
    if (step) history[`${step}State`](null, '', this.#urls.search(queryOf(state)));
    this.#unsaved = undefined;
    document.title = state.q.trim() ? `${state.q.trim()} · ${this.#title}` : this.#title;
  }
}
