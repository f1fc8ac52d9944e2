// The packed package inside other people's Astro sites.
import fs from 'node:fs';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { expect, test, type Page } from '@playwright/test';
import { serveSite } from '../../src/io/serve';
import { root, scratchFolder, startServer } from '../e2e/support/command';
import { CHANGELOG, packedFile, run } from './support';

const ASTRO = process.env.EXPECTED_ASTRO ?? (process.versions.node.startsWith('20.') ? '5' : '7');
const STARLIGHT = ASTRO === '5' ? '@astrojs/starlight@0.37' : '@astrojs/starlight@0.43';

/** The layout that the manual gives for Starlight. */
const starlightLayout = /```astro\n(---\n\/\/ src\/layouts\/Changelog\.astro[^]*?)```/.exec(
  fs.readFileSync(path.join(root, 'docs/astro.md'), 'utf8'),
)![1]!;

let installed: string;
test.beforeAll(() => {
  installed = scratchFolder({ 'package.json': '{ "name": "kiln", "type": "module" }' });
  run(installed, 'npm', 'install', packedFile(), `astro@${ASTRO}`, STARLIGHT, 'typescript@5');
});

/** Makes the installed folder a new site. */
function host(files: Record<string, string>) {
  const kept = /^(node_modules|package.*)$/;
  for (const name of fs.readdirSync(installed).filter((each) => !kept.test(each)))
    fs.rmSync(path.join(installed, name), { recursive: true });
  fs.cpSync(scratchFolder({ 'CHANGELOG.md': CHANGELOG, ...files }), installed, { recursive: true });
}

const built = (file: string) => fs.readFileSync(path.join(installed, 'dist', file), 'utf8');
const edit = (text: string) => fs.writeFileSync(path.join(installed, 'CHANGELOG.md'), text);

async function inBuiltSite(base: string, use: (url: string) => Promise<void>) {
  run(installed, 'npx', 'astro', 'build');
  const server = await serveSite(path.join(installed, 'dist'), base, 0);
  await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`).finally(() =>
    server.close().closeAllConnections(),
  );
}

async function inDevServer(use: (url: string, output: () => string) => Promise<void>) {
  const command = fs.realpathSync(path.join(installed, 'node_modules/.bin/astro'));
  const server = await startServer(['dev', '--host', '127.0.0.1'], { cwd: installed, command });
  await use(stripVTControlCharacters(server.url).replace(/\/?$/, '/'), server.output).finally(server.stop);
}

async function expectWorkingPages(page: Page, url: string) {
  await page.goto(`${url}pr/42/`);
  await expect(page.locator('article[data-prs]')).toContainText('accepts Fahrenheit');
  await expect(page.locator('.masthead')).toHaveCSS('display', 'flex');
  // The dev server reloads an open page once it has bundled the site's own dependencies.
  await expect(async () => {
    await page.goto(`${url}search/?q=kiln-temperature`);
    await expect(page.locator('[data-results] article')).toHaveAttribute('data-prs', '42');
    await page.goto(`${url}upgrade/?from=1.0.0&to=1.1.0`);
    await expect(page.locator('[data-plan]')).toContainText('v1.1.0');
  }).toPass();
  expect((await page.request.get(`${url}api/releases/v1.1.0.json`)).headers()['content-type']).toContain(
    'json',
  );
}

async function expectEditsFollowed(page: Page, address: string, output: () => string, intervals?: number[]) {
  const text = async () => (await page.request.get(address)).text();
  edit(CHANGELOG.replace('Fahrenheit', 'Kelvin'));
  await expect.poll(text, { intervals }).toContain('Kelvin');
  edit('Nothing here yet.');
  await expect.poll(output).toContain('Still showing the last good version');
  expect(await text()).toContain('Kelvin');
}

const COLLECTION = `import { defineCollection } from 'astro:content';
import { changelogLoader } from 'changebook/loader';
export const collections = { news: defineCollection({ loader: changelogLoader({ paths: ['CHANGELOG.md'] }) }) };`;

const LATEST = `---
import { getCollection, getEntry } from 'astro:content';
import { releaseOf } from 'changebook/loader';
const ids = (await getCollection('news')).map(({ id }) => id).sort();
const release = releaseOf(await getEntry('news', 'v1.1.0'));
---
<html lang="en"><title>Docs</title><p>{ids.join()}: {release.entries[0].text}</p></html>`;

test('the loader alone fills a typed collection, follows edits and drops a deleted release', async ({
  page,
}) => {
  host({
    'src/content.config.ts': COLLECTION,
    'src/pages/index.astro': LATEST,
    'tsconfig.json': '{ "extends": "astro/tsconfigs/strict", "include": [".astro/types.d.ts", "src/*.ts"] }',
    'src/typed.ts': `import { getEntry } from 'astro:content';
import changebook from 'changebook';
import { releaseOf } from 'changebook/loader';
const entry = await getEntry('news', 'v1.1.0');
export const prs: string[] | undefined = releaseOf(entry).entries[0]?.prs;
// @ts-expect-error A date is text.
export const date: number | undefined = entry?.data.date;
// @ts-expect-error No such option.
changebook({ path: 'CHANGELOG.md' });`,
  });
  run(installed, 'npx', 'astro', 'build');
  expect(built('index.html')).toContain('v1.0.0,v1.1.0: The --kiln-temperature');
  run(installed, 'npx', 'tsc', '--noEmit');

  edit(CHANGELOG.replace('[1.0.0]', '[1.0.1]'));
  await inDevServer(async (url, output) => {
    expect(await (await page.request.get(url)).text()).toContain('v1.0.1,v1.1.0:');
    await expectEditsFollowed(page, url, output);
  });
  expect(() => run(installed, 'npx', 'astro', 'build')).toThrow(/CHANGELOG\.md: no release notes found/);
});

test('the integration needs no collection, and leaves the rest of the site alone', async ({ page }) => {
  host({
    'astro.config.mjs': `import changebook from 'changebook';
export default { site: 'https://example.com', base: '/docs', build: { format: 'file' },
  integrations: [changebook({ paths: ['CHANGELOG.md'], prefix: '/news' })] };`,
    'src/pages/index.astro': '<html lang="en"><title>Docs</title><p>Docs</p></html>',
    'src/pages/404.astro': '<html lang="en"><title>Lost</title><p>Lost</p></html>',
    'public/_headers': '/*\n  X-Kiln: kept\n',
  });
  await inBuiltSite('/docs/', (url) => expectWorkingPages(page, `${url}news/`));
  expect(fs.readdirSync(path.join(installed, 'dist')).sort()).toEqual([
    '404.html',
    '_headers',
    'index.html',
    'news',
  ]);
  expect([built('_headers'), built('404.html')]).toEqual([
    expect.stringContaining('kept'),
    expect.stringContaining('Lost'),
  ]);
  expect(built('index.html')).not.toMatch(/stylesheet|<style|<script/);
  expect(built('news/pr/42/index.html')).toContain(
    'rel="canonical" href="https://example.com/docs/news/pr/42/"',
  );

  await inDevServer(async (url, output) => {
    await expectWorkingPages(page, `${url}news/`);
    // Asked often, so that a page is being rendered when the edit has been read.
    await expectEditsFollowed(page, `${url}news/releases/v1.1.0/`, output, [10]);
  });
});

test("in Starlight, the pages take the site's layout and theme, and stay out of its search", async ({
  page,
}) => {
  host({
    'astro.config.mjs': `import starlight from '@astrojs/starlight';
import changebook from 'changebook';
export default { integrations: [starlight({ title: 'Kiln docs' }),
  changebook({ paths: ['CHANGELOG.md'], collection: 'news', layout: './src/layouts/Changelog.astro' })] };`,
    'src/content.config.ts': `import { docsLoader } from '@astrojs/starlight/loaders';
import { docsSchema } from '@astrojs/starlight/schema';
${COLLECTION.replace('{ news', '{ docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }), news')}`,
    'src/content/docs/index.md': '---\ntitle: Firing\n---\n\nSet the kiln in Fahrenheit.\n',
    'src/layouts/Changelog.astro': starlightLayout,
  });
  const titleStyle = () =>
    page.locator('.site-title').evaluate((title) => {
      const { font, color, textDecoration } = getComputedStyle(title);
      return { font, color, textDecoration };
    });
  await inBuiltSite('/', async (url) => {
    await page.goto(url);
    const ownStyle = await titleStyle();
    await expectWorkingPages(page, `${url}changelog/`);
    expect(await titleStyle()).toEqual(ownStyle);
    await expect(page.getByRole('heading', { level: 1 })).toHaveCount(1);

    const ink = () => page.locator('.changebook').evaluate((own) => getComputedStyle(own).color);
    const lightInk = await ink();
    await page.locator('starlight-theme-select select').first().selectOption('dark');
    expect(await ink()).not.toBe(lightInk);

    await page.keyboard.press('Control+k');
    await page.locator('dialog input').fill('Fahrenheit');
    await expect(page.locator('dialog .pagefind-ui__message')).toHaveText('1 result for Fahrenheit');
    await expect(page.locator('dialog .pagefind-ui__result-title').first()).toHaveText('Firing');
  });
  await inDevServer(async (url, output) => {
    await expectWorkingPages(page, `${url}changelog/`);
    await expectEditsFollowed(page, `${url}changelog/releases/v1.1.0/`, output);
  });
});
