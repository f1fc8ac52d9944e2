import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { changebook, root, scratchFolder, startServer } from './support/command';

const CLEAN = '# Changelog\n\n## 1.0.0 - 2025-01-15\n\n### Fixed\n\n- The kiln cools down. (#7)\n';

test('help and the version exit with 0, and a misuse with 2', async () => {
  expect(await changebook(['--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('upgrade'),
  });
  expect(await changebook(['--version'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
  });
  expect(await changebook(['biuld'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean build?'),
  });
  expect(await changebook(['serve', '--port', 'eighty'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('0 to 65535'),
  });
});

test('a reader that leaves early, as head does, is no failure', async () => {
  const folder = scratchFolder({ 'CHANGELOG.md': CLEAN });
  const result = await changebook(['build', 'CHANGELOG.md'], folder, (_, child) => child.stdout?.destroy());
  expect(result).toMatchObject({ status: 0, stderr: '' });
});

test('a missing path is named, with no stack trace', async () => {
  expect(await changebook(['build', 'nowhere'], scratchFolder())).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(
      /nowhere: no such file or folder. Give a changelog, or a folder of them.\n$/,
    ),
  });
});

test('a folder without releases is refused', async () => {
  const { status, stderr } = await changebook(
    ['check', '.'],
    scratchFolder({ 'README.md': '# Kiln\n\nHello.\n' }),
  );
  expect(status).toBe(1);
  expect(stderr).toContain('no release notes found');
});

test('check passes the sample strictly', async () => {
  expect(await changebook(['check', '--strict'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('0 errors, 0 warnings'),
  });
});

test('check fails on a warning only when strict', async () => {
  const folder = scratchFolder({ 'CHANGELOG.md': CLEAN, 'HISTORY.adoc': 'Old\n===\n' });
  expect(await changebook(['check', '.'], folder)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('HISTORY.adoc:1: warning'),
  });
  expect(await changebook(['check', '.', '--strict'], folder)).toMatchObject({ status: 1 });
});

test('check --json accounts for each file, and fails on an error', async () => {
  const folder = scratchFolder({ 'CHANGELOG.md': CLEAN, 'release-notes-1.0.0.json': '{\n  "7": nope\n}' });
  const { status, stdout } = await changebook(['check', '.', '--json'], folder);
  const { releases, files, diagnostics } = JSON.parse(stdout);
  expect(status).toBe(1);
  expect(releases).toEqual([{ version: 'v1.0.0', date: '2025-01-15', entries: 1 }]);
  expect(files).toContainEqual(expect.objectContaining({ file: 'CHANGELOG.md', notes: 1 }));
  expect(diagnostics).toContainEqual(
    expect.objectContaining({ level: 'error', file: 'release-notes-1.0.0.json', line: 2 }),
  );
});

test('a folder that Astro cannot run from is named, with the remedy', async () => {
  const copy = path.join(scratchFolder(), 'c#');
  for (const name of ['lib', 'presets', 'package.json'])
    fs.cpSync(path.join(root, name), path.join(copy, name), { recursive: true });
  fs.symlinkSync(path.join(root, 'node_modules'), path.join(copy, 'node_modules'));
  await expect(startServer(['serve'], { command: path.join(copy, 'lib/changebook.js') })).rejects.toThrow(
    /c#: Astro cannot run from a path with #, \? or % in it. Install Changebook in another folder/,
  );
});
