import fs from 'node:fs';
import path from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { brokenLinks } from '../../bench/broken-links';
import { changebook, scratchFolder, startServer } from './support/command';

const FILES = {
  'packages/crane/CHANGELOG.md': `## 1.1.0 - 2023-03-01

- **BREAKING:** The hook needs a new cable. (#3)
- fix(con): The console dims. (#5)

## 1.0.0 - 2023-01-01

- feat(arm): The arm lifts. (#1)
`,
  'packages/winch/CHANGELOG.md':
    '## 6.1.0 - 2025-03-01\n\n- The cable winds evenly. (#3)\n\n## 6.0.0 - 2025-01-01\n\n- The drum turns. (#2)\n',
  'theme.css':
    ':root { --font-serif: Georgia; --color-paper: rgb(255, 255, 254) } .colophon { letter-spacing: 3px }',
  'changebook.yaml': `title: Harbour
stylesheet: theme.css
links:
  header: [{ label: Docs, href: 'https://example.com/docs/' }]
  footer: [{ label: Imprint, href: 'https://example.com/imprint/' }]
`,
};

test.describe.configure({ mode: 'default' });

let cwd: string;
let server: Awaited<ReturnType<typeof startServer>>;
test.beforeAll(async () => {
  cwd = scratchFolder(FILES);
  server = await startServer(['serve', 'packages', '--out', 'site', '--site', 'https://example.com/notes/'], {
    cwd,
  });
});
test.afterAll(() => server.stop());

test("the overview gives each project's newest release and recent actions", async ({ page }) => {
  await page.goto(server.url);
  await expect(page.locator('h1')).toHaveText('Harbour release notes');
  await expect(page.getByRole('row', { name: /Winch/ })).toContainText('v6.1.0');
  await expect(page.locator('.urgent article')).toContainText('needs a new cable');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.getByRole('link', { name: 'v6.1.0' }).first().click();
  await expect(page).toHaveURL(`${server.url}winch/releases/v6.1.0/`);
  await page.getByRole('link', { name: 'All projects' }).click();
  await expect(page).toHaveURL(server.url);
});

test("every page has the publisher's links and stylesheet", async ({ page }) => {
  for (const address of ['', 'crane/', 'crane/pr/3/']) {
    await page.goto(server.url + address);
    await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(255, 255, 254)');
    await expect(page.locator('.brand')).toHaveCSS('font-family', 'Georgia');
    await expect(page.locator('.masthead').getByRole('link', { name: 'Docs' })).toHaveAttribute(
      'href',
      /docs/,
    );
    await expect(page.locator('.colophon').getByRole('link', { name: 'Imprint' })).toHaveCSS(
      'letter-spacing',
      '3px',
    );
  }
});

test('one search covers all projects, and filters by project', async ({ page }) => {
  for (const [address, count] of [
    ['search/?q=cable', '2'],
    ['winch/search/?q=cable', '1'],
    ['search/?q=cable&project=winch', '1'],
  ]) {
    await page.goto(server.url + address);
    await expect(page.locator('[data-results]')).toHaveAttribute('data-count', count!);
  }
  await expect(page.locator('[data-results] article a[href="/notes/winch/pr/3/"]').first()).toBeVisible();
});

test('one feed and one list cover all projects', async ({ request }) => {
  const feed = await (await request.get(`${server.url}feeds/releases.xml`)).text();
  expect(feed.match(/(?<=<title>)\w+ v[\d.]+/g)).toEqual([
    'Winch v6.1.0',
    'Winch v6.0.0',
    'Crane v1.1.0',
    'Crane v1.0.0',
  ]);
  expect((await (await request.get(`${server.url}api/projects.json`)).json()).projects).toMatchObject([
    { name: 'crane', path: '/notes/crane/', newest: 'v1.1.0' },
    { name: 'winch', path: '/notes/winch/', newest: 'v6.1.0' },
  ]);
});

test('a near miss leads to the page of its own project', async ({ page }) => {
  await page.goto(`${server.url}winch/releases/6.0.0/`);
  await expect(page).toHaveURL(`${server.url}winch/releases/v6.0.0/`);
});

test('every link resolves, and no file has a name that Windows reserves', () => {
  const site = path.join(cwd, 'site');
  expect(brokenLinks(site, '/notes/').faults).toEqual([]);
  expect(fs.readdirSync(path.join(site, 'crane/sigs'))).toContain('con_');
});

test('a plan needs one project, and is of that one alone', async () => {
  expect(await changebook(['upgrade', '1.0.0', '1.1.0', 'packages'], cwd)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('several projects: crane, winch'),
  });
  const { stdout } = await changebook(
    ['upgrade', '1.0.0', 'latest', 'packages', '--project', 'crane', '--json'],
    cwd,
  );
  expect(
    JSON.parse(stdout)
      .gained.flatMap(({ prs }: { prs: string[] }) => prs)
      .sort(),
  ).toEqual(['3', '5']);
});
