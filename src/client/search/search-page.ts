import {
  PAGE_SIZE,
  queryOf,
  readState,
  withoutFilters,
  type SearchState,
  type Sort,
} from '../../core/query/state';
import { Urls } from '../../core/urls';
import { connection, isOutdated } from './connection';
import { FilterPanel } from './filter-panel';
import { part } from '../part';
import { keepPlace, keepPlaceFromNowOn, keptPlace, returnTo, type Place } from '../place';
import { isPlainClick } from '../plain-click';
import { ResultList } from './result-list';

type Step = 'push' | 'replace';

/** Writing the history takes longer than finding results, and Safari refuses to do it very often. */
const SAVE_AFTER_MS = 200;

const isTouchScreen = (): boolean => matchMedia('(pointer: coarse)').matches;

/** Keeps the URL, the controls and the results in step. The searching is done in a worker. */
export class SearchPage extends HTMLElement {
  #state = readState(location.search);
  readonly #urls = new Urls(this.dataset.base ?? '/');
  readonly #input = part<HTMLInputElement>(this, 'input[type=search]');
  readonly #sort = part<HTMLSelectElement>(this, 'select');
  readonly #list = new ResultList(this, this.#input);
  readonly #panel = new FilterPanel(part(this, '#filters'), {
    change: (added, removed) => {
      const state = withoutFilters(this.#state, removed);
      this.#go({ ...state, filters: [...state.filters, ...added] });
    },
    refresh: () => void this.#attempt(this.#turn, () => this.#count(this.#turn)),
  });
  readonly #title = document.title;
  #turn = 0;
  #saving: ReturnType<typeof setTimeout> | undefined;
  /** How the history is to take the state, if it does not hold it yet. */
  #unsaved: Step | undefined;
  /** A burst of typing is one step of the browser's history. */
  #isTyping = false;

  connectedCallback(): void {
    const on = (selector: string, type: string, listener: (event: Event) => void): void =>
      this.querySelector(selector)?.addEventListener(type, listener);
    on('input[type=search]', 'input', () => this.#type());
    on('input[type=search]', 'blur', () => this.#save());
    on('form', 'submit', (event) => {
      event.preventDefault();
      this.#save();
      this.#isTyping = false;
      // This puts a phone's keyboard away.
      if (isTouchScreen()) this.#input.blur();
    });
    on('select', 'change', () =>
      this.#go({ ...this.#state, sort: this.#sort.value as Sort, show: PAGE_SIZE }),
    );
    on('[data-more]', 'click', () =>
      this.#go({ ...this.#state, show: this.#state.show + PAGE_SIZE }, 'replace'),
    );
    on('[data-error] button', 'click', () => {
      this.#input.focus();
      void this.#search();
    });
    on('[aria-controls=filters]', 'click', ({ currentTarget }) => {
      const toggle = currentTarget as HTMLElement;
      toggle.ariaExpanded = String(toggle.ariaExpanded !== 'true');
    });
    on('[data-range]', 'focusin', () => void this.#attempt(this.#turn, () => this.#listVersions()));
    this.addEventListener('click', (event) => this.#follow(event));
    addEventListener('popstate', () => this.#show(readState(location.search)));
    keepPlaceFromNowOn();
    // The reader may have begun to type before this script arrived.
    if (this.#input.value && !this.#state.q) this.#type();
    else this.#show(this.#state);
    if (!location.search) this.#input.focus();
  }

  #type(): void {
    this.#unsaved ??= this.#isTyping ? 'replace' : 'push';
    this.#isTyping = true;
    this.#state = { ...this.#state, q: this.#input.value, show: PAGE_SIZE };
    void this.#search();
    clearTimeout(this.#saving);
    this.#saving = setTimeout(() => this.#save(), SAVE_AFTER_MS);
  }

  #save(): void {
    const { q } = this.#state;
    if (this.#unsaved) history[`${this.#unsaved}State`](null, '', this.#urls.search(queryOf(this.#state)));
    this.#unsaved = undefined;
    document.title = q.trim() ? `${q.trim()} · ${this.#title}` : this.#title;
  }

  /** A link to another search needs no new page. A label on a card narrows the search that found it. */
  #follow(event: MouseEvent): void {
    const link = event.target instanceof Element && event.target.closest('a');
    if (
      !link ||
      !isPlainClick(event) ||
      link.origin !== location.origin ||
      link.pathname !== this.#urls.search()
    )
      return;
    event.preventDefault();
    const linked = readState(link.search);
    const rest = withoutFilters(
      this.#state,
      this.#state.filters.filter(({ key }) => linked.filters.some((label) => label.key === key)),
    );
    this.#go(link.closest('footer') ? { ...rest, filters: [...rest.filters, ...linked.filters] } : linked);
    // The link is about to go, and the focus would go with it.
    part(this, '[data-status]').focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  #go(state: SearchState, step: Step = 'push'): void {
    this.#save();
    keepPlace();
    this.#show(state, step);
  }

  #show(state: SearchState, step?: Step): void {
    this.#state = state;
    this.#unsaved = step;
    this.#isTyping = false;
    void this.#search(step ? null : keptPlace());
    this.#save();
    if (this.#input.value !== state.q) this.#input.value = state.q;
    this.#sort.value = state.sort;
    this.#panel.showBounds(state.filters);
  }

  #search(place: Place | null = null): Promise<void> {
    const turn = ++this.#turn;
    const state = this.#state;
    this.#list.wait();
    return this.#attempt(turn, async () => {
      const results = await connection.ask((answers) => answers.results(state));
      if (!results || turn !== this.#turn) return;
      // A failure here is met again by the letter that needs the file.
      if (this.#isTyping) connection.ask((answers) => answers.fetchAhead(state)).catch(() => undefined);
      await this.#list.show(results);
      if (turn !== this.#turn) return;
      if (place) returnTo(place);
      // A reader who typed this search elsewhere can go on typing, or use the arrow keys.
      if (turn === 1 && state.q && !isTouchScreen() && document.activeElement === document.body)
        this.#input.focus({ preventScroll: true });
      // Any sooner, these would hold the results back on a slow link or a slow phone.
      await Promise.all([this.#count(turn), results.count === 0 && this.#suggest(turn)]);
    });
  }

  async #count(turn: number): Promise<void> {
    const groups = await connection.ask((answers) => answers.counts(this.#state, this.#panel.opened));
    if (turn === this.#turn) this.#panel.showOptions(groups);
  }

  async #suggest(turn: number): Promise<void> {
    const markup = await connection.ask((answers) => answers.suggestions(this.#state));
    if (turn === this.#turn) this.#list.suggest(markup);
  }

  async #listVersions(): Promise<void> {
    const list = part(this, 'datalist');
    if (list.children.length > 0) return;
    const versions = await connection.ask((answers) => answers.versions());
    list.replaceChildren(...versions.map((version) => new Option(version)));
  }

  async #attempt(turn: number, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch {
      if (turn !== this.#turn) return;
      connection.reset();
      this.#save();
      if (await isOutdated()) location.reload();
      else if (turn === this.#turn) this.#list.fail();
    }
  }
}
