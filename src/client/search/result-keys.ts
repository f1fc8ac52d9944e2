// Moving through the results with the keys, and opening one.
import { part } from '../part';

export const STOP = '[data-direct-hit], article';

export const isTouchScreen = (): boolean => matchMedia('(pointer: coarse)').matches;

/** Marks a result as the current one, and gives it the focus without scrolling. */
export function focusOn(stop: HTMLElement): void {
  stop.hidden = false;
  stop.tabIndex = -1;
  stop.toggleAttribute('data-current', true);
  stop.addEventListener('blur', () => stop.removeAttribute('data-current'), { once: true });
  stop.focus({ preventScroll: true });
}

export function moveTo(stop: Element | undefined): void {
  if (!(stop instanceof HTMLElement)) return;
  focusOn(stop);
  stop.scrollIntoView({ block: 'nearest' });
}

/** `open` is given a result and the link that it leads to. */
export function watchResults(
  results: HTMLElement,
  input: HTMLInputElement,
  open: (stop: Element, link: HTMLAnchorElement) => void,
): void {
  const openStop = (stop: Element): void => open(stop, part(stop, 'a[data-permalink]'));
  function onKey(event: KeyboardEvent): void {
    const { key, target, isComposing, altKey, ctrlKey, metaKey, shiftKey } = event;
    if (isComposing || altKey || ctrlKey || metaKey || !(target instanceof Element)) return;
    const current = target.closest(STOP);
    if ((key === 'ArrowDown' || key === 'ArrowUp') && !shiftKey && (current || target === input)) {
      event.preventDefault();
      const stops = [...results.querySelectorAll(STOP)];
      const next = (current ? stops.indexOf(current) : -1) + (key === 'ArrowDown' ? 1 : -1);
      if (next < 0) input.focus();
      else moveTo(stops[next]);
    } else if (target === current) {
      if (key === 'Enter') openStop(target);
      // The key then lands in the field, so the reader can go on typing.
      else if (key === 'Escape' || key === 'Backspace' || /^[^\s/]$/u.test(key)) input.focus();
    }
  }
  for (const element of [input, results]) element.addEventListener('keydown', onKey);

  // A finger has no key to open a card with, and its links are small.
  results.addEventListener('click', ({ target, pointerType }) => {
    if (!(target instanceof Element) || target.closest('a, button, summary')) return;
    const stop = target.closest(STOP);
    const isTap = pointerType === 'touch' || isTouchScreen();
    if (stop && isTap && getSelection()?.isCollapsed !== false) openStop(stop);
  });
}
