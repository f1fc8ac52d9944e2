import { MOST_SHOWN, PAGE_SIZE } from '../../core/search/state';
import { part } from '../part';
import type { Results } from './answers';
import { moveTo } from './result-keys';
import { reveal } from './reveal';

/** A wait shorter than this is not worth a word. */
const SLOW_MS = 400;
const MESSAGE_MS = 2000;

const NOTHING = { preface: '', blocks: [], markdown: '' };

/** The results, their count, and what is said while there are none to show. */
export class ResultList {
  readonly #root: HTMLElement;
  readonly #results: HTMLElement;
  readonly #list: HTMLElement;
  #slow: ReturnType<typeof setTimeout> | undefined;
  #shown: Pick<Results, keyof typeof NOTHING> = NOTHING;
  #revealed: Promise<unknown> = Promise.resolve();

  constructor(root: HTMLElement) {
    this.#root = root;
    this.#results = part(root, '[data-results]');
    this.#list = part(root, '[data-cards]');
    this.#part('copy').addEventListener('click', () => void this.#copy());
  }

  #part(name: string): HTMLElement {
    return part(this.#root, `[data-${name}]`);
  }

  get isBusy(): boolean {
    return this.#results.getAttribute('aria-busy') === 'true';
  }

  wait(): void {
    this.#results.setAttribute('aria-busy', 'true');
    this.#slow ??= setTimeout(() => {
      this.#part('status').textContent = 'Searching…';
      this.#results.toggleAttribute('data-stale', true);
    }, SLOW_MS);
  }

  /** Draws cards, and gives the number of elements that were there already. */
  #draw(results: Results): number {
    const { status, preface, blocks } = results;
    if (preface !== this.#shown.preface) this.#part('preface').innerHTML = preface;
    // Cards that have not changed stay, so showing more keeps the reader's place.
    const changed = this.#shown.blocks.findIndex((block, index) => block !== blocks[index]);
    const kept = changed < 0 ? this.#shown.blocks.length : changed;
    while (this.#list.children.length > kept) this.#list.lastElementChild?.remove();
    this.#list.insertAdjacentHTML('beforeend', blocks.slice(kept).join(''));
    this.#shown = results;
    this.#settle(status);
    const elements = [...this.#list.children] as HTMLElement[];
    this.#revealed = reveal(elements.filter((element, at) => at >= kept || element.hidden));
    return kept;
  }

  /** Shows the first cards while the rest are on their way, unless they are there already. */
  preview(results: Results): void {
    if (results.blocks.length > 0 && results.blocks.every((block, at) => block === this.#shown.blocks[at]))
      return;
    this.#part('more').hidden = true;
    this.#draw(results);
  }

  /** Resolves once all of it is painted. */
  async show(results: Results): Promise<void> {
    const kept = this.#draw(results);
    this.#results.dataset.count = String(results.count);
    this.#results.setAttribute('aria-busy', 'false');

    const cards = [...this.#list.querySelectorAll('article')];
    const more = this.#part('more');
    const askedForMore = document.activeElement === more;
    more.hidden ||= !askedForMore;
    if (askedForMore)
      moveTo([...this.#list.children].slice(kept).find((element) => element.matches('article')));
    await this.#revealed;
    if (this.#shown !== results) return;
    more.hidden = results.left === 0 || cards.length >= MOST_SHOWN;
    more.textContent = `Show ${Math.min(PAGE_SIZE, results.left)} more`;
    this.#part('capped').hidden = results.left === 0 || cards.length < MOST_SHOWN;
  }

  suggest(markup: string): void {
    this.#part('suggestions').innerHTML = markup;
  }

  /** An answer that was shown stays. An unanswered list stays busy and has no count, lest it read as "none". */
  fail(): void {
    if (this.isBusy) this.#clear();
    this.#part('error').hidden = false;
  }

  /** Takes away an answer that the site's new notes may belie. */
  askForReload(): void {
    this.#results.setAttribute('aria-busy', 'true');
    this.#clear();
    this.#part('outdated').hidden = false;
  }

  #clear(): void {
    for (const name of ['preface', 'cards']) this.#part(name).replaceChildren();
    for (const name of ['more', 'capped']) this.#part(name).hidden = true;
    this.#shown = NOTHING;
    delete this.#results.dataset.count;
    this.#settle('');
  }

  recover(): void {
    this.#part('error').hidden = true;
  }

  #settle(status: string): void {
    clearTimeout(this.#slow);
    this.#slow = undefined;
    this.#results.removeAttribute('data-stale');
    this.#part('status').textContent = status;
    this.#part('suggestions').replaceChildren();
    // A page served without TLS has no clipboard.
    this.#part('copy').hidden = this.#shown.blocks.length === 0 || !isSecureContext;
    this.recover();
  }

  async #copy(): Promise<void> {
    const message = this.#part('copied');
    message.textContent = await navigator.clipboard.writeText(this.#shown.markdown).then(
      () => 'Copied',
      () => 'The browser refused to copy',
    );
    setTimeout(() => message.replaceChildren(), MESSAGE_MS);
  }
}
