import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test, type Page } from '@playwright/test';
import { root, scratchFolder, startServer } from '../e2e/support/command';

const CHANGELOG = `# Changelog

## [1.1.0] - 2025-03-02

### Fixed

- The \`--kiln-temperature\` flag accepts Fahrenheit. (#42)

## [1.0.0] - 2025-01-15

### Added

- First firing. (#7)
`;

// What npm exports to its scripts would point a nested npm back at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(config_local_prefix|package)/.test(name)),
);
const run = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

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

function packedFile() {
  const folder = scratchFolder();
  run(root, 'npm', 'pack', '--pack-destination', folder);
  return path.join(folder, fs.readdirSync(folder)[0]!);
}

async function expectWorkingSite(page: Page, url: string) {
  await page.goto(`${url}releases/v1.1.0/`);
  await expect(page.locator('#pr-42')).toContainText('accepts Fahrenheit');
  // Tailwind leaves an installed package's utilities out unless it is told where they are.
  const utility = await page.evaluate(() => {
    const probe = document.body.appendChild(document.createElement('div'));
    probe.className = 'flex';
    return getComputedStyle(probe).display;
  });
  expect(utility).toBe('flex');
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
