import { ReleaseFilter } from './filter';

customElements.define('release-filter', ReleaseFilter);

/** The element that the address names. `#pr-N` finds an entry by any PR of its change. */
function namedElement(): HTMLElement | null {
  // Unlike decodeURIComponent, this reads a damaged address without throwing.
  const anchor = new URLSearchParams(`id=${location.hash.slice(1)}`).get('id') ?? '';
  const pr = /^pr-(.+)/.exec(anchor)?.[1];
  const byPr = pr ? document.querySelector<HTMLElement>(`article[data-prs~="${CSS.escape(pr)}" i]`) : null;
  return document.getElementById(anchor) ?? byPr;
}

function reveal(): void {
  document.querySelector('[data-current]')?.removeAttribute('data-current');
  const element = namedElement();
  if (!element) return;
  const isFilteredOut = element.closest('[hidden]') !== null;
  if (isFilteredOut) document.querySelector<ReleaseFilter>('release-filter')?.clear();
  element.closest('details')?.setAttribute('open', '');
  element.toggleAttribute('data-current', true);
  // The browser has already gone to a plain target, or back to where the reader left the page.
  if (isFilteredOut || !element.matches(':target') || location.search) element.scrollIntoView();
}

addEventListener('hashchange', reveal);
reveal();
