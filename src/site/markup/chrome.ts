import type { Link } from '../../core/config';
import { html, link, type Content, type SafeHtml } from '../../view/html';
import type { AssetName } from '../hosting';
import { assetAddress, type Site } from '../sites';

/** What a page says of itself. */
export interface PageFacts {
  /** The page's own title; the project's name is added. */
  title: string;
  description: string;
  /** Stylesheets that it needs beside the site's. */
  styles?: AssetName[];
  /** Leaves out the header's search form, for a page that has its own. */
  ownSearch?: boolean;
  /** A feed of this page's subject, offered before the feed of all releases. */
  feed?: { title: string; href: string };
  /** For a page that answers at any address, and so has no canonical one. */
  unlisted?: boolean;
  /** Has the browser paint the page once, whole. It would otherwise spend a frame on the header alone. */
  short?: boolean;
}

const withCode = (text: string): Content =>
  text.split('`').map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));

export function stylesheets(site: Site, { styles = [] }: PageFacts): Content {
  const own = ['site.css' as const, ...styles].map((name) => assetAddress(site, name));
  return [...own, site.frame.stylesheet].map((href) => href && html`<link rel="stylesheet" href="${href}">`);
}

/** The contents of `<head>`, but for the page's own scripts. `path` is the page's address. */
export function head(site: Site, page: PageFacts, path: string): SafeHtml {
  const { frame, urls, origin, hosting } = site;
  const { title, description, feed, unlisted, short } = page;
  const canonical = origin && !unlisted && origin + path;
  const icon = frame.logo ?? (hosting.isStandalone && `${hosting.base}favicon.png`);
  const feeds = [feed ?? [], { title: `${frame.title} releases`, href: urls.releasesFeed() }].flat();
  return html`${[
    html`<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">`,
    html`<title>${title.includes(frame.title) ? title : `${title} · ${frame.title}`}</title>`,
    html`<meta name="description" content="${description}"><meta property="og:title" content="${title}">`,
    html`<meta property="og:description" content="${description}"><meta property="og:site_name" content="${frame.fullTitle}">`,
    canonical &&
      html`<meta property="og:url" content="${canonical}"><link rel="canonical" href="${canonical}">`,
    unlisted && html`<meta name="robots" content="noindex">`,
    icon && html`<link rel="icon" href="${icon}">`,
    feeds.map(
      (each) =>
        html`<link rel="alternate" type="application/atom+xml" title="${each.title}" href="${each.href}">`,
    ),
    origin &&
      html`<link rel="search" type="application/opensearchdescription+xml" title="${frame.title}" href="${urls.openSearch()}">`,
    short && html`<link rel="expect" href="#main" blocking="render">`,
  ]}`;
}

/** All that comes before a page's own content. */
export function masthead({ frame, urls }: Site, { ownSearch }: PageFacts, path: string): SafeHtml {
  const { title, logo, notice, navigation, outward } = frame;
  const section = ({ label, href }: Link): SafeHtml =>
    html`<a href="${href}"${path.startsWith(href) && html` aria-current="${path === href ? 'page' : 'true'}"`}>${label}</a>`;
  const links = [...navigation.map(section), ...outward.map(({ label, href }) => link(href, label))];
  return html`<header class="masthead">${[
    html`<a class="skip" href="#main">Skip to content</a>`,
    html`<a class="brand" href="${urls.home()}">${logo && html`<img src="${logo}" alt="" width="28" height="28">`}${title}</a>`,
    links.length > 0 && html`<nav aria-label="Site">${links}</nav>`,
    !ownSearch && html`<search-link><a class="field" href="${urls.search()}">Search</a></search-link>`,
  ]}</header>${notice && html`<aside class="site-notice" aria-label="About this site">${withCode(notice)}</aside>`}`;
}

export const colophon = ({ frame }: Site): SafeHtml =>
  html`<footer class="colophon">${frame.footer.map(({ label, href }) => link(href, label))}<span>Made with Changebook</span></footer>`;

export const frameScript = (site: Site): SafeHtml =>
  html`<script async src="${assetAddress(site, 'frame.js')}"></script>`;

/** The same document as Layout.astro makes, for a page that is written without Astro. */
export const wholeDocument = (site: Site, page: PageFacts, path: string, content: Content): SafeHtml =>
  html`<!DOCTYPE html><html lang="en" class="own-document"><head>${head(site, page, path)}${stylesheets(site, page)}</head><body>${masthead(site, page, path)}<main id="main" tabindex="-1">${content}</main>${colophon(site)}${frameScript(site)}</body></html>`;
