import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { scratchFolder, startServer } from './support/command';

const patches = Array.from(
  { length: 205 },
  (_, index) => `## 0.1.${204 - index}\n\n- Glaze number ${index}.\n`,
);
const changelog = `# Changelog

## Unreleased

### Added

- A timer.

## 1.0.1 [YANKED]

### Fixed

- The door no longer sticks: set \`${'very_long_'.repeat(12)}name\`.

## 1.0.0

${patches.join('\n')}`;

let server: Awaited<ReturnType<typeof startServer>>;

// One build serves all of these.
test.describe.configure({ mode: 'serial' });
test.beforeAll(async () => {
  const cwd = scratchFolder({
    'CHANGELOG.md': changelog,
    'changebook.yaml': 'title: Kiln\naccent: "#ffee00"\n',
  });
  server = await startServer(['serve', 'CHANGELOG.md', '--out', 'site'], { cwd });
});
test.afterAll(() => server.stop());

test('a project with no groups, dates or PRs shows no empty views', async ({ page }) => {
  await page.goto(server.url);
  await expect(page.getByRole('navigation', { name: 'Site' }).getByRole('link')).toHaveText([
    'Releases',
    'Upgrade',
  ]);
  await expect(page.getByRole('table')).toHaveCount(0);
  expect(await page.content()).not.toMatch(/SIG|Kubernetes/);
});

test('the home page of one line of releases is a feed that starts on the first screen', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 700 });
  await page.goto(server.url);
  await expect(page.getByRole('heading', { level: 2 })).toContainText(['v1.0.1', 'v1.0.0', 'v0.1.204']);
  await expect(page.getByText('The door no longer sticks')).toBeInViewport();
  await expect(page.getByRole('link', { name: '1 unreleased change' })).toBeVisible();
});

test('unreleased, yanked and empty releases say what they are', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  for (const [version, words] of [
    ['unreleased', 'in no release yet'],
    ['v1.0.1', 'This release was yanked'],
    ['v1.0.0', 'lists no changes'],
  ] as const) {
    await page.goto(`${server.url}releases/${version}/`);
    await expect(page.getByText(words)).toBeVisible();
    await expect(page.locator('.meta')).not.toContainText('0 notes');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  }
});

test('the list of releases gives the size of one that has no date', async ({ page }) => {
  await page.goto(`${server.url}releases/`);
  await expect(page.getByRole('listitem').filter({ hasText: 'v0.1.204' })).toHaveText('v0.1.204 1 note');
});

test('a long line is cut into pages', async ({ page }) => {
  await page.goto(`${server.url}releases/0.1/`);
  await page.getByRole('link', { name: 'Next page' }).click();
  await expect(page.getByRole('rowheader')).toHaveText(['v0.1.4', 'v0.1.3', 'v0.1.2', 'v0.1.1', 'v0.1.0']);
});

test('even a bright yellow accent gives readable links in both themes', async ({ page }) => {
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    await page.goto(server.url);
    await expect(page.locator('html')).toHaveCSS('--brand', /#fe0|#ffee00/);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  }
});
