import AxeBuilder from '@axe-core/playwright';
import { expect, test, type Page } from '@playwright/test';
import { command, DATA, exported, open, WIDE } from './support/planner';

const prsIn = (page: Page, within: string) =>
  page.locator(`${within} article`).evaluateAll((cards) => cards.map((card) => card.dataset.prs).sort());

for (const [from, to] of [
  ['v2.1.3', 'v2.4.0'],
  ['v2.3.2', 'v2.4.0'],
  ['v2.2.0-alpha.1', 'v2.3.3'],
] as const) {
  test(`the page and the command give the same plan from ${from} to ${to}`, async ({ page }) => {
    const plan = JSON.parse(command(from, to, '--json'));
    const prsOf = (...lists: { prs: string[] }[][]) =>
      lists
        .flat()
        .map(({ prs }) => prs.join(' '))
        .sort();
    await open(page, `upgrade/?from=${from}&to=${to}`);
    expect(await exported(page)).toBe(command(from, to));

    // Printing unfolds every list.
    await page.pdf();
    expect(plan.gained.length).toBeGreaterThan(5);
    expect(await prsIn(page, ':is(#actions, #gained)')).toEqual(prsOf(plan.gained));
    expect(await prsIn(page, '#alreadyHave')).toEqual(prsOf(plan.alreadyHave));
    expect(await prsIn(page, '#lost')).toEqual(prsOf(plan.lost, plan.unconfirmed));
    expect(await prsIn(page, '#fixedLater')).toEqual(prsOf(plan.fixedLater));
    await expect(page.locator('#removals li')).toHaveCount(plan.removed.length + plan.changedDefaults.length);
    await expect(page.locator('[data-outcome=fixed] a')).toHaveText(plan.cvesFixed);
    await expect(page.locator('#dependencies tbody tr')).toHaveCount(plan.dependencies.length);
  });
}

test('warns of a reopened CVE', async ({ page }) => {
  await open(page, 'upgrade/?from=v2.1.3&to=v2.2.0');
  const reopened = page.locator('[data-outcome=reopened]');
  await expect(reopened).toContainText('Fixed in v2.2.1');
  await reopened.getByRole('link', { name: 'CVE-2099-10417' }).click();
  await expect(page.locator('h1')).toHaveText('CVE-2099-10417');
});

test('leads from a lost fix to the target that keeps it, and Back returns', async ({ page }) => {
  await open(page, 'upgrade/?from=v2.3.2&to=v2.4.0');
  const lost = page.locator('[data-lost] [data-prs~="4707"]');
  await expect(lost).toBeVisible();
  await page.locator('#lost').getByRole('link', { name: 'Plan to v2.4.1' }).click();
  await expect(page.locator('#alreadyHave')).toContainText('Yours since v2.3.2');
  await expect(page.getByLabel('To', { exact: true })).toHaveValue('v2.4.1');
  await page.goBack();
  await expect(lost).toBeVisible();
});

test('says which releases it took for a vendor string and a line', async ({ page }) => {
  await page.goto('upgrade/');
  await page.getByLabel('From', { exact: true }).fill('2.2.1+acme3');
  await page.getByLabel('To', { exact: true }).fill('2.3');
  await page.keyboard.press('Enter');
  await expect(page.locator('#summary')).toContainText('Took "2.2.1+acme3" as v2.2.1');
  await expect(page.locator('#summary')).toContainText('Took "2.3" as v2.3.3');
  await open(page, 'upgrade/?from=2.2.1+acme3');
  await expect(page.locator('#summary h2')).toContainText('v2.2.1 to v2.4.2');
});

test('says plainly when a version is unknown or the range reversed', async ({ page }) => {
  await page.goto(`upgrade/?from=${encodeURIComponent('<img src=x>9.9')}&to=2.4`);
  await expect(page.getByRole('alert')).toContainText('"<img src=x>9.9" is not a known release');
  await expect(page.getByLabel('From', { exact: true })).toHaveAttribute('aria-invalid', 'true');
  await page.goto('upgrade/?from=v2.4.0&to=v2.2.0');
  await expect(page.getByRole('alert')).toContainText('v2.4.0 is newer than v2.2.0');
  await page.getByRole('link', { name: 'Plan v2.2.0 to v2.4.0' }).click();
  await expect(page.locator('#summary h2')).toContainText('v2.2.0 to v2.4.0');
});

test('filters live in the address, apply to the export, and are undone by Back', async ({ page }) => {
  const cards = page.locator(':is(#actions, #gained) article');
  const filters = page.getByRole('form', { name: 'Filters' });
  const network = JSON.parse(command('v2.1.3', 'v2.4.0', '--json', '--sig', 'network')).gained.length;
  await open(page, WIDE);
  await filters.locator('summary', { hasText: 'SIG' }).click();
  await filters.getByRole('checkbox', { name: /^Network/ }).check();
  await expect(cards).toHaveCount(network);
  await filters.getByRole('textbox').pressSequentially('legacy-relay');
  await expect(cards).toHaveCount(1);
  await expect(page).toHaveURL(/&sig=network&q=legacy-relay$/);

  await page.reload();
  await expect(cards).toHaveCount(1);
  expect(await exported(page)).toBe(
    command('v2.1.3', 'v2.4.0', '--sig', 'network', '--text', 'legacy-relay'),
  );
  await page.goBack();
  await expect(cards).toHaveCount(network);
  await expect(filters.getByRole('textbox')).toHaveValue('');
  await page.getByRole('button', { name: 'Clear filters' }).click();
  await expect(filters.getByRole('checkbox', { name: /^Network/ })).not.toBeChecked();
});

test('shows the rest of a list on demand, and moves the focus there', async ({ page }) => {
  await open(page, 'upgrade/?from=v2.1.0&to=v2.4.2');
  const before = await page.locator('#gained article').count();
  await page.getByRole('button', { name: /^Show all.*Fixes$/ }).press('Enter');
  await expect(page.locator('#gained :focus article')).toBeVisible();
  expect(await page.locator('#gained article').count()).toBeGreaterThan(before);
});

test('keeps the open lists and the place on the page across a reload', async ({ page }) => {
  await open(page, 'upgrade/?from=v2.1.0&to=v2.4.2');
  await page.getByRole('button', { name: /^Show all.*Fixes$/ }).click();
  const prs = await page.locator('#gained :focus article').getAttribute('data-prs');
  const revealed = page.locator(`#gained article[data-prs="${prs}"]`);
  await revealed.scrollIntoViewIfNeeded();
  await page.reload();
  await expect(revealed).toBeInViewport();
});

test('copies the Markdown', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, WIDE);
  await page.getByRole('button', { name: 'Copy Markdown' }).click();
  await expect(page.getByText('Copied the plan')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(command('v2.1.3', 'v2.4.0'));
});

test('copies where there is no ClipboardItem, as in Firefox before 127', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => {
    Reflect.deleteProperty(window, 'ClipboardItem');
    Reflect.deleteProperty(Clipboard.prototype, 'write');
  });
  await open(page, WIDE);
  await page.getByRole('button', { name: 'Copy for an issue' }).click();
  await expect(page.getByText('Copied the short plan')).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toContain(`[The whole plan](${new URL(page.url()).origin}/notes/upgrade/?from=v2.1.3`);
  expect(copied).toContain('- [ ] Removed the `--legacy-relay-port` flag');
  expect(copied).not.toContain('## Changes you gain');
});

test("names the target's regressions, and leads to the patch without them", async ({ page }) => {
  await open(page, WIDE);
  await expect(page.locator('#regressions li')).toContainText([/Fixed in v2\.4\.1.*compacting the ledger/]);
  await page.locator('#regressions').getByRole('link', { name: 'Plan to v2.4.1' }).click();
  await expect(page.locator('#summary h2')).toContainText('v2.4.1');
  await expect(page.locator('#regressions li')).toHaveCount(0);
});

test('a release to itself still lists what later patches fix, and filters it', async ({ page }) => {
  await open(page, 'upgrade/?from=v2.4.0&to=v2.4.0&q=ledger');
  await expect(page.locator('#fixedLater article')).toContainText(['compacting the ledger']);
});

test("the first action is within a phone's two screens, and three keys from the form's button", async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 667 });
  await open(page, 'upgrade/?from=2.1&to=v2.4.0');
  const first = page.locator('[data-action]').first();
  expect((await first.boundingBox())!.y).toBeLessThan(2 * 667);
  await page.getByRole('button', { name: 'Show the plan' }).focus();
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(first).toBeFocused();
});

test('an export that fails says so, and can be tried again', async ({ page, context }) => {
  await open(page, WIDE);
  await context.route('**/exportWorker*', (route) => route.abort());
  await page.getByRole('button', { name: 'Download Markdown' }).click();
  await expect(page.getByRole('alert')).toContainText('The exporter could not be downloaded');
  await context.unrouteAll();
  expect(await exported(page)).toContain('# Upgrading Moonbarge');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a failed download shows an error and a retry, never an empty plan', async ({ page }) => {
  await page.route(DATA, (route) => route.abort());
  await page.goto(WIDE);
  await expect(page.getByRole('alert')).toContainText('could not be downloaded');
  await page.unroute(DATA);
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.locator('#actions article').first()).toBeVisible();
});

test('a page whose data went with an old deployment offers a reload', async ({ page }) => {
  await page.route(DATA, (route) => route.fulfill({ status: 404 }));
  await page.goto(WIDE);
  await expect(page.getByRole('alert')).toContainText('The site was updated');
  await page.unroute(DATA);
  await page.getByRole('button', { name: 'Reload the page' }).click();
  await expect(page.locator('#summary h2')).toContainText('v2.1.3 to v2.4.0');
});

test('a late download never replaces a newer answer', async ({ page }) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route(DATA, (route) => held.then(() => route.continue()));
  await page.goto(WIDE);
  await page.getByLabel('To', { exact: true }).fill('9.9');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toBeVisible();
  release();
  await page.waitForLoadState('networkidle');
  await expect(page.getByRole('alert')).toBeVisible();
});

test.describe('security pages, without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('give the first fixed release of each line', async ({ page }) => {
    await page.goto('security/');
    await expect(page.locator('#advisories li', { hasText: 'CVE-2099-20563' })).toContainText('Medium');
    await page.getByRole('link', { name: 'CVE-2099-20563' }).click();
    await expect(page.locator('#lines tbody tr')).toHaveText([
      /2\.4\s*Fixed from the start/,
      /2\.3\s*v2\.3\.1/,
      /2\.2\s*v2\.2\.3/,
      /2\.1\s*Affected, with no fix listed/,
    ]);
    await expect(page.locator('#advisory')).toContainText('Rotate that token');
    await expect(page.locator('#fixes [data-prs~="4574"]')).toBeVisible();
  });

  test('do not call a mention a fix', async ({ page }) => {
    await page.goto('security/');
    await page.locator('#mentioned').getByRole('link', { name: 'CVE-2099-11890' }).click();
    await expect(page.locator('#mentions article')).toHaveCount(1);
    await expect(page.locator('#fixes, #lines')).toHaveCount(0);
  });
});

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 390],
] as const) {
  test(`no axe violations or sideways scrolling, ${colorScheme} at ${width} px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    for (const [address, ready] of [
      ['upgrade/', '[data-plan] a'],
      ['upgrade/?from=2.4&to=2.1', '[role=alert]'],
      ['upgrade/?from=v2.1.3&to=v2.2.0', '#security'],
      ['upgrade/?from=v2.3.2-acme&to=v2.4.0&kind=bug', '#lost'],
      ['security/', '#advisories'],
      ['security/CVE-2099-20563/', '#lines'],
    ] as const) {
      await page.goto(address);
      await page.locator(ready).first().waitFor();
      expect((await new AxeBuilder({ page }).analyze()).violations, address).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBeLessThanOrEqual(
        width,
      );
    }
  });
}

test('a filter keeps the section that is being read on the screen', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 500 });
  await open(page, WIDE);
  await page.locator('#gained').evaluate((section) => section.scrollIntoView());
  await page.getByRole('form', { name: 'Filters' }).getByRole('textbox').fill('relay');
  await expect(page).toHaveURL(/q=relay/);
  await expect(page.locator('#gained > h2')).toBeInViewport();
});
