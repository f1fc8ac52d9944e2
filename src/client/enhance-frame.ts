import { CopyLink } from './copy-link';
import { SearchLink } from './search-link';

function asksForSearch({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey) return key === 'k' && !altKey;
  const isTyping =
    target instanceof Element && target.matches('textarea, select, input:not([type=checkbox], [type=radio])');
  return key === '/' && !isTyping;
}

function defineElements(): void {
  if (customElements.get('copy-link')) return;
  customElements.define('copy-link', CopyLink);
  customElements.define('search-link', SearchLink);
}

/** What every page does, once it is parsed. */
export function enhanceFrame(): void {
  // The reader waits for the text, so that is painted first.
  requestAnimationFrame(() => setTimeout(defineElements));
  addEventListener('keydown', (event) => {
    if (!asksForSearch(event)) return;
    defineElements();
    const input = document.querySelector<HTMLInputElement>('input[type=search]');
    if (!input) return;
    event.preventDefault();
    input.focus();
    input.select();
  });
}
