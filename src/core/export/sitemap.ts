import { x } from 'xastscript';
import { xmlDocument } from './xml';

export const SITEMAP = 'sitemap.xml';

/** The protocol's limit for one file. */
const MOST_URLS = 50_000;

const list = (root: string, item: string, addresses: string[]): string =>
  xmlDocument(
    x(
      root,
      { xmlns: 'http://www.sitemaps.org/schemas/sitemap/0.9' },
      addresses.map((address) => x(item, [x('loc', address)])),
    ),
  );

/** The sitemap's files by name: one, or an index and its parts. `home` and `pages` are whole addresses. */
export function sitemapFiles(home: string, pages: string[]): Map<string, string> {
  if (pages.length <= MOST_URLS) return new Map([[SITEMAP, list('urlset', 'url', pages)]]);
  const files = new Map<string, string>();
  for (let start = 0; start < pages.length; start += MOST_URLS)
    files.set(`sitemap-${files.size + 1}.xml`, list('urlset', 'url', pages.slice(start, start + MOST_URLS)));
  const parts = [...files.keys()].map((name) => home + name);
  return files.set(SITEMAP, list('sitemapindex', 'sitemap', parts));
}
