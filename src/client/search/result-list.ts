import { MOST_SHOWN, PAGE_SIZE } from '../../core/query/state';
import type { Results } from './answers';
import { part } from '../part';
import { reveal } from './reveal';

const STOP = '[data-direct-hit], article';

/** A wait shorter than this is not worth a word. */
const SLOW_MS = 400;

/** The results, their count, and moving through them with the arrow keys. */
export class ResultList {
  readonly #root: HTMLElement;
  readonly #results: HTMLElement;
  readonly #input: HTMLInputElement;
  #slow: ReturnType<typeof setTimeout> | undefined;
  #shown: Pick<Results, 'preface' | 'cards'> = { preface: '', cards: [] };

  constructor(root: HTMLElement, input: HTMLInputElement) {
    this.#root = root;
    this.#results = part(root, '[data-results]');
    this.#input = input;
    for (const element of [input, this.#results])
      element.addEventListener('keydown', (event) => this.#onKey(event));
  }

  wait(): void {
    this.#results.setAttribute('aria-busy', 'true');
    this.#slow ??= setTimeout(() => (part(this.#root, '[data-status]').textContent = 'Searching…'), SLOW_MS);
  }

  /** Resolves once all of it is painted. */
  async show({ count, status, preface, cards }: Results): Promise<void> {
    const list = part(this.#results, '[data-cards]');
    if (preface !== this.#shown.preface) part(this.#results, '[data-preface]').innerHTML = preface;
    // Cards that have not changed stay, so showing more keeps the reader's place.
    const changed = this.#shown.cards.findIndex((card, index) => card !== cards[index]);
    const kept = changed < 0 ? this.#shown.cards.length : changed;
    while (list.children.length > kept) list.lastElementChild?.remove();
    list.insertAdjacentHTML('beforeend', cards.slice(kept).join(''));
    this.#shown = { preface, cards };
    this.#settle(status);
    const revealed = reveal(
      [...list.querySelectorAll('article')].filter((card, at) => at >= kept || card.hidden),
    );
    this.#results.dataset.count = String(count);
    this.#results.setAttribute('aria-busy', 'false');

    const more = part(this.#root, '[data-more]');
    const askedForMore = document.activeElement === more;
    more.hidden ||= !askedForMore;
    if (askedForMore) this.#moveTo(list.children[kept]);
    await revealed;
    if (this.#shown.cards !== cards) return;
    more.hidden = cards.length >= Math.min(count, MOST_SHOWN);
    more.textContent = `Show ${Math.min(PAGE_SIZE, count - cards.length)} more`;
    part(this.#root, '[data-capped]').hidden = count <= MOST_SHOWN || cards.length < MOST_SHOWN;
  }

  suggest(markup: string): void {
    const place = this.#results.querySelector('[data-suggestions]');
    if (place) place.innerHTML = markup;
  }

  /** Results that were shown stay. An unanswered list stays busy and has no count, lest it read as "none". */
  fail(): void {
    if (this.#results.getAttribute('aria-busy') === 'true') {
      for (const selector of ['[data-preface]', '[data-cards]'])
        part(this.#results, selector).replaceChildren();
      this.#shown = { preface: '', cards: [] };
      part(this.#root, '[data-more]').hidden = true;
      delete this.#results.dataset.count;
      this.#settle('');
    }
    part(this.#root, '[data-error]').hidden = false;
  }

  #settle(status: string): void {
    clearTimeout(this.#slow);
    this.#slow = undefined;
    part(this.#root, '[data-status]').textContent = status;
    part(this.#root, '[data-error]').hidden = true;
  }

  #moveTo(stop: Element | undefined): void {
    if (!(stop instanceof HTMLElement)) return;
    stop.hidden = false;
    stop.tabIndex = -1;
    stop.toggleAttribute('data-current', true);
    stop.addEventListener('blur', () => stop.removeAttribute('data-current'), { once: true });
    stop.focus({ preventScroll: true });
    stop.scrollIntoView({ block: 'nearest' });
  }

  #onKey(event: KeyboardEvent): void {
    const { key, target, isComposing, altKey, ctrlKey, metaKey, shiftKey } = event;
    if (isComposing || altKey || ctrlKey || metaKey || !(target instanceof Element)) return;
    const current = target.closest(STOP);
    if ((key === 'ArrowDown' || key === 'ArrowUp') && !shiftKey && (current || target === this.#input)) {
      event.preventDefault();
      const stops = [...this.#results.querySelectorAll(STOP)];
      const next = (current ? stops.indexOf(current) : -1) + (key === 'ArrowDown' ? 1 : -1);
      if (next < 0) this.#input.focus();
      else this.#moveTo(stops[next]);
    } else if (target === current) {
      if (key === 'Enter') location.assign(part<HTMLAnchorElement>(target, 'a[data-permalink]').href);
      // The key then lands in the field, so the reader can go on typing.
      else if (key === 'Escape' || key === 'Backspace' || /^[^\s/]$/u.test(key)) this.#input.focus();
    }
  }
}
