import { execFileSync } from 'node:child_process';
import fs from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { cli, root } from './command';

export const WIDE = 'upgrade/?from=v2.1.3&to=v2.4.0';
export const DATA = '**/upgrade/data/*';

export const command = (...args: string[]) =>
  execFileSync(process.execPath, [cli, 'upgrade', ...args], { cwd: root, encoding: 'utf8' });

export async function open(page: Page, address: string) {
  await page.goto(address);
  await expect(page.locator('[data-plan][aria-busy=false] #summary')).toBeVisible();
}

export async function exported(page: Page) {
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download Markdown' }).click();
  return fs.readFile(await (await downloading).path(), 'utf8');
}
