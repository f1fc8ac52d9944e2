import { expect, test as base } from '@playwright/test';
import { launch, type Browser, type Page } from 'puppeteer-core';
import which from 'which';
import { readDownTo, serveLongRelease, topOf } from '../e2e/support/long-release';
import { serveWithHeaders } from '../e2e/support/with-headers';

function findFirefox() {
  const found = ['firefox-esr', 'firefox'].map((name) => which.sync(name, { nothrow: true }));
  const program = process.env.FIREFOX_PATH ?? found.find(Boolean);
  if (!program) throw new Error('No Firefox found. Install firefox-esr, or set FIREFOX_PATH.');
  return program;
}

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from this pattern. */
const test = base.extend<{ tab: Page; site: string }, { firefox: Browser }>({
  firefox: [
    async ({}, use) => {
      const firefox = await launch({
        browser: 'firefox',
        executablePath: findFirefox(),
        timeout: 120_000,
        // Lets a test read the clipboard without a prompt.
        extraPrefsFirefox: { 'dom.events.testing.asyncClipboard': true },
      });
      await use(firefox);
      await firefox.close();
    },
    { scope: 'worker' },
  ],
  site: ({}, use) => serveWithHeaders(use),
  tab: async ({ firefox }, use) => {
    const tab = await firefox.newPage();
    const errors: unknown[] = [];
    tab.on('pageerror', (error) => errors.push(error));
    await tab.setViewport({ width: 1280, height: 800 });
    await use(tab);
    await tab.close();
    expect(errors).toEqual([]);
  },
});

const textOf = (tab: Page, selector: string) =>
  expect.poll(() => tab.evaluate((each) => document.querySelector(each)?.textContent ?? '', selector));

const shownPrs = (tab: Page, within = 'main') =>
  expect.poll(() =>
    tab.$$eval(`${within} article`, (cards) =>
      cards.filter((card) => card.checkVisibility()).flatMap(({ dataset }) => dataset.prs!.split(' ')),
    ),
  );

const clipboardOf = (tab: Page) => expect.poll(() => tab.evaluate(() => navigator.clipboard.readText()));

test('search leads from the home page to a note, and answers each key', async ({ tab, site }) => {
  await tab.goto(site);
  await tab.type('input[type=search]', 'deadlock');
  await Promise.all([tab.waitForNavigation(), tab.keyboard.press('Enter')]);
  await textOf(tab, '[data-results] article mark').toMatch(/deadlock/i);
  await tab.$eval('input[type=search]', (input) => (input.focus(), input.select()));
  await tab.keyboard.type('4574');
  await shownPrs(tab, '[data-results]').toContain('4574');
});

test('the planner finds a lost fix, copies its plan and keeps a tick', async ({ tab, site }) => {
  await tab.goto(`${site}upgrade/?from=v2.3.2&to=v2.4.0`);
  await shownPrs(tab, '#lost').toContain('4707');
  await tab.locator('button::-p-text(Copy Markdown)').click();
  await clipboardOf(tab).toContain('4707');
  await tab.locator('#actions input[type=checkbox]').click();
  await tab.reload();
  await tab.waitForSelector('#actions input:checked');
});

test("a release's filter narrows its notes, and Back undoes that", async ({ tab, site }) => {
  await tab.goto(`${site}releases/v2.4.0/?kind=bug`);
  await tab.locator('[data-facet=sig] summary').click();
  await tab.locator('[data-facet=sig] [value=cli]').click();
  await shownPrs(tab).toEqual(['4625']);
  await tab.evaluate(() => history.back());
  await shownPrs(tab).toContain('4574');
});

test('a link reaches a folded note, whose own link can be copied', async ({ tab, site }) => {
  await tab.goto(`${site}releases/v2.4.0/#pr-4636`);
  await shownPrs(tab).toContain('4636');
  await tab.locator('[data-prs~="4636"] [role=button]').click();
  await clipboardOf(tab).toMatch(/#pr-4636$/);
});

for (const hasClipboardItem of [true, false])
  test(`a digest is copied ${hasClipboardItem ? 'with' : 'without'} ClipboardItem`, async ({ tab, site }) => {
    await tab.goto(`${site}sigs/cli/2.4/`);
    await tab.evaluate(() => navigator.clipboard.writeText('nothing yet'));
    if (!hasClipboardItem) await tab.evaluate(() => Reflect.deleteProperty(window, 'ClipboardItem'));
    await tab.locator('copy-digest button').click();
    await clipboardOf(tab).toMatch(/^# SIG CLI in 2\.4\n[^]*4625/);
  });

test('the list of gates is narrowed by name', async ({ tab, site }) => {
  await tab.goto(`${site}gates/`);
  await tab.locator('row-filter input').fill('tidal');
  await textOf(tab, 'row-filter [role=status]').toMatch(/^1 of \d+/);
});

test("no page is wider than a phone's screen", async ({ tab, site }) => {
  await tab.setViewport({ width: 390, height: 800 });
  for (const address of ['', 'releases/v2.4.0/', 'sigs/node/2.4/', 'pr/4574/', 'security/', 'gates/']) {
    await tab.goto(site + address);
    expect(await tab.evaluate(() => document.documentElement.scrollWidth), address).toBeLessThanOrEqual(390);
  }
});

test("reload and Back keep the reader's place", async ({ tab }) => {
  const server = await serveLongRelease();
  try {
    await tab.goto(`${server.url}releases/v1.1.0/`);
    const top = await tab.evaluate(readDownTo, '200');
    const distance = async () => Math.abs((await tab.evaluate(topOf, '200')) - top);
    await tab.reload();
    await expect.poll(distance).toBeLessThan(3);
    await Promise.all([tab.waitForNavigation(), tab.click('[data-prs="200"] .ref')]);
    // A page that comes back from memory does not load, which is what `goBack` would wait for.
    await tab.evaluate(() => history.back());
    await expect(async () => expect(await distance()).toBeLessThan(3)).toPass({ timeout: 20_000 });
  } finally {
    server.stop();
  }
});
