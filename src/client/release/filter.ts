import { NO_SIG } from '../../core/urls';
import { counted } from '../../core/words';

const CARD = 'article[data-prs]';

/** A card's values for one filter. The card encodes kinds, because a label from the input may hold a space. */
function labelsOf(card: HTMLElement, key: string): string[] {
  const labels = card.dataset[key];
  return labels ? labels.split(' ').map(decodeURIComponent) : key === 'sig' ? [NO_SIG] : [];
}

const passes = (card: HTMLElement, { name, value }: HTMLSelectElement): boolean =>
  value === '' || labelsOf(card, name).includes(value);

/** Narrows a release's notes in place. Without scripts, its form leads to search instead. */
export class ReleaseFilter extends HTMLElement {
  readonly #selects = [...this.querySelectorAll('select')];
  readonly #cards = [...document.querySelectorAll<HTMLElement>(CARD)];
  /** The fold with the notes that only pre-releases list. */
  readonly #fold = document.querySelector<HTMLDetailsElement>(`details:has(> ${CARD})`);
  readonly #foldStartsOpen = this.#fold?.open ?? false;
  #shownChoice = '';

  connectedCallback(): void {
    this.addEventListener('change', () => this.#choose());
    addEventListener('popstate', () => this.#follow());
    this.#follow();
  }

  /** Shows every note again, in place of the current step of history. */
  clear(): void {
    for (const select of this.#selects) select.value = '';
    history.replaceState(null, '', this.#address());
    this.#show();
  }

  #address(): URL {
    const url = new URL(location.href);
    for (const { name, value } of this.#selects) {
      if (value) url.searchParams.set(name, value);
      else url.searchParams.delete(name);
    }
    return url;
  }

  #choose(): void {
    // An entry named in the address would undo the filter when the link is opened again.
    history.pushState(null, '', Object.assign(this.#address(), { hash: '' }));
    this.#show();
    const status = document.querySelector('.filter-status');
    if (status && status.getBoundingClientRect().top < 0) status.scrollIntoView();
  }

  #follow(): void {
    const query = new URLSearchParams(location.search);
    for (const select of this.#selects) {
      const value = query.get(select.name) ?? '';
      // A label that no note here has must give no notes, not all of them.
      if (![...select.options].some((option) => option.value === value)) select.add(new Option(value, value));
      select.value = value;
    }
    this.#show();
  }

  #show(): void {
    const choice = this.#selects.flatMap(({ name, value }) => (value ? `${name}=${value}` : [])).join();
    if (choice === this.#shownChoice) return;
    this.#shownChoice = choice;
    for (const card of this.#cards) card.hidden = !this.#selects.every((select) => passes(card, select));
    for (const select of this.#selects) this.#countOptions(select);
    for (const section of document.querySelectorAll<HTMLElement>('.section'))
      showSection(section, choice !== '');
    // Otherwise some of the notes that were counted would be out of sight.
    if (this.#fold) this.#fold.open = choice !== '' || this.#foldStartsOpen;
    this.#announce(choice !== '');
  }

  /** Each option tells how many notes it would leave, given the other filter. */
  #countOptions(select: HTMLSelectElement): void {
    const labels = this.#cards
      .filter((card) => this.#selects.every((other) => other === select || passes(card, other)))
      .flatMap((card) => labelsOf(card, select.name));
    for (const option of [...select.options].slice(1)) {
      const count = labels.filter((label) => label === option.value).length;
      option.text = `${option.dataset.label ?? option.value} (${count})`;
    }
  }

  #announce(isFiltered: boolean): void {
    const status = document.querySelector('.filter-status');
    if (!isFiltered) return status?.replaceChildren();
    const shown = this.#cards.filter(({ hidden }) => !hidden).length;
    const scope = this.#fold ? ', pre-releases included' : '';
    const showAll = Object.assign(document.createElement('button'), { textContent: 'Show all' });
    showAll.addEventListener('click', () => {
      for (const select of this.#selects) select.value = '';
      this.#choose();
      this.#selects[0]?.focus({ preventScroll: true });
    });
    status?.replaceChildren(`Showing ${shown} of ${counted(this.#cards.length, 'note')}${scope}. `, showAll);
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
