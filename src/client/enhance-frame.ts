import { CopyLink } from './copy-link';
import { SearchLink } from './search-link';

function asksForSearch({ key, ctrlKey, metaKey, altKey, shiftKey, target }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey) return /^k$/i.test(key) && !altKey && !shiftKey;
  const isTyping =
    target instanceof Element && target.matches('textarea, select, input:not([type=checkbox], [type=radio])');
  return key === '/' && !isTyping;
}

function defineElements(): void {
  if (customElements.get('copy-link')) return;
  customElements.define('copy-link', CopyLink);
  customElements.define('search-link', SearchLink);
}

/** The header's field is at the top of the page, so going there takes the reader's place away. */
function returnOnEscape(input: HTMLInputElement): void {
  const [focused, top] = [document.activeElement, scrollY];
  input.onblur = () => (input.onkeydown = null);
  input.onkeydown = ({ key }) => {
    if (key !== 'Escape') return;
    input.blur();
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    scrollTo({ top });
  };
}

/** What every page does, once it is parsed. */
export function enhanceFrame(): void {
  // The reader waits for the text, so that is painted first.
  requestAnimationFrame(() => setTimeout(defineElements));
  // Inside another site's layout, these keys are that site's.
  if (document.querySelector('.changebook')) return;
  addEventListener('keydown', (event) => {
    if (!asksForSearch(event)) return;
    defineElements();
    const input = document.querySelector<HTMLInputElement>('input[type=search]');
    if (!input) return;
    event.preventDefault();
    if (input !== document.activeElement && input.closest('search-link')) returnOnEscape(input);
    input.focus();
    input.select();
  });
}
