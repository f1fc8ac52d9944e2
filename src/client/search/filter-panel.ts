import type { FilterGroup, FilterOption } from '../../core/query/filter-groups';
import { BOUNDS, type Bound, type Facet, type Filter } from '../../core/query/state';
import { withCommas } from '../../core/words';
import { part } from '../part';

interface PanelListener {
  change(added: Filter[], removed: Filter[]): void;
  /** A list was opened, closed or narrowed, so its options are to be asked for again. */
  refresh(): void;
}

function setText(element: Element | null, text: string): void {
  if (element && element.textContent !== text) element.textContent = text;
}

/** The filters beside the results. Rows are rewritten in place, which is quick and keeps the focus. */
export class FilterPanel {
  /** What was typed to narrow each list that is fully open. */
  readonly opened: Partial<Record<Facet, string>> = {};
  readonly #root: HTMLElement;
  readonly #options = new WeakMap<Element, FilterOption>();
  #filters: readonly Filter[] = [];

  constructor(root: HTMLElement, listener: PanelListener) {
    this.#root = root;
    for (const group of root.querySelectorAll<HTMLElement>('[data-facet]')) this.#watch(group, listener);
    for (const [key, input] of this.#bounds()) {
      input.addEventListener('change', () => {
        const value = input.value.trim();
        listener.change(
          value ? [{ key, value }] : [],
          this.#filters.filter((filter) => filter.key === key),
        );
      });
    }
  }

  #bounds(): [Bound, HTMLInputElement][] {
    return BOUNDS.flatMap((key) => {
      const input = this.#root.querySelector<HTMLInputElement>(`input[name=${key}]`);
      return input ? [[key, input]] : [];
    });
  }

  #watch(group: HTMLElement, listener: PanelListener): void {
    const key = group.dataset.facet as Facet;
    part(group, 'ul').addEventListener('change', ({ target }) => {
      const option = target instanceof HTMLInputElement && this.#options.get(target);
      if (option)
        listener.change(target.checked ? [{ key, value: option.value }] : [], [
          { key, value: option.value },
          ...option.chosenBy,
        ]);
    });
    const opener = group.querySelector('button');
    const finder = group.querySelector<HTMLInputElement>('[data-find]');
    if (!opener || !finder) return;
    const refresh = (): void => {
      this.opened[key] = finder.hidden ? undefined : finder.value;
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

  showBounds(filters: readonly Filter[]): void {
    this.#filters = filters;
    for (const [key, input] of this.#bounds()) {
      const value = filters.find((filter) => filter.key === key)?.value ?? '';
      if (input.value !== value) input.value = value;
    }
  }

  showOptions(groups: readonly FilterGroup[]): void {
    const template = part<HTMLTemplateElement>(this.#root, 'template').content;
    for (const { facet, options } of groups) {
      const list = this.#root.querySelector(`[data-facet=${facet}] ul`);
      if (!list) continue;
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
}
