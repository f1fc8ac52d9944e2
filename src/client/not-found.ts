import { prName } from '../core/names';

/** Fits the page to the address that was missed. A static host serves the same file for all of them. */
class NotFound extends HTMLElement {
  connectedCallback(): void {
    const { base = '/', prPrefix } = this.dataset;
    // Unlike decodeURIComponent, this reads a damaged address without throwing.
    const path = new URLSearchParams(`path=${location.pathname.slice(base.length)}`).get('path') ?? '';
    const [, name = ''] = path.split('/');
    const input = this.querySelector('input');
    if (input) input.value = name;
    // Any other spelling may be a mistyped address of a PR that does have a page.
    if (!/^pr\/([A-Z]+-)?[1-9]\d*\/?$/.test(path)) return;

    this.querySelector('h1')?.replaceChildren(`No release note cites ${prName(name)}`);
    this.querySelector('h2')?.replaceChildren('It may still have shipped');
    const upstream = this.querySelector<HTMLElement>('[data-upstream]');
    if (!upstream || !prPrefix || !/^\d+$/.test(name)) return;
    upstream.querySelector('a')?.setAttribute('href', prPrefix + name);
    upstream.hidden = false;
  }
}

customElements.define('not-found', NotFound);
