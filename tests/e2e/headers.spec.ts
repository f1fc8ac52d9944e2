import fs from 'node:fs';
import path from 'node:path';
import { test as base, expect } from '@playwright/test';
import { serveWithHeaders, siteDir } from './support/with-headers';

const test = base.extend<{ violations: string[]; prefetched: string[] }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  prefetched: ({}, use) => use([]),
  baseURL: ({ prefetched }, use) =>
    serveWithHeaders((url, server) => {
      server.prependListener(
        'request',
        (request) => request.headers['sec-purpose'] && prefetched.push(request.url!),
      );
      return use(url);
    }),
  violations: async ({ page }, use) => {
    const violations: string[] = [];
    page.on(
      'console',
      (message) => /Content.Security.Policy/i.test(message.text()) && violations.push(message.text()),
    );
    page.on('pageerror', (error) => violations.push(error.message));
    await use(violations);
  },
});

test('the policy stops an inline script', async ({ page, violations }) => {
  await page.goto('./');
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement('script'), { text: 'document.title = "ran"' })),
  );
  await expect.poll(() => violations).toHaveLength(1);
  await expect(page).not.toHaveTitle('ran');
});

test('search, the planner and the release filter work under the policy', async ({ page, violations }) => {
  await page.goto('./');
  await page.locator('input[type=search]').fill('deadlock');
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-results] article').first()).toContainText('deadlock');

  await page.goto('upgrade/?from=v2.3.2&to=v2.4.0');
  await expect(page.locator('#lost article[data-prs~="4707"]')).toBeVisible();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download Markdown' }).click();
  expect(fs.readFileSync(await (await download).path(), 'utf8')).toContain('4707');

  await page.goto('releases/v2.4.0/');
  await page.locator('note-filter summary', { hasText: 'SIG' }).click();
  await page.getByRole('checkbox', { name: 'CLI' }).check();
  await expect(page.locator('#pr-4552')).toBeHidden();
  await expect(page.locator('#pr-4607')).toBeVisible();
  expect(violations).toEqual([]);
});

test('a page is fetched while the pointer rests on its link', async ({ page, prefetched, violations }) => {
  await page.goto('releases/');
  await page.getByRole('heading', { level: 1 }).hover();
  await page.getByRole('link', { name: 'v2.4.0', exact: true }).hover();
  await expect.poll(() => prefetched).toContain('/notes/releases/v2.4.0/');
  expect(prefetched).not.toContain('/notes/releases/v2.3.0/');
  expect(violations).toEqual([]);
});

test('the other kinds of page ask for nothing that the policy forbids', async ({ page, violations }) => {
  const pages = ['releases/', 'releases/2.4/', 'sigs/', 'sigs/node/', 'pr/4707/', 'security/CVE-2099-10417/'];
  for (const address of [...pages, 'gates/TidalPreemption/', 'dependencies/', 'pr/1/'])
    await page.goto(address);
  await expect(page.locator('h1')).toBeVisible();
  expect(violations).toEqual([]);
});

test('files named for their content are cached for good, and pages are not', async ({ request }) => {
  const cacheOf = async (address: string) => (await request.get(address)).headers()['cache-control'] ?? '';
  for (const folder of ['_astro', 'search/data', 'upgrade/data']) {
    const names = fs.readdirSync(path.join(siteDir(), folder));
    expect(names.filter((name) => !/[\w-]{8}/.test(name))).toEqual([]);
    expect(await cacheOf(`${folder}/${names[0]}`)).toContain('immutable');
  }
  expect(await cacheOf('search/')).not.toContain('immutable');
});

test('every address in the sitemap, a feed, a release as Markdown and llms.txt answers', async ({
  request,
}) => {
  const addresses = new Set<string>();
  for (const file of [
    'sitemap.xml',
    'feeds/releases.xml',
    'feeds/security.xml',
    'releases/v2.4.0.md',
    'llms.txt',
  ]) {
    const found = (await (await request.get(file)).text()).match(
      /(?<=https:\/\/example\.com\/notes\/)[\w./-]+/g,
    );
    expect(found, file).not.toBeNull();
    for (const address of found!) if (!/VERSION|NN/.test(address)) addresses.add(address);
  }
  expect([...addresses]).toEqual(expect.arrayContaining(['pr/4707/', 'sigs/node/2.4/', 'gates/']));
  for (const address of addresses) expect((await request.head(address)).status(), address).toBe(200);
});
