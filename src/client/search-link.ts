import { html } from '../view/html';

/**
 * Turns the header's link to search into a field. A page comes without one because a browser looks over each
 * field for autofill before it paints, and search needs a script in any case.
 */
export class SearchLink extends HTMLElement {
  connectedCallback(): void {
    const link = this.querySelector('a');
    if (!link) return;
    const hasFocus = link === document.activeElement;
    this.innerHTML = String(
      html`<form role="search" action="${link.pathname}"><input class="field" type="search" name="q" placeholder="Search" aria-label="Search the release notes"><kbd aria-hidden="true">/</kbd></form>`,
    );
    if (hasFocus) this.querySelector('input')?.focus();
  }
}
