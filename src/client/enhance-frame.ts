import { CopyLink } from './copy-link';

function asksForSearch({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey) return key === 'k' && !altKey;
  const isTyping =
    target instanceof Element && target.matches('textarea, select, input:not([type=checkbox], [type=radio])');
  return key === '/' && !isTyping;
}

/** What every page does, once it is parsed. */
export function enhanceFrame(): void {
  customElements.define('copy-link', CopyLink);
  addEventListener('keydown', (event) => {
    const input = asksForSearch(event) && document.querySelector<HTMLInputElement>('input[type=search]');
    if (!input) return;
    event.preventDefault();
    input.focus();
    input.select();
  });
}
