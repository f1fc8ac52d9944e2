import { spawnSync } from 'node:child_process';
import AxeBuilder from '@axe-core/playwright';
import { expect, test, type Page } from '@playwright/test';
import { cli, root, scratchFolder } from './support/command';
import { command, exported, open, WIDE } from './support/planner';

const UNIT = '[Service]\nExecStart=/bin/harbormaster --token=hunter2 \\\n  --legacy-relay-port=9\n';
const cluster = () =>
  scratchFolder({
    'a.service': UNIT,
    'b/config.yaml': 'featureGates:\n  LegacyHoldLayout: true\n  # TidalPreemption: true\n',
    'c.bin': new Uint8Array([0, 1]),
  });

async function paste(page: Page, text: string) {
  await page.getByText('What breaks for me?').click();
  await page.getByLabel('Paste here').fill(text);
}

const run = (input: string, ...args: string[]) =>
  spawnSync(process.execPath, [cli, 'upgrade', '2.1.3', '2.4.0', ...args], {
    cwd: root,
    input,
    encoding: 'utf8',
  });

test('the command reads standard input, and fails a pipeline with 3', () => {
  const broken = run(UNIT, '--uses', '-', '--json', '--fail-on', 'removed,lost');
  expect(JSON.parse(broken.stdout).affects).toMatchObject([
    { name: '--legacy-relay-port', file: 'stdin', line: 3 },
  ]);
  expect([broken.status, broken.stderr]).toEqual([3, '--fail-on: the plan has 1 removed name.\n']);
  expect(run('fine: true', '--uses', '-', '--fail-on', 'removed').status).toBe(0);
  expect(run('', '--uses', '-')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('stdin is empty'),
  });
  expect(run('', '--fail-on', 'removals').status).toBe(2);
});

test('the page and the command find the same in a folder', async ({ page }) => {
  const folder = cluster();
  await open(page, WIDE);
  await page.locator('[webkitdirectory]').setInputFiles(folder);
  await expect(page.locator('[data-group=removed] [data-finding]')).toContainText([
    /--legacy-relay-port.*a\.service:3.*Removed in v2\.3\.0\. Use --relay-address instead/,
    /LegacyHoldLayout.*b\/config\.yaml:2/,
  ]);
  await expect(page.locator('#affects')).toContainText('c.bin:1 It is not text');
  expect(await exported(page)).toBe(command('v2.1.3', 'v2.4.0', '--uses', folder));
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test('a second folder with a file of the same name does not hide the first', async ({ page }) => {
  await open(page, WIDE);
  for (const text of [UNIT, 'fine'])
    await page.locator('[webkitdirectory]').setInputFiles(scratchFolder({ 'a.service': text }));
  await expect(page.locator('[data-uses-status]')).toHaveText('1 finding in 2 files.');
  await expect(page.locator('[data-group=removed]')).toContainText(/changebook-test-\w+\/a\.service:3/);
});

test('pasted text follows the plan, and goes nowhere', async ({ page, context }) => {
  const requests: string[] = [];
  context.on('request', (request) => requests.push(`${request.method()} ${request.url()}`));
  await open(page, WIDE);
  await paste(page, UNIT);
  await expect(page.locator('[data-group=removed]')).toContainText('pasted text:3');
  await page.getByLabel('To', { exact: true }).fill('2.2');
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-group=next]')).toContainText('--legacy-relay-port');

  const kept = await page.evaluate(() =>
    JSON.stringify([location.href, history.state, localStorage, sessionStorage]),
  );
  expect([kept, ...requests].join()).not.toMatch(/hunter2|legacy-relay|POST/);
  await expect(page.locator('#affects')).not.toContainText('hunter2');
  await page.getByRole('button', { name: 'Forget these' }).click();
  await expect(page.locator('#affects')).toHaveCount(0);
});

test('takes a dropped file, and refuses too much at once', async ({ page }) => {
  const drop = async (text: string, times: number) => {
    const dataTransfer = await page.evaluateHandle(
      ([own, count]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([own.repeat(count)], 'unit'));
        return transfer;
      },
      [text, times] as const,
    );
    await page.locator('#summary').dispatchEvent('drop', { dataTransfer });
  };
  await open(page, WIDE);
  await drop(UNIT, 1);
  await expect(page.locator('[data-group=removed]')).toContainText('unit:3');
  await drop('x', 64_000_001);
  await expect(page.locator('[data-uses-status]')).toContainText('more than 64 MB');
});

test('a check that could not run is never shown as nothing found', async ({ page, context }) => {
  await open(page, WIDE);
  await context.route('**/usesWorker*', (route) => route.abort());
  await paste(page, UNIT);
  await expect(page.getByRole('alert')).toContainText('Your files were not checked');
  await context.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.locator('[data-group=removed]')).toBeVisible();
});
