import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';

test('a gate leads from a note to its stages, and each stage to its evidence', async ({ page }) => {
  await page.goto('releases/v2.2.0/');
  await page.locator('#pr-4275').getByRole('link', { name: 'TidalPreemption' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('TidalPreemption');
  await expect(page.locator('.gate-timeline .flag')).toHaveText(['Alpha', 'Beta', 'GA']);

  await page.locator('.gate-timeline').locator('.stage-beta').getByRole('link').click();
  await expect(page.locator(':target article')).toContainText('graduated to beta');
});

test('the list of gates narrows by name, and Back keeps the filter', async ({ page }) => {
  await page.goto('gates/');
  await page.getByLabel('Filter gates by name').fill('hold');
  const rows = page.locator('[data-row]:visible');
  await expect(rows).toHaveText([/LegacyHoldLayout\s*Deprecated 2\.2\s*Removed 2\.4/]);
  await expect(page.locator('row-filter').getByRole('status')).toHaveText(/^1 of \d+ match$/);

  await rows.getByRole('link').click();
  await page.waitForURL(/LegacyHoldLayout/);
  await page.goBack();
  await expect(rows).toHaveCount(1);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a module shows its version in each release', async ({ page }) => {
    await page.goto('dependencies/');
    await page.getByRole('link', { name: 'example.com/hawser/raft' }).click();
    await expect(page.locator(':target tbody tr')).toHaveText([
      /^v2\.3\.0 to v2\.4\.2v0\.17\.0From v0\.16\.1/,
      /^v2\.2\.0 to v2\.2\.3v0\.16\.1From v0\.15\.0/,
      /^v2\.1\.2 to v2\.1\.3v0\.15\.3From v0\.15\.0/,
      /^v2\.1\.0 to v2\.1\.1v0\.15\.0From v0\.14\.2/,
    ]);
  });

  test('a line shows what its patches changed', async ({ page }) => {
    await page.goto('dependencies/2.3/');
    await expect(page.getByRole('row', { name: 'capstan/net' }).getByRole('cell')).toHaveText(
      /^v0\.38\.0 was v0\.34\.0\s*v0\.38\.2 since v2\.3\.1$/,
    );
  });
});

const PAGES = [
  'gates/',
  'gates/LegacyHoldLayout/',
  'dependencies/',
  'dependencies/2.3/',
  'dependencies/from-example-com/',
];

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 390],
] as const) {
  for (const path of PAGES) {
    test(`${path} is accessible and fits ${width} px in the ${colorScheme} theme`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 800 });
      expect((await page.goto(path))!.ok()).toBe(true);
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    });
  }
}
