import type { FilterOption, PanelState } from '../../core/search/filter-groups';
import { BOUNDS, type Bound, type Condition, type SearchFacet } from '../../core/search/state';
import { withCommas } from '../../core/words';
import { part } from '../part';
import type { NamedFilterGroup } from './answers';

interface PanelListener {
  change(added: Condition[], removed: Condition[]): void;
  /** A list was opened, closed or narrowed, so its options are to be asked for again. */
  refresh(): void;
}

function setText(element: Element | null, text: string): void {
  if (element && element.textContent !== text) element.textContent = text;
}

/** The filters beside the results. Rows are rewritten in place, which is quick and keeps the focus. */
export class FilterPanel {
  readonly #opened: PanelState['opened'] = {};
  readonly #root: HTMLElement;
  readonly #options = new WeakMap<Element, FilterOption>();
  #filters: readonly Condition[] = [];
  #held: PanelState['held'];

  constructor(root: HTMLElement, listener: PanelListener) {
    this.#root = root;
    for (const group of this.#groups()) this.#watch(group, listener);
    for (const [key, input] of this.#bounds()) {
      input.addEventListener('change', () => {
        const value = input.value.trim();
        this.release();
        listener.change(
          value ? [{ key, value }] : [],
          this.#filters.filter((filter) => filter.key === key),
        );
      });
    }
  }

  get state(): PanelState {
    return { opened: this.#opened, held: this.#held };
  }

  /** Lets the list that was last ticked be put in order again. */
  release(): void {
    this.#held = undefined;
  }

  #groups(): HTMLElement[] {
    return [...this.#root.querySelectorAll<HTMLElement>('[data-facet]')];
  }

  #bounds(): [Bound, HTMLInputElement][] {
    return BOUNDS.map((key) => [key, part<HTMLInputElement>(this.#root, `input[name=${key}]`)]);
  }

  #watch(group: HTMLElement, listener: PanelListener): void {
    const key = group.dataset.facet as SearchFacet;
    const list = part(group, 'ul');
    list.addEventListener('change', ({ target }) => {
      const option = target instanceof HTMLInputElement && this.#options.get(target);
      if (!option) return;
      const values = [...list.querySelectorAll('input')].flatMap(
        (box) => this.#options.get(box)?.value ?? [],
      );
      this.#held = { facet: key, values };
      const own = { key, value: option.value };
      listener.change(target.checked ? [own] : [], [own, ...option.chosenBy]);
    });
    const opener = part(group, 'button');
    const finder = part<HTMLInputElement>(group, '[data-find]');
    const refresh = (): void => {
      this.#opened[key] = finder.hidden ? undefined : finder.value;
      this.release();
      listener.refresh();
    };
    finder.addEventListener('input', refresh);
    opener.addEventListener('click', () => {
      finder.hidden = !finder.hidden;
      opener.ariaExpanded = String(!finder.hidden);
      if (!finder.hidden) finder.focus();
      refresh();
    });
  }

  showBounds(filters: readonly Condition[]): void {
    this.#filters = filters;
    for (const [key, input] of this.#bounds()) {
      const value = filters.find((filter) => filter.key === key)?.value ?? '';
      if (input.value !== value) input.value = value;
    }
  }

  /** The page has a place for every filter. Those that the notes have no values for stay hidden. */
  showOptions(groups: readonly NamedFilterGroup[]): void {
    for (const element of this.#groups()) {
      const group = groups.find(({ facet }) => facet === element.dataset.facet);
      element.hidden = !group;
      if (!group) continue;
      for (const name of element.querySelectorAll('[data-name]')) setText(name, group.name);
      part(element, 'button').hidden = !group.hasMore;
      this.#showRows(part(element, 'ul'), group.options);
    }
  }

  #showRows(list: HTMLElement, options: readonly FilterOption[]): void {
    const template = part<HTMLTemplateElement>(this.#root, 'template').content;
    while (list.children.length > options.length) list.lastElementChild?.remove();
    while (list.children.length < options.length) list.append(template.cloneNode(true));
    options.forEach((option, index) => {
      const row = list.children[index] as HTMLElement;
      const box = part<HTMLInputElement>(row, 'input');
      this.#options.set(box, option);
      box.checked = option.chosenBy.length > 0;
      row.toggleAttribute('data-none', option.count === 0);
      setText(row.querySelector('[data-label]'), option.label);
      setText(row.querySelector('.count'), withCommas(option.count));
    });
  }
}
