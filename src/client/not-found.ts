import { prName } from '../core/names';
import { Urls } from '../core/urls';

/** The page that an address most likely means, such as `/releases/v1.2.0/` for `/releases/1.2.0/`. */
function likelyAddress(urls: Urls, section: string, name: string): string | undefined {
  switch (section.toLowerCase()) {
    case 'pr':
      return urls.pr(name.replace(/^#/, '').toUpperCase());
    case 'releases':
      return /^v?\d+\.\d+$/i.test(name)
        ? urls.line(name.replace(/^v/i, ''))
        : urls.release(name.replace(/^v?/i, 'v'));
    case 'security':
      return urls.cve(name.toUpperCase());
    case 'sigs':
      return urls.sig(name.toLowerCase().replace(/^sig-/, ''));
  }
}

async function leaveFor(address: string | undefined): Promise<void> {
  if (!address || address === location.pathname) return;
  const response = await fetch(address, { method: 'HEAD' }).catch(() => undefined);
  if (response?.ok) location.replace(address + location.search + location.hash);
}

/** Fits the page to the address that was missed. A static host serves the same file for all of them. */
class NotFound extends HTMLElement {
  connectedCallback(): void {
    const projects = JSON.parse(this.dataset.projects ?? '[]') as { base: string; prPrefix?: string }[];
    const project = projects.find((each) => location.pathname.startsWith(each.base));
    if (!project) return this.querySelector('section')?.remove();
    const { base, prPrefix } = project;
    const urls = new Urls(base);
    this.querySelector('form')?.setAttribute('action', urls.search());
    this.querySelector('[data-releases]')?.setAttribute('href', urls.releases());
    const escaped = location.pathname.slice(base.length).replace(/[+&]/g, encodeURIComponent);
    // Unlike decodeURIComponent, this reads a damaged address without throwing.
    const path = new URLSearchParams(`path=${escaped}`).get('path') ?? '';
    const [section = '', name = '', rest] = path.split('/');
    const input = this.querySelector('input');
    if (input) input.value = name;
    // What follows a PR's number comes from its address at the forge, as in "/files".
    if (name && (!rest || section === 'pr')) void leaveFor(likelyAddress(urls, section, name));
    if (section !== 'pr') return this.querySelector('section')?.remove();
    // Any other spelling may be a mistyped address of a PR that does have a page.
    if (!/^pr\/([A-Z]+-)?[1-9]\d*\/?$/.test(path)) return;

    this.querySelector('h1')?.replaceChildren(`No release note here cites ${prName(name)}`);
    this.querySelector('h2')?.replaceChildren('It may still have shipped');
    const upstream = this.querySelector<HTMLElement>('[data-upstream]');
    if (!upstream || !prPrefix || !/^\d+$/.test(name)) return;
    upstream.querySelector('a')?.setAttribute('href', prPrefix + name);
    upstream.hidden = false;
  }
}

customElements.define('not-found', NotFound);
