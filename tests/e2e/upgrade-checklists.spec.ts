import { expect, test, type Page } from '@playwright/test';
import { exported, open, WIDE } from './support/planner';

const boxOn = (page: Page) => page.getByRole('checkbox', { name: /legacy-relay-port/ });

async function createChecklist(page: Page, name: string) {
  await page.getByRole('button', { name: 'New checklist' }).click();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.keyboard.press('Enter');
}

test('remembers ticks across visits and ranges, in the documented format', async ({ page }) => {
  const box = page.getByRole('checkbox', { name: /legacy-relay-port/ });
  await open(page, WIDE);
  await box.check();
  await expect(page.locator('[data-progress]')).toContainText(/^1 of \d+ done/);
  const stored = await page.evaluate(() => localStorage.getItem('changebook:checklist:v1:/notes/'));
  expect(JSON.parse(stored!)).toEqual(['v2.3.0#pr-4429', 'v2.3.0-alpha.1#pr-4429']);

  await open(page, 'upgrade/?from=v2.2.3&to=v2.3.1');
  await expect(box).toBeChecked();
  expect((await exported(page)).match(/^- \[x\] .*/gm)).toEqual([
    expect.stringContaining('legacy-relay-port'),
  ]);
  await page.getByRole('button', { name: 'Clear ticks' }).click();
  await page.reload();
  await expect(box).not.toBeChecked();
});

test('keeps a tick that was made before the final release came out', async ({ page }) => {
  await page.addInitScript(() =>
    localStorage.setItem('changebook:checklist:v1:/notes/', '["v2.3.0-alpha.1#pr-4429"]'),
  );
  await open(page, WIDE);
  await expect(page.getByRole('checkbox', { name: /legacy-relay-port/ })).toBeChecked();
});

test('says so when the browser will not store ticks', async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new Error('Full');
    };
  });
  await open(page, WIDE);
  await page.getByRole('checkbox', { name: /legacy-relay-port/ }).check();
  await expect(page.locator('[data-progress]')).toContainText(/^1 of \d+ done.*refuses to store/);
});

test('each cluster has a checklist of its own, which the address names', async ({ page }) => {
  await open(page, WIDE);
  await boxOn(page).check();
  await createChecklist(page, 'prod <eu>');
  await expect(page).toHaveURL(/checklist=prod/);
  await expect(boxOn(page)).not.toBeChecked();
  await page.getByRole('button', { name: /^Not applicable.*legacy-relay-port/ }).click();

  await page.reload();
  await expect(page.locator('[data-progress]')).toContainText('prod <eu>: 0 of 4 done, 1 not applicable');
  expect(await exported(page)).toMatch(/^- \[x\] \*\*Not applicable\.\*\* Removed/m);
  await page.getByRole('button', { name: 'Clear ticks' }).click();
  await page.getByRole('combobox', { name: 'Checklist' }).selectOption('Default');
  await expect(boxOn(page)).toBeChecked();
  await page.goBack();
  await expect(boxOn(page)).not.toBeChecked();
});

test('clearing ticks and deleting a checklist can be undone', async ({ page }) => {
  await open(page, WIDE);
  await createChecklist(page, 'prod');
  await boxOn(page).check();
  for (const name of ['Clear ticks', 'Delete this checklist']) {
    await page.getByRole('button', { name }).click();
    await expect(boxOn(page)).not.toBeChecked();
    await page.getByRole('button', { name: 'Undo' }).click();
    await page.reload();
    await expect(boxOn(page)).toBeChecked();
  }
  await page.getByRole('button', { name: 'Delete this checklist' }).click();
  await expect(page.getByRole('combobox', { name: 'Checklist' }).locator('option')).toHaveText(['Default']);
});
