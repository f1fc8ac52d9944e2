import { PAGE_SIZE, readState, withoutFilters, type SearchState, type Sort } from '../../core/search/state';
import { Urls } from '../../core/urls';
import { part } from '../part';
import { keepPlace, keptPlace, returnTo, type Place } from '../place';
import { isPlainClick } from '../plain-click';
import { Connection } from './connection';
import { FilterPanel } from './filter-panel';
import { focusOn, isTouchScreen, STOP, watchResults } from './result-keys';
import { ResultList } from './result-list';
import { SearchHistory, type Step } from './search-history';
import { Searcher } from './searcher';

/** The reader's place in a step of the history, and the result that was opened from it. */
type ResultPlace = Partial<Place> & { opened?: number };

/** Keeps the URL, the controls and the results in step. The searching is done in a worker. */
export class SearchPage extends HTMLElement {
  #state = readState(location.search);
  readonly #urls = new Urls(this.dataset.base ?? '/');
  readonly #history = new SearchHistory(this.#urls);
  readonly #input = part<HTMLInputElement>(this, 'input[type=search]');
  readonly #sort = part<HTMLSelectElement>(this, 'select');
  readonly #panel: FilterPanel = new FilterPanel(part(this, '#filters'), {
    change: (added, removed) => {
      const state = withoutFilters(this.#state, removed);
      this.#go({ ...state, filters: [...state.filters, ...added] });
    },
    refresh: () => void this.#searcher.recount(this.#state),
  });
  readonly #searcher = new Searcher(new Connection(this), new ResultList(this), this.#panel);

  connectedCallback(): void {
    // The reader may have begun to type before this script arrived.
    if (this.#input.value && this.#input.value !== this.#state.q) this.#type();
    else this.#show(this.#state, undefined, () => this.#welcome());
    if (!location.search && !keptPlace()) this.#input.focus();
    this.#watchControls();
    watchResults(part(this, '[data-results]'), this.#input, (stop, link) => {
      if (link.pathname === this.#urls.search()) return link.click();
      this.#leaveBy(stop);
      location.assign(link.href);
    });
    this.addEventListener('click', (event) => this.#follow(event));
    addEventListener('popstate', () => {
      this.#panel.release();
      this.#show(readState(location.search));
    });
    // A page that the browser kept in memory is not drawn again.
    addEventListener('pageshow', ({ persisted }) => persisted && this.#focusOpened(keptPlace()));
    document.addEventListener('visibilitychange', () => document.hidden || this.#searcher.followDeployment());
    for (const type of ['scrollend', 'pagehide']) addEventListener(type, () => this.#keepPlace());
  }

  #watchControls(): void {
    const on = (selector: string, type: string, listener: (event: Event) => void): void =>
      part(this, selector).addEventListener(type, listener);
    on('input[type=search]', 'input', () => this.#type());
    on('input[type=search]', 'blur', () => this.#history.save());
    on('form', 'submit', (event) => {
      event.preventDefault();
      this.#history.save();
      this.#history.isTyping = false;
      if (this.#searcher.isOutdated) location.reload();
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
      void this.#searcher.search(this.#state);
    });
    on('[data-outdated] button', 'click', () => {
      this.#history.save();
      location.reload();
    });
    on('[aria-controls=filters]', 'click', ({ currentTarget }) => {
      const toggle = currentTarget as HTMLElement;
      toggle.ariaExpanded = String(toggle.ariaExpanded !== 'true');
    });
    on('[data-range]', 'focusin', () => {
      const list = part(this, 'datalist');
      if (list.children.length === 0) void this.#searcher.listVersions(list);
    });
  }

  /** A reader who typed this search elsewhere can go on typing, or use the arrow keys. */
  #welcome(): void {
    if (this.#state.q && !isTouchScreen() && document.activeElement === document.body)
      this.#input.focus({ preventScroll: true });
  }

  #type(): void {
    this.#state = { ...this.#state, q: this.#input.value, show: PAGE_SIZE };
    this.#panel.release();
    void this.#searcher.search(this.#state, { isTyping: true });
    this.#history.type(this.#state);
  }

  #stops(): HTMLElement[] {
    return [...this.querySelectorAll<HTMLElement>(STOP)];
  }

  #keepPlace(opened = (keptPlace() as ResultPlace | null)?.opened): void {
    keepPlace();
    if (opened !== undefined) history.replaceState({ ...keptPlace(), opened } satisfies ResultPlace, '');
  }

  #leaveBy(stop: Element | null): void {
    this.#history.save();
    this.#keepPlace(this.#stops().findIndex((each) => each === stop));
  }

  #focusOpened(place: ResultPlace | null): void {
    const stop = this.#stops()[place?.opened ?? -1];
    if (stop) focusOn(stop);
  }

  /** A link to another search needs no new page. A label on a card narrows the search that found it. */
  #follow(event: MouseEvent): void {
    const link = event.target instanceof Element && event.target.closest('a');
    if (!link || !isPlainClick(event) || event.defaultPrevented) return;
    this.#leaveBy(link.closest(STOP));
    // Among several projects, a label leads to the search of its own.
    const isLabel = link.closest('footer') !== null && link.pathname.endsWith('/search/');
    if (link.origin !== location.origin || (link.pathname !== this.#urls.search() && !isLabel)) return;
    event.preventDefault();
    const linked = readState(link.search);
    const replaced = this.#state.filters.filter(({ key }) =>
      linked.filters.some((label) => label.key === key),
    );
    const rest = withoutFilters(this.#state, replaced);
    this.#panel.release();
    this.#go(isLabel ? { ...rest, filters: [...rest.filters, ...linked.filters] } : linked);
    // The link is about to go, and the focus would go with it.
    part(this, '[data-status]').focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  #go(state: SearchState, step: Step = 'push'): void {
    this.#history.save();
    this.#keepPlace();
    this.#show(state, step);
  }

  /** With no step, the state is that of the address, and the reader returns to the place kept with it. */
  #show(state: SearchState, step?: Step, then?: () => void): void {
    const place: ResultPlace | null = step ? null : keptPlace();
    const shown = (): void => {
      if (place?.card !== undefined) returnTo(place as Place);
      this.#focusOpened(place);
      then?.();
    };
    this.#state = state;
    void this.#searcher.search(state, { shown });
    this.#history.set(state, step);
    if (this.#input.value !== state.q) this.#input.value = state.q;
    this.#sort.value = state.sort;
    this.#panel.showBounds(state.filters);
  }
}
