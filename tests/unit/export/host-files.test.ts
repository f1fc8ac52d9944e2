import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import type { Config } from '../../../src/core/config';
import { sitemapFiles } from '../../../src/core/export/sitemap';
import { writeHostFiles } from '../../../src/io/host-files';
import { scratchFolder } from '../../e2e/support/command';
import { readXml } from './support';

function hostFiles(config: Config) {
  const site = scratchFolder({
    'index.html': '',
    '404.html': '',
    'sigs/réseau/index.html': '',
    'api/a.json': '',
  });
  writeHostFiles(site, config);
  return (name: string) =>
    fs.existsSync(path.join(site, name)) && fs.readFileSync(path.join(site, name), 'utf8');
}

test('the sitemap lists the pages that were written, under the base path', () => {
  const read = hostFiles({ site: 'https://example.com', base: '/notes/' });
  expect(readXml(String(read('sitemap.xml'))).texts('loc', 'url')).toEqual([
    'https://example.com/notes/',
    'https://example.com/notes/sigs/r%C3%A9seau/',
  ]);
  expect(read('robots.txt')).toBe(false);
  expect(String(read('_headers')).match(/^\S+/gm)).toEqual(
    ['*', '_astro/*', 'search/data/*', 'upgrade/data/*'].map((pattern) => `/notes/${pattern}`),
  );
});

test('a site at the root of its host names its sitemap to crawlers', () => {
  expect(hostFiles({ site: 'https://example.com' })('robots.txt')).toContain(
    'Sitemap: https://example.com/sitemap.xml',
  );
});

test('a site that does not know its address has only its headers', () => {
  const read = hostFiles({});
  expect([read('sitemap.xml'), read('robots.txt')]).toEqual([false, false]);
  expect(read('_headers')).toMatch(/^\/\*\n {2}Content-Security-Policy: default-src 'none';/);
});

test('a sitemap is split past 50,000 pages', () => {
  const pages = Array.from({ length: 50_001 }, (_, pr) => `https://example.com/pr/${pr}/`);
  const files = sitemapFiles('https://example.com/', pages);
  expect(readXml(files.get('sitemap.xml')!).texts('loc', 'sitemapindex')).toEqual([
    'https://example.com/sitemap-1.xml',
    'https://example.com/sitemap-2.xml',
  ]);
  expect(files.get('sitemap-1.xml')!.match(/<url>/g)).toHaveLength(50_000);
  expect(readXml(files.get('sitemap-2.xml')!).texts('loc')).toEqual(pages.slice(-1));
});
