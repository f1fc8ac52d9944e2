import { html, link, type Content, type SafeHtml } from '../../view/html';
import { urls } from '../book';
import type { Frame } from '../frame';

const withCode = (text: string): Content =>
  text.split('`').map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));

const searchLink = (): SafeHtml =>
  html`<search-link><a class="field" href="${urls.search()}">Search</a></search-link>`;

/** All that comes before a page's own content. */
export function masthead(
  { title, logo, notice, navigation }: Frame,
  path: string,
  hasSearch: boolean,
): SafeHtml {
  const links = navigation.map(
    ({ name, href }) =>
      html`<a href="${href}"${path.startsWith(href) && html` aria-current="${path === href ? 'page' : 'true'}"`}>${name}</a>`,
  );
  return html`<header class="masthead">${[
    html`<a class="skip" href="#main">Skip to content</a>`,
    html`<a class="brand" href="${urls.home()}">${logo && html`<img src="${urls.file(encodeURIComponent(logo))}" alt="" width="28" height="28">`}${title}</a>`,
    html`<nav aria-label="Site">${links}</nav>`,
    hasSearch && searchLink(),
  ]}</header>${notice && html`<aside class="site-notice" aria-label="About this site">${withCode(notice)}</aside>`}`;
}

export const colophon = ({ repository }: Frame): SafeHtml =>
  html`<footer class="colophon">${[
    link(urls.search(), 'Search'),
    link(urls.releasesFeed(), 'Atom feed'),
    link(urls.releasesJson(), 'JSON'),
    repository && link(repository, 'Repository'),
  ]}<span>Made with Changebook</span></footer>`;
