import { CopyLink } from './copy-link';
import { fetchAhead } from './fetch-ahead';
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

/** The header's field comes to the reader, who would lose the place by going up to it. Leaving it gives the focus back. */
function bringToReader(input: HTMLInputElement, form: HTMLFormElement): void {
  const focused = document.activeElement;
  const leave = (): void => {
    input.blur();
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  };
  form.toggleAttribute('data-floating', form.getBoundingClientRect().top < 0);
  form.onsubmit = leave;
  input.onkeydown = ({ key }) => void (key === 'Escape' && leave());
  input.onblur = () => {
    // Turning to another window is not leaving the field.
    if (document.activeElement === input) return;
    form.removeAttribute('data-floating');
    form.onsubmit = input.onkeydown = null;
  };
}

/** What every page does, once it is parsed. */
export function enhanceFrame(): void {
  // The reader waits for the text, so that is painted first.
  requestAnimationFrame(() => setTimeout(defineElements));
  // Inside another site's layout, these keys are that site's, and so is the policy on scripts.
  if (document.querySelector('.changebook')) return;
  addEventListener('pointerover', fetchAhead, { once: true });
  addEventListener('keydown', (event) => {
    if (!asksForSearch(event)) return;
    defineElements();
    const input = document.querySelector<HTMLInputElement>('input[type=search]');
    if (!input) return;
    event.preventDefault();
    if (input !== document.activeElement && input.form?.closest('search-link'))
      bringToReader(input, input.form);
    input.focus();
    input.select();
  });
}
