import { groupBy, memoize } from '../../core/collections';
import { NO_SIG } from '../../core/urls';
import { counted } from '../../core/words';

const CARD = 'article[data-prs]';

/** A card's values for each filter. The card encodes kinds, because a label from the input may hold a space. */
const labelsOf = memoize(({ dataset: { sig, kind } }: HTMLElement): Record<string, string[]> => ({
  sig: sig ? sig.split(' ') : [NO_SIG],
  kind: kind ? kind.split(' ').map(decodeURIComponent) : [],
}));

interface Choice {
  name: string;
  value: string;
}

const passes = (card: HTMLElement, choices: Choice[]): boolean =>
  choices.every(({ name, value }) => labelsOf(card)[name]?.includes(value));

/** Narrows a release's notes in place. */
export class ReleaseFilter extends HTMLElement {
  readonly #selects = [...this.querySelectorAll('select')];
  readonly #cards = [...document.querySelectorAll<HTMLElement>(CARD)];
  readonly #status = document.querySelector('.filter-status');
  /** The fold with the notes that only pre-releases list. */
  readonly #fold = document.querySelector<HTMLDetailsElement>(`details:has(> ${CARD})`);
  readonly #foldStartsOpen = this.#fold?.open ?? false;
  #shownChoices: Choice[] = [];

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
    const isScrolledPast = (this.#status?.getBoundingClientRect().top ?? 0) < 0;
    this.#show();
    if (isScrolledPast) this.#status?.scrollIntoView();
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
    const choices = this.#selects.flatMap(({ name, value }) => (value ? { name, value } : []));
    if (JSON.stringify(choices) === JSON.stringify(this.#shownChoices)) return;
    this.#shownChoices = choices;
    const isFiltered = choices.length > 0;
    for (const card of this.#cards) card.hidden = !passes(card, choices);
    for (const select of this.#selects) this.#countOptions(select);
    for (const section of document.querySelectorAll<HTMLElement>('.section'))
      showSection(section, isFiltered);
    // Otherwise some of the notes that were counted would be out of sight.
    if (this.#fold) this.#fold.open = isFiltered || this.#foldStartsOpen;
    this.#announce(isFiltered);
  }

  /** Each option tells how many notes it would leave, given the other filter. */
  #countOptions({ name, options }: HTMLSelectElement): void {
    const others = this.#shownChoices.filter((choice) => choice.name !== name);
    const left = groupBy(this.#cards, (card) => (passes(card, others) && labelsOf(card)[name]) || []);
    for (const option of [...options].slice(1))
      option.text = `${option.dataset.label ?? option.value} (${left.get(option.value)?.length ?? 0})`;
  }

  #announce(isFiltered: boolean): void {
    if (!isFiltered) return this.#status?.replaceChildren();
    const shown = this.#cards.filter(({ hidden }) => !hidden).length;
    const scope = this.#fold ? ', pre-releases included' : '';
    const showAll = Object.assign(document.createElement('button'), { textContent: 'Show all' });
    showAll.addEventListener('click', () => {
      for (const select of this.#selects) select.value = '';
      this.#choose();
      this.#selects[0]?.focus({ preventScroll: true });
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
