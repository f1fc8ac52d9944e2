import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test, type Page } from '@playwright/test';
import { root, scratchFolder, startServer } from '../e2e/support/command';
import { CHANGELOG, packedFile, run } from './support';

/** The checkout as a repository of its own, uncommitted work included. */
function snapshotRepository() {
  const files = run(root, 'git', 'ls-files', '--cached', '--others', '--exclude-standard', '-z').split('\0');
  const present = files.filter((file) => file && fs.existsSync(path.join(root, file)));
  const folder = scratchFolder(
    Object.fromEntries(present.map((file) => [file, fs.readFileSync(path.join(root, file))])),
  );
  run(folder, 'git', 'init', '-q');
  run(folder, 'git', 'add', '.');
  run(
    folder,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '-qm',
    'Snapshot',
  );
  return `git+${pathToFileURL(folder).href}`;
}

async function expectWorkingSite(page: Page, url: string) {
  await page.goto(`${url}releases/v1.1.0/`);
  await expect(page.locator('#pr-42')).toContainText('accepts Fahrenheit');
  await expect(page.locator('.masthead')).toHaveCSS('display', 'flex');
  await page.goto(`${url}search/?q=kiln-temperature`);
  await expect(page.locator('[data-results] article')).toHaveAttribute('data-prs', '42');
}

for (const [name, source] of [
  ['the packed package', packedFile],
  ['a git URL', snapshotRepository],
] as const) {
  test(`installed from ${name}, it builds a styled, searchable site under /notes/`, async ({ page }) => {
    const cwd = scratchFolder({ 'CHANGELOG.md': CHANGELOG, 'package.json': '{ "name": "kiln" }' });
    run(cwd, 'npm', 'install', source());
    const astro = JSON.parse(fs.readFileSync(path.join(cwd, 'node_modules/astro/package.json'), 'utf8'));
    expect(astro.version).toMatch(new RegExp(`^${process.env.EXPECTED_ASTRO ?? '[57]'}\\.`));

    expect(run(cwd, 'npx', 'changebook', 'build', 'CHANGELOG.md', '--base', '/notes/')).toContain(
      '2 releases',
    );
    expect(fs.readFileSync(path.join(cwd, 'dist/pr/42/index.html'), 'utf8')).toContain(
      'href="/notes/releases/v1.1.0/',
    );

    const command = path.join(cwd, 'node_modules/changebook/lib/changebook.js');
    for (const mode of ['serve', 'dev']) {
      const server = await startServer([mode, 'CHANGELOG.md', '--base', '/notes/'], { cwd, command });
      try {
        await expectWorkingSite(page, server.url);
      } finally {
        server.stop();
      }
    }
  });
}
