import { html, type Content, type SafeHtml } from '../../view/html';
import { withCommas } from '../../core/words';

const STEP = 100;

interface List {
  total: number;
  shown: number;
  /** What it lists, for a screen reader. */
  name: string;
  markup: (start: number, end: number) => SafeHtml;
}

interface ListParts {
  /** The value of `data-list` for the element that holds `items`. */
  id: number;
  items: SafeHtml;
  /** The buttons that show the rest. */
  more: SafeHtml;
}

function buttons({ total, shown, name }: List): Content {
  const rest = total - shown;
  const button = (count: number, label: string): SafeHtml =>
    html`<button type="button" class="button" data-show="${count}">${label}<span class="sr-only">: ${name}</span></button>`;
  return [
    rest > STEP && button(STEP, `Show ${STEP} more`),
    rest > 0 && button(rest, total === 1 ? 'Show it' : `Show all ${withCommas(total)}`),
  ];
}

/** Long lists, of which only the start is in the page until the reader or the printer wants the rest. */
export class Lists {
  readonly #root: HTMLElement;
  readonly #lists: List[] = [];
  readonly #onGrowth: () => void;

  constructor(root: HTMLElement, onGrowth: () => void) {
    this.#root = root;
    this.#onGrowth = onGrowth;
  }

  add<T>(name: string, items: T[], first: number, render: (item: T, index: number) => Content): ListParts {
    const list: List = {
      name,
      total: items.length,
      // A button is not worth it for the last few.
      shown: items.length <= first * 1.5 ? items.length : first,
      markup: (start, end) =>
        html`${items.slice(start, end).map((item, index) => render(item, start + index))}`,
    };
    const id = this.#lists.push(list) - 1;
    const more = html`<div class="mt-3 flex flex-wrap gap-2 empty:hidden" data-more="${id}">${buttons(list)}</div>`;
    return { id, items: list.markup(0, list.shown), more };
  }

  /** Answers one of the `more` buttons. It works in steps, so that the page responds meanwhile. */
  async showMore(button: HTMLElement): Promise<void> {
    const id = Number(button.parentElement?.dataset.more);
    const holder = this.#holder(id);
    const known = holder?.children.length ?? 0;
    this.#extend(id, STEP);
    // The button is gone, so the keyboard goes on from the first new item.
    const next = holder?.children[known];
    if (next instanceof HTMLElement) Object.assign(next, { tabIndex: -1 }).focus({ preventScroll: true });
    for (let left = Number(button.dataset.show) - STEP; left > 0; left -= STEP) {
      await new Promise((resolve) => setTimeout(resolve));
      if (!holder?.isConnected) return;
      this.#extend(id, STEP);
    }
  }

  get shown(): number[] {
    return this.#lists.map(({ shown }) => shown);
  }

  showAsMany(counts: number[]): void {
    this.#lists.forEach(({ shown }, id) => this.#extend(id, Math.max(0, (counts[id] ?? 0) - shown)));
  }

  showAll(): void {
    this.showAsMany(this.#lists.map(({ total }) => total));
  }

  #holder = (id: number): Element | null => this.#root.querySelector(`[data-list="${id}"]`);

  #extend(id: number, count: number): void {
    const [list, more] = [this.#lists[id], this.#root.querySelector(`[data-more="${id}"]`)];
    if (!list || !more || count === 0) return;
    const start = list.shown;
    list.shown = Math.min(list.total, start + count);
    this.#holder(id)?.insertAdjacentHTML('beforeend', String(list.markup(start, list.shown)));
    more.innerHTML = String(html`${buttons(list)}`);
    this.#onGrowth();
  }
}
