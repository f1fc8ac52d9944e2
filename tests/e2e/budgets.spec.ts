import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';

/** Gzipped kB of the sample's pages. A budget is about a fifth above the size when it was set. */
const PAGES: Record<string, number> = {
  '': 4.5,
  'releases/': 2,
  'releases/2.4/': 3,
  'releases/v2.4.0/': 6.5,
  'sigs/node/': 3.5,
  'sigs/node/2.4/': 3.5,
  'pr/4574/': 2,
  'search/': 3,
  'upgrade/': 3.5,
  'security/': 2,
  'gates/': 2,
  'dependencies/': 2,
};

/** Likewise for every script and stylesheet. */
const ASSETS: Record<string, number> = {
  'digestWorker.js': 112,
  'exportWorker.js': 122,
  'frame.js': 2,
  'histories.css': 3,
  'home.css': 1.5,
  'notFound.js': 2,
  'planner.js': 36,
  'release.js': 4.5,
  'relnotesRedirect.js': 1.5,
  'rowFilter.js': 1,
  'search.js': 11,
  'search.css': 3,
  'searchWorker.js': 36,
  'site.css': 11,
  'upgrade.css': 3,
  'usesWorker.js': 23,
};

const inSite = (...parts: string[]) => path.join(process.env.SAMPLE_SITE_DIR!, ...parts);
const kilobytesOf = (file: string) => gzipSync(fs.readFileSync(file)).length / 1000;

test('pages keep to their budgets', () => {
  for (const [address, budget] of Object.entries(PAGES))
    expect.soft(kilobytesOf(inSite(address, 'index.html')), `/${address}`).toBeLessThan(budget);
});

test('every script and stylesheet has a budget, and keeps to it', () => {
  const files = fs.readdirSync(inSite('_astro'));
  const nameOf = (file: string) => file.replace(/\.\w+(?=\.\w+$)/, '');
  expect(files.map(nameOf).sort()).toEqual(Object.keys(ASSETS).sort());
  for (const file of files)
    expect.soft(kilobytesOf(inSite('_astro', file)), file).toBeLessThan(ASSETS[nameOf(file)]!);
});
