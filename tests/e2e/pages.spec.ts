import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';

const PAGES = [
  '',
  'releases/',
  'releases/2.3/',
  'releases/v2.4.0/#pr-4593',
  'releases/v2.3.1/',
  'sigs/',
  'sigs/node/',
  'sigs/node/2.4/',
  'pr/4574/',
  'pr/1/',
];

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 390],
] as const) {
  test(`every kind of page is accessible and fits, in ${colorScheme} at ${width} px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    for (const address of PAGES) {
      await page.goto(address);
      await page
        .locator('details')
        .evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute('open', '')));
      expect((await new AxeBuilder({ page }).analyze()).violations, address).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBeLessThanOrEqual(
        width,
      );
    }
  });
}

test('every link of the navigation is whole on a phone', async ({ page }) => {
  await page.goto('releases/');
  const links = await page.getByRole('navigation', { name: 'Site' }).getByRole('link').all();
  expect(links.length).toBeGreaterThan(5);
  for (const width of [320, 390]) {
    await page.setViewportSize({ width, height: 800 });
    for (const link of links) await expect(link).toBeInViewport({ ratio: 1 });
  }
});

test('the home page does not repeat a note of its feed in the lists below', async ({ page }) => {
  await page.goto('');
  const prsIn = (selector: string) =>
    page.locator(selector).evaluateAll((cards) => cards.map((card) => card.dataset.prs).filter(Boolean));
  const [inFeed, below] = [await prsIn('.news article'), await prsIn('.side-headed article')];
  expect(Math.min(inFeed.length, below.length)).toBeGreaterThan(0);
  expect(below.filter((prs) => inFeed.includes(prs))).toEqual([]);
});

test('the keyboard skips to the content and reaches search', async ({ page }) => {
  await page.goto('releases/');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to content' })).toBeInViewport();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
  for (const shortcut of ['/', 'Control+k']) {
    await page.getByRole('main').focus();
    await page.keyboard.press(shortcut);
    await page.keyboard.type('a/b');
    await expect(page.getByRole('searchbox')).toHaveValue('a/b');
  }
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/\/notes\/search\/\?q=a%2Fb/);
});

for (const [typed, meant] of [
  ['releases/2.4.0/', 'releases/v2.4.0/'],
  ['releases/v2.4/', 'releases/2.4/'],
  ['pr/4720/files', 'pr/4720/'],
  ['sigs/sig-Storage/', 'sigs/storage/'],
] as const)
  test(`${typed} leads to ${meant}`, async ({ page }) => {
    await page.goto(typed);
    await expect(page).toHaveURL(meant);
  });

test('an unknown release stays where it is, with no advice about PRs', async ({ page }) => {
  await page.goto('releases/9.9.9/', { waitUntil: 'networkidle' });
  await expect(page.getByRole('main').getByRole('heading')).toHaveText(['Page not found']);
  await expect(page).toHaveURL('releases/9.9.9/');
});

test('an unknown PR is not said to be unshipped', async ({ page }) => {
  await page.goto('pr/999999/');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('No release note here cites #999999');
  await expect(page.getByText('No note found does not mean not shipped')).toBeVisible();
  await expect(page.getByRole('link', { name: 'The PR itself' })).toHaveAttribute(
    'href',
    'https://example.com/moonbarge/moonbarge/pull/999999',
  );
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the home page shows the lines, their timeline and what needs attention', async ({ page }) => {
    await page.goto('');
    await expect(page.getByText('This is a sample')).toBeVisible();
    await expect(page.getByRole('searchbox')).toHaveCount(1);
    await expect(page.getByRole('row', { name: /^2\.1/ })).toContainText(
      /v2\.1\.3\s*Oct 21, 2025\s*End of life/,
    );
    await expect(page.getByRole('row', { name: /^2\.1/ }).locator('circle')).toHaveCount(4);
    await expect(page.getByRole('heading', { level: 2 })).toContainText(['Action required', 'Security']);
    await expect(page.getByText('The latest dated notes here are those of v2.4.2')).toBeVisible();
  });

  test('links lead from the releases through a line to a SIG', async ({ page }) => {
    await page.goto('releases/');
    await expect(page.getByRole('main').getByRole('link', { name: /^v2/ })).toHaveCount(24);
    await page.getByRole('link', { name: '2.4', exact: true }).click();
    await page.getByRole('navigation', { name: 'Changes by SIG' }).getByRole('link', { name: 'CLI' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('SIG CLI in 2.4');
    await expect(page.locator('article')).toHaveCount(2);
    await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Features 1', 'Bug fixes 1']);
  });

  test('notes with no SIG or no release can be found', async ({ page }) => {
    await page.goto('sigs/');
    await page.getByRole('link', { name: 'No SIG' }).click();
    await expect(page.locator('article[data-prs~="4636"]')).toBeVisible();
    await page.goto('releases/');
    await page.getByRole('link', { name: 'Unversioned' }).click();
    await expect(page.locator('article[data-prs~="4741"]')).toBeVisible();
  });

  test("a PR's page says where it shipped, to a reader and to a chat preview", async ({ page }) => {
    await page.goto('pr/4574/');
    await expect(page.getByRole('row', { name: /v2\.2\.3/ })).toContainText(/May 19, 2026\s*#4575/);
    await expect(page.getByText('CHANGELOG-2.3.md:116')).toBeVisible();
    await expect(page.locator('[property="og:title"]')).toHaveAttribute(
      'content',
      /^#4574: Fixed CVE-2099-20563/,
    );
    await expect(page.locator('[property="og:description"]')).toHaveAttribute(
      'content',
      /^Shipped in v2\.4\.0, v2\.3\.1, v2\.2\.3\./,
    );
    await expect(page.locator('[rel=canonical]')).toHaveAttribute(
      'href',
      'https://example.com/notes/pr/4574/',
    );
  });
});
