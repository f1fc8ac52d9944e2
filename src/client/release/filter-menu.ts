import type { Facet } from '../../core/filter/model';
import { html } from '../../view/html';
import { part } from '../part';

/** One facet's checkboxes. They are made on opening, as a browser looks over each field before it paints. */
export class FilterMenu {
  readonly facet: Facet;
  readonly #details: HTMLDetailsElement;
  readonly #list: HTMLElement;
  readonly #labels: Map<string, string>;

  constructor(details: HTMLDetailsElement, onOpen: () => void) {
    this.#details = details;
    this.#list = part(details, '[role=group]');
    this.facet = details.dataset.facet as Facet;
    this.#labels = new Map(JSON.parse(details.dataset.options ?? '[]') as [string, string][]);
    details.addEventListener('toggle', onOpen);
    if (details.open) queueMicrotask(onOpen);
  }

  #boxes(): HTMLInputElement[] {
    return [...this.#list.querySelectorAll('input')];
  }

  /** Undefined while it is closed, when its boxes may be out of date. */
  ticked(): string[] | undefined {
    if (!this.#details.open) return undefined;
    return this.#boxes().flatMap(({ checked, value }) => (checked ? value : []));
  }

  /** `counts` tells how many notes each value would bring, given the other facets. */
  show(chosen: string[], counts: Map<string, number>): void {
    // A label that no note here has gives no notes, so the reader must be able to take it off.
    for (const value of chosen) if (!this.#labels.has(value)) this.#labels.set(value, value);
    part(this.#details, '[data-chosen]').textContent =
      chosen.map((value) => this.#labels.get(value)).join(', ') || 'All';
    this.#details.toggleAttribute('data-active', chosen.length > 0);
    if (!this.#details.open) return;
    const missing = [...this.#labels]
      .slice(this.#list.children.length)
      .map(
        ([value, label]) =>
          html`<label><input type="checkbox" value="${value}"><span>${label}</span> <span class="count"></span></label>`,
      );
    this.#list.insertAdjacentHTML('beforeend', missing.join(''));
    for (const box of this.#boxes()) {
      box.checked = chosen.includes(box.value);
      box.parentElement?.lastElementChild?.replaceChildren(String(counts.get(box.value) ?? 0));
    }
  }
}
