import AxeBuilder from '@axe-core/playwright';
import { expect, test, type Page } from '@playwright/test';
import { buildSearchIndex } from '../../src/io/search/build-index';
import { bookOf, entry, release } from '../unit/pages/books';

const field = (page: Page) => page.getByRole('searchbox');
const answer = (page: Page) => page.locator('[data-results][aria-busy=false]');
const cards = (page: Page) => answer(page).locator('article');
const option = (page: Page, name: RegExp) => page.getByRole('checkbox', { name });

const expectCount = (page: Page, count: number) =>
  expect(answer(page)).toHaveAttribute('data-count', String(count));

test('finds a change under any of its PRs, marks matches and announces the count', async ({ page }) => {
  await page.goto('search/?q=goroutine+lea');
  await expect(cards(page).first()).toHaveAttribute('data-prs', /4719/);
  await expect(cards(page).first().locator('mark')).toHaveText(['goroutine', 'lea']);
  await expect(page.locator('[role=status][data-status]')).toHaveText('1 result');
  await field(page).fill('#4720');
  await expect(cards(page).locator('mark')).toHaveText('#4720');
});

test('another page loads no search code, and leads here with /', async ({ page }) => {
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  await page.goto('releases/v2.4.0/', { waitUntil: 'networkidle' });
  expect(requested.filter((address) => /search|worker/.test(address))).toEqual([]);
  await page.keyboard.press('/');
  await page.keyboard.type('deadlock');
  await page.keyboard.press('Enter');
  await expectCount(page, 1);
  await expect(field(page)).toBeFocused();
});

test("the header's link to search becomes a field in its place, and keeps the focus", async ({ page }) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/frame.*.js', (route) => held.then(() => route.continue()));
  await page.goto('pr/4574/', { waitUntil: 'domcontentloaded' });
  const link = page.getByRole('banner').getByRole('link', { name: 'Search' });
  await link.focus();
  const box = await link.boundingBox();
  release();
  await expect(field(page)).toBeFocused();
  expect(await field(page).boundingBox()).toEqual(box);
  await page.keyboard.type('deadlock');
  await page.keyboard.press('Enter');
  await expectCount(page, 1);
});

test("the header's field comes to the reader, whose place is kept after Esc and after Back", async ({
  page,
}) => {
  await page.goto('releases/v2.4.0/');
  const link = page.locator('article .ref:visible').last();
  await link.focus();
  await page.keyboard.press('Control+k');
  await expect(field(page)).toBeFocused();
  await expect(field(page)).toBeInViewport();
  await expect(link).toBeInViewport();
  await page.keyboard.press('Escape');
  await expect(link).toBeFocused();
  await expect(field(page)).not.toBeInViewport();

  await page.keyboard.press('/');
  await page.keyboard.type('deadlock');
  await page.keyboard.press('Enter');
  await expectCount(page, 1);
  await page.goBack();
  await expect(link).toBeInViewport();
});

test('arrow keys move through the results, and Enter opens the entry', async ({ page }) => {
  await page.goto('search/');
  await expect(field(page)).toBeFocused();
  await page.keyboard.type('CVE-2099-20563');
  await expectCount(page, 2);
  await page.keyboard.press('ArrowDown');
  await expect(page.locator('[data-direct-hit]')).toBeFocused();
  await page.keyboard.press('ArrowUp');
  await expect(field(page)).toBeFocused();
  for (let step = 0; step < 4; step++) await page.keyboard.press('ArrowDown');
  await expect(cards(page).last()).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/releases\/v2\.4\.0\/#pr-4571$/);
});

test('the URL holds the state, and Back undoes one step at a time', async ({ page }) => {
  await page.goto('search/');
  await page.keyboard.type('fixed');
  await option(page, /^Storage/).check();
  await page.getByLabel('Order of results').selectOption('oldest');
  await expect(page).toHaveURL(/\?q=fixed&sig=storage&sort=oldest$/);
  await expect(option(page, /^Storage/)).toHaveAccessibleName(
    `Storage ${await answer(page).getAttribute('data-count')}`,
  );
  const shown = await cards(page).allTextContents();
  await page.reload();
  await expect(cards(page)).toHaveText(shown);
  await expect(option(page, /^Storage/)).toBeChecked();

  await page.goBack();
  await expect(page.getByLabel('Order of results')).toHaveValue('relevance');
  await page.goBack();
  await expect(option(page, /^Storage/)).not.toBeChecked();
  await page.goBack();
  await expect(field(page)).toHaveValue('');
});

test('Back returns to the same place in the results, from another search or another page', async ({
  page,
}) => {
  await page.goto('search/?show=60');
  for (const link of ['a[href*="kind="]', 'a.ref']) {
    const target = cards(page).nth(45).locator(link).first();
    await target.scrollIntoViewIfNeeded();
    await target.click();
    await expect(page).not.toHaveURL(/show=60/);
    await expect(page.locator('article').first()).toBeInViewport();
    await page.goBack();
    await expect(target).toBeInViewport();
  }
});

test('shows more on demand', async ({ page }) => {
  await page.goto('search/');
  await expect(cards(page)).toHaveCount(20);
  await page.getByRole('button', { name: 'Show 20 more' }).click();
  await expect(cards(page)).toHaveCount(40);
  await expect(cards(page).nth(20)).toBeFocused();
  await expect(page).toHaveURL(/show=40/);
});

test('a label narrows the search, and a filter can be removed wherever it was set', async ({ page }) => {
  await page.goto('search/?q=fixed+kind:bug');
  await expect(option(page, /^Bug fix/)).toBeChecked();
  await cards(page).getByRole('link', { name: 'SIG Storage' }).first().click();
  await expect(page).toHaveURL(/q=fixed\+kind%3Abug&sig=storage$/);
  await option(page, /^Bug fix/).uncheck();
  await expect(field(page)).toHaveValue('fixed');
  await page.getByRole('link', { name: 'Remove filter: SIG Storage' }).click();
  await expect(page).toHaveURL(/\?q=fixed$/);
});

test('filters by one release, and by a range', async ({ page }) => {
  await page.goto('search/');
  await page.getByRole('button', { name: 'More… (Release)' }).click();
  await page.keyboard.type('2.3.3');
  await option(page, /^v2\.3\.3/).check();
  await expectCount(page, 1);
  await option(page, /^v2\.3\.3/).uncheck();
  await page.getByLabel('From', { exact: true }).fill('2.4.1');
  await page.keyboard.press('Enter');
  await expectCount(page, 3);
});

test('a question is answered by close matches, to which filters apply', async ({ page }) => {
  await page.goto('search/?q=why+do+my+goroutines+keep+leaking');
  await expectCount(page, 0);
  await expect(answer(page).getByRole('heading')).toHaveText('Close matches');
  await expect(cards(page).first()).toHaveAttribute('data-prs', /4719/);
  await expect(cards(page).first()).toContainText('Has goroutines, leaking');
  await option(page, /^Feature/).check();
  await expect(answer(page).locator('article[data-prs*="4719"]')).toHaveCount(0);
});

test('after Back, the focus is on the result that was opened', async ({ page }) => {
  await page.goto('search/?q=fixed');
  await cards(page).nth(1).locator('a.ref').first().click();
  await expect(page).toHaveURL(/\/pr\//);
  await page.goBack();
  await expect(cards(page).nth(1)).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/\/releases\//);
  await page.goBack();
  await expect(cards(page).nth(2)).toBeFocused();
});

test('unticking a filter moves no other under the focus', async ({ page }) => {
  await page.goto('search/?kind=documentation');
  const kinds = page.locator('[data-facet=kind] [data-label]');
  await option(page, /^Documentation/).focus();
  const before = await kinds.allTextContents();
  await page.keyboard.press('Space');
  await expect(page.locator('.chip')).toHaveCount(0);
  await expect(option(page, /^Documentation/)).not.toBeChecked();
  await expect(option(page, /^Documentation/)).toBeFocused();
  await expect(kinds).toHaveText(before);
});

test('the results can be copied as Markdown', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('search/?q=%234719');
  await page.getByRole('button', { name: 'Copy as Markdown' }).click();
  await expect(page.getByText('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^- .*goroutine.*\[#4719\]\(http:.*\/notes\/pr\/4719\/\)/,
  );
});

test.describe('with a finger', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 800 } });

  test('a tap on a card opens it', async ({ page }) => {
    await page.goto('search/?q=%234719');
    await cards(page)
      .locator('.note')
      .tap({ position: { x: 4, y: 8 } });
    await expect(page).toHaveURL(/releases\/.*#pr-4719$/);
  });
});

test('a misspelling finds nothing and offers the word', async ({ page }) => {
  await page.goto('search/?q=deadlok');
  await expectCount(page, 0);
  await answer(page).getByRole('link', { name: 'deadlock' }).click();
  await expect(field(page)).toHaveValue('deadlock');
  await expectCount(page, 1);
});

test('a relnotes.k8s.io link opens its search', async ({ page }) => {
  await page.goto('./?markdown=ledger&releaseVersions=2.3.2&sigs=storage&kinds=bug');
  await expect(page).toHaveURL(/notes\/search\/\?q=ledger/);
  await expect(cards(page)).toHaveAttribute('data-prs', /4707/);
});

test('markup in a query or a filter stays text', async ({ page }) => {
  const markup = '<img/src=x/onerror=alert(1)>';
  await page.goto(`search/?${new URLSearchParams({ q: `${markup} "<>"`, sig: markup })}`);
  await expect(answer(page).locator('.no-results')).toContainText(markup);
  await expect(answer(page).locator('.chip')).toContainText(markup);
  await expect(page.locator('main img')).toHaveCount(0);
  await page.goto(`search/?q=${encodeURIComponent('<host>:<port>')}`);
  await expect(cards(page)).toContainText('--relay-address=<host>:<port>');
});

for (const [name, files] of Object.entries({
  'the worker': '**/searchWorker*',
  Pagefind: '**/pagefind.js',
  'its index': '**/*.pf_index',
  'the records': '**/records/*',
  'the filters': '**/facets.json',
}))
  test(`a failed download of ${name} shows an error, and a retry mends it`, async ({ page, context }) => {
    await context.route(files, (route) => route.abort());
    await page.goto('search/?q=deadlock');
    await expect(page.getByRole('alert')).toContainText('could not be downloaded');
    await expect(page.getByText(/No (notes|results)/)).toHaveCount(0);
    await context.unroute(files);
    await page.getByRole('button', { name: 'Try again' }).click();
    await expectCount(page, 1);
    await expect(page.getByRole('alert')).toBeHidden();
  });

test('a late answer never replaces a newer one', async ({ page, context }) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await context.route('**/records/*', (route) => held.then(() => route.continue()));
  const asked = context.waitForEvent('request', (request) => request.url().includes('/records/'));
  await page.goto('search/?q=deadlock');
  await asked;
  // An answer of nothing needs no record, so it overtakes the first.
  await field(page).fill('zzzqqq');
  await expectCount(page, 0);
  const arrived = context.waitForEvent('requestfinished', (request) => request.url().includes('/records/'));
  await answer(page).evaluate((list) =>
    new MutationObserver(() => list.querySelector('article') && (list.dataset.overtaken = 'yes')).observe(
      list,
      { childList: true, subtree: true },
    ),
  );
  release();
  await arrived;
  await field(page).fill('zzzqqq qqqzzz');
  await expect(answer(page)).toContainText('“qqqzzz”');
  await expect(answer(page)).not.toHaveAttribute('data-overtaken');
});

test('a download that hangs becomes an error, with no earlier cards under it', async ({ page, context }) => {
  await page.goto('search/?q=%234719');
  await expect(option(page, /^Bug fix/)).toBeVisible();
  let hangs = true;
  await context.route('**/search/data/**', (route) => hangs || route.continue());
  await field(page).fill('fixed');
  await expect(page.getByRole('alert')).toContainText('could not be downloaded');
  await expect(page.locator('article')).toHaveCount(0);
  await expect(page.getByText('Searching…')).toHaveCount(0);
  hangs = false;
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(cards(page).first()).toContainText(/fixed/i);
});

test('a page whose script is missing says so, and leads on', async ({ page }) => {
  await page.route('**/search.*.js', (route) => route.abort());
  await page.goto('search/?q=deadlock');
  await expect(page.getByText('Search could not be loaded')).toBeVisible();
  await page.unroute('**/search.*.js');
  await page.getByRole('link', { name: 'Try again' }).click();
  await expectCount(page, 1);
  await expect(page.getByText('Search could not be loaded')).toBeHidden();
});

for (const fate of ['removed', 'still there'])
  test(`an open page takes up a new deployment with no reload, when its old index is ${fate}`, async ({
    page,
    context,
  }) => {
    // The first visit gets the page of an earlier deployment, whose one note is in another folder.
    const book = bookOf([release('v1.0.0', [entry('1')])]);
    const earlier = await buildSearchIndex({ projects: [{ name: 'earlier', book }] });
    let isEarlier = true;
    await context.route(/\/search\/(\?|$)/, async (route) => {
      const body = await (await route.fetch()).text();
      await route.fulfill({
        contentType: 'text/html',
        body: isEarlier ? body.replace(/\/data\/\w+/g, '/data/earlier') : body,
      });
    });
    await context.route('**/data/earlier/**', (route) => {
      const name = route.request().url().split('/earlier/')[1]!;
      if (!isEarlier && fate === 'removed') return route.fulfill({ status: 404 });
      return route.fulfill({
        body: Buffer.from(earlier.get(name)!),
        contentType: name.endsWith('.js') ? 'text/javascript' : undefined,
      });
    });
    await page.goto('search/');
    await expect(option(page, /^1\.0/)).toBeVisible();
    let loads = 0;
    page.on('load', () => loads++);
    isEarlier = false;
    await page.keyboard.type('deadlock', { delay: 50 });
    await expectCount(page, 1);
    await expect(cards(page).first()).toContainText('deadlock');
    await expect(field(page)).toHaveValue('deadlock');
    expect(loads).toBe(0);
  });

test('a deployment with new code is announced, and the reader chooses when to reload', async ({ page }) => {
  let isEarlier = true;
  await page.route(/\/search\/(\?|$)/, async (route) => {
    const body = await (await route.fetch()).text();
    await route.fulfill({
      contentType: 'text/html',
      body: isEarlier ? body.replace(/searchWorker[.\w-]*\.js/g, '$&?earlier') : body,
    });
  });
  await page.goto('search/');
  await expect(cards(page)).toHaveCount(20);
  isEarlier = false;
  await field(page).fill('zzzqqq');
  await expect(page.getByRole('alert')).toContainText('has been updated');
  await expect(page.getByText(/No (notes?|results)/)).toHaveCount(0);
  await field(page).fill('deadlock');
  await page.getByRole('button', { name: 'Reload' }).click();
  await expectCount(page, 1);
  await expect(field(page)).toHaveValue('deadlock');
});

test("what is typed before the script arrives replaces the address's query", async ({ page }) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/search.*.js', (route) => held.then(() => route.continue()));
  await page.goto('search/?q=fixed', { waitUntil: 'domcontentloaded' });
  await field(page).fill('deadlock');
  release();
  await expectCount(page, 1);
  await expect(page).toHaveURL(/q=deadlock$/);
});

test('on a phone the filters fold away, and nothing overflows', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto('search/?q=fixed');
  await expect(cards(page).first()).toBeInViewport();
  await expect(option(page, /^Storage/)).toBeHidden();
  await page.getByRole('button', { name: 'Filters' }).click();
  await option(page, /^Storage/).check();
  await expect(page.getByRole('link', { name: 'Remove filter: SIG Storage' })).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
});

for (const colorScheme of ['light', 'dark'] as const)
  test(`has no axe violations in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    for (const query of ['q=CVE-2099-20563&sig=auth&sig=none', 'q=deadlok+%3D', 'q=why+goroutines+leaking']) {
      await page.goto(`search/?${query}`);
      await expect(option(page, /^Bug fix/)).toBeVisible();
      await page.getByRole('button', { name: 'More… (SIG)' }).click();
      await page.getByText('How to search').click();
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    }
  });
