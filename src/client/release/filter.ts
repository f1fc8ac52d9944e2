import { memoize } from '../../core/collections';
import {
  countValues,
  isFiltering,
  passesFilter,
  readFilter,
  withFilter,
  type Facet,
  type Filter,
  type Labelled,
} from '../../core/filter/model';
import { counted } from '../../core/words';
import { FilterMenu } from './filter-menu';

const CARD = 'article[data-prs]';

/** The card encodes its values, because a label from the input may hold a space. */
const valuesIn = (attribute = ''): string[] => attribute.split(' ').filter(Boolean).map(decodeURIComponent);

const labelsOf = memoize(({ dataset }: HTMLElement): Labelled => ({
  sigs: valuesIn(dataset.sig),
  kinds: valuesIn(dataset.kind),
  areas: valuesIn(dataset.area),
}));

/** Narrows the notes of a release or a digest in place. */
export class NoteFilter extends HTMLElement {
  readonly #menus = [...this.querySelectorAll('details')].map(
    (details) => new FilterMenu(details, () => this.#showMenus()),
  );
  readonly #facets = this.#menus.map(({ facet }) => facet);
  readonly #cards = [...document.querySelectorAll<HTMLElement>(`.long-list ${CARD}`)];
  readonly #status = document.querySelector('.filter-status');
  /** The fold with the notes that only pre-releases list. */
  readonly #fold = document.querySelector<HTMLDetailsElement>(`details:has(> ${CARD})`);
  readonly #foldStartsOpen = this.#fold?.open ?? false;
  readonly #nothing = readFilter(new URLSearchParams(), this.#facets);
  #filter: Filter = this.#nothing;

  connectedCallback(): void {
    this.addEventListener('change', () => this.#choose(this.#ticked()));
    addEventListener('popstate', () => this.#follow());
    this.#follow();
  }

  /** Shows every note again, in place of the current step of history. */
  clear(): void {
    history.replaceState(null, '', withFilter(location.href, this.#nothing));
    this.#follow();
  }

  #ticked(): Filter {
    const valuesOf = (menu: FilterMenu): [Facet, string[]] => [
      menu.facet,
      menu.ticked() ?? this.#filter[menu.facet],
    ];
    return Object.fromEntries(this.#menus.map(valuesOf)) as Filter;
  }

  #choose(filter: Filter): void {
    // An entry named in the address would undo the filter when the link is opened again.
    history.pushState(null, '', Object.assign(withFilter(location.href, filter), { hash: '' }));
    const isScrolledPast = (this.#status?.getBoundingClientRect().top ?? 0) < 0;
    this.#follow();
    if (isScrolledPast) this.#status?.scrollIntoView();
  }

  #follow(): void {
    const filter = readFilter(new URLSearchParams(location.search), this.#facets);
    if (JSON.stringify(filter) === JSON.stringify(this.#filter)) return;
    this.#filter = filter;
    const isFiltered = isFiltering(filter);
    for (const card of this.#cards) card.hidden = !passesFilter(labelsOf(card), filter);
    for (const section of document.querySelectorAll<HTMLElement>('.long-list > .section'))
      showSection(section, isFiltered);
    // Otherwise some of the notes that were counted would be out of sight.
    if (this.#fold) this.#fold.open = isFiltered || this.#foldStartsOpen;
    this.#showMenus();
    this.#announce(isFiltered);
  }

  #showMenus(): void {
    const notes = this.#cards.map(labelsOf);
    for (const menu of this.#menus)
      menu.show(this.#filter[menu.facet], countValues(notes, this.#filter, menu.facet));
  }

  #announce(isFiltered: boolean): void {
    if (!isFiltered) return this.#status?.replaceChildren();
    const shown = this.#cards.filter(({ hidden }) => !hidden).length;
    const scope = this.#fold ? ', pre-releases included' : '';
    const showAll = Object.assign(document.createElement('button'), { textContent: 'Show all' });
    showAll.addEventListener('click', () => {
      this.#choose(this.#nothing);
      this.querySelector('summary')?.focus({ preventScroll: true });
    });
    this.#status?.replaceChildren(
      `Showing ${shown} of ${counted(this.#cards.length, 'note')}${scope}. `,
      showAll,
    );
  }
}

/** Hides what the filter left empty, prose and tables too, and keeps the contents list in step. */
function showSection(section: HTMLElement, isFiltered: boolean): void {
  const countIn = (part: Element): number => part.querySelectorAll(`${CARD}:not([hidden])`).length;
  const count = countIn(section);
  const link = document.querySelector<HTMLElement>(`.release-contents [href="#${section.id}"]`);
  for (const part of [section, link]) if (part) part.hidden = isFiltered && count === 0;
  if (!section.querySelector(CARD)) return;
  for (const topic of section.querySelectorAll<HTMLElement>('.topic')) topic.hidden = countIn(topic) === 0;
  for (const part of [section, link]) part?.querySelector('.count')?.replaceChildren(String(count));
}
