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

  test("a gate's record gives defaults and its credit, and notes go on where it ends", async ({ page }) => {
    await page.goto('gates/InPlaceBerthResize/');
    await expect(page.locator('.gate-timeline li')).toHaveText([
      'Alpha2.3Off by defaultRecord and note',
      'Beta2.4Note',
    ]);
    await expect(page.getByText("are from Moonbarge's list of feature gates")).toBeVisible();
  });

  test('a line tells which gates it has, and what changed since the one before', async ({ page }) => {
    await page.goto('gates/');
    await page
      .getByRole('navigation', { name: 'By release line' })
      .getByRole('link', { name: '2.4' })
      .click();
    const row = (section: string, name: string) =>
      page.locator(section).getByRole('row', { name }).getByRole('cell');
    await expect(row('#changed', 'TidalPreemption')).toHaveText(['Beta On by default', 'GA Locked on']);
    await expect(row('#all', 'CargoSnapshots')).toHaveText(['GA', 'Locked on', '2.3']);
    await expect(row('#all', 'LegacyHoldLayout')).toHaveCount(0);
  });

  test("a proposal's page shows a plan as a plan, beside what its gate did", async ({ page }) => {
    await page.goto('gates/CargoSnapshots/');
    await page.getByRole('link', { name: 'KEP-87: Cargo snapshots' }).click();
    await expect(page.locator('#plan li').last()).toHaveText('GA2.2PlannedIts gate says 2.3');
    await expect(page.locator('article[data-prs]')).toHaveCount(2);
  });

  test('a CVE that only a record knows has a page, and is in the API', async ({ page, request }) => {
    await page.goto('security/');
    await page.getByRole('link', { name: 'CVE-2099-10052' }).click();
    await expect(page.getByRole('row', { name: /^2\.1 / })).toContainText(/v2\.1\.1.*The OSV record/s);
    const { cves } = await (await request.get('api/security.json')).json();
    expect(cves).toContainEqual(expect.objectContaining({ id: 'CVE-2099-10052', fixedIn: ['v2.1.1'] }));
  });

  test("a PR's page tells a recorded cherry-pick from an inferred one", async ({ page }) => {
    await page.goto('pr/4625/');
    await expect(page.getByRole('row', { name: 'v2.3.2' })).toContainText('on record');
    await page.getByRole('row').getByRole('link', { name: '#4641' }).click();
    await expect(page.locator('.facts')).toContainText('Cherry-pick of#4625');
    await page.goto('pr/4706/');
    await expect(page.getByRole('row', { name: 'v2.3.2' })).toContainText('inferred');
  });

  test('a component stands above the modules, and leads to its versions', async ({ page, request }) => {
    await page.goto('dependencies/');
    await page.locator('[data-row]').first().getByRole('link', { name: 'Go' }).click();
    await expect(page.locator(':target').getByRole('row', { name: /^2\.2 / })).toContainText('1.24.2');
    const { components } = await (await request.get('api/releases/v2.2.1.json')).json();
    expect(components).toMatchObject([{ name: 'Go', version: '1.24.2' }]);
  });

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
  'gates/2.4/',
  'keps/',
  'keps/134/',
  'security/CVE-2099-10417/',
  'pr/4625/',
  'dependencies/components/',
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
