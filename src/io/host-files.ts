import fs from 'node:fs';
import path from 'node:path';
import type { Config } from '../core/config';
import { headersFile } from '../core/export/headers';
import { SITEMAP, sitemapFiles } from '../core/export/sitemap';
import { Urls } from '../core/urls';

const PAGE = 'index.html';

/** Taken from the finished site, so that the sitemap can neither miss a page nor invent one. */
const pagesIn = (siteDir: string): string[] =>
  fs
    .readdirSync(siteDir, { recursive: true, encoding: 'utf8' })
    .filter((file) => path.basename(file) === PAGE)
    .map((file) => file.slice(0, -PAGE.length).split(path.sep).map(encodeURIComponent).join('/'))
    .sort();

/** Adds what hosts and crawlers read to a site whose pages are all written. */
export function writeHostFiles(siteDir: string, { site, base = '/' }: Config): void {
  const write = (name: string, text: string): void => fs.writeFileSync(path.join(siteDir, name), text);
  write('_headers', headersFile(base, fs.existsSync(path.join(siteDir, new Urls('/').projectsJson()))));
  if (!site) return;
  const home = site + base;
  const pages = pagesIn(siteDir).map((page) => home + page);
  for (const [name, text] of sitemapFiles(home, pages)) write(name, text);
  // Crawlers look for it at the root of a host only.
  if (base === '/') write('robots.txt', `User-agent: *\nAllow: /\n\nSitemap: ${home}${SITEMAP}\n`);
}
