import { execFileSync, type ChildProcess } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { globSync } from 'tinyglobby';
import { changebook, cli, scratchFolder } from './support/command';

const FIRST =
  '## 1.0.1 - 2025-02-01\n\n- The door shuts. (#9)\n\n## 1.0.0 - 2025-01-15\n\n- The kiln cools down. (#7)\n- The timer rings. (#8)\n';
const SECOND = '## 1.1.0 - 2025-03-02\n\n- The timer rings. (#8)\n- Glazes dry. (#12)\n';

const contentsOf = (cwd: string) =>
  Object.fromEntries(
    globSync('**', { cwd, dot: true }).map((file) => [file, fs.readFileSync(path.join(cwd, file), 'latin1')]),
  );

test.describe.configure({ timeout: 300_000 });

test('a relative cache folder is taken from where the command is run', async () => {
  const folder = scratchFolder({ 'notes/CHANGELOG.md': FIRST });
  execFileSync(process.execPath, [cli, 'build', 'notes'], {
    cwd: folder,
    env: { ...process.env, CHANGEBOOK_CACHE: 'kept' },
  });
  // One for the file and one for the whole, which the loader found again.
  expect(fs.readdirSync(path.join(folder, 'kept'))).toHaveLength(2);
});

test('a rebuild equals a build from nothing', async () => {
  const folder = scratchFolder({ 'notes/CHANGELOG.md': FIRST });
  const page = (pr: number) => path.join(folder, `dist/pr/${pr}/index.html`);
  await changebook(['build', 'notes'], folder);
  fs.writeFileSync(page(9), 'damaged');
  fs.writeFileSync(path.join(folder, 'notes/v1.1.0.md'), SECOND);

  await Promise.all(['dist', 'fresh'].map((out) => changebook(['build', 'notes', '--out', out], folder)));
  expect(fs.readFileSync(page(8), 'utf8')).toContain('v1.1.0');
  expect(contentsOf(path.join(folder, 'dist'))).toEqual(contentsOf(path.join(folder, 'fresh')));
});

test('failed, killed and simultaneous builds leave a whole site', async () => {
  const folder = scratchFolder({ 'notes/CHANGELOG.md': FIRST });
  const build = (onOutput?: Parameters<typeof changebook>[2]) =>
    changebook(['build', 'notes'], folder, onOutput);
  await build();
  const good = contentsOf(path.join(folder, 'dist'));
  expect(Object.keys(good)).toContain('pr/7/index.html');

  const malformed = path.join(folder, 'notes/release-notes-1.0.0.json');
  fs.writeFileSync(malformed, '{ "7": ');
  expect(await build()).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^release-notes-1\.0\.0\.json:1: /m),
  });
  fs.rmSync(malformed);

  let running: ChildProcess | undefined;
  const isStaging = (name: string | null) => name?.endsWith('-new');
  const watcher = fs.watch(folder, (_event, name) => isStaging(name) && running?.kill('SIGKILL'));
  const killed = await build((_text, child) => (running = child));
  watcher.close();
  expect(fs.readdirSync(folder).filter(isStaging)).toHaveLength(1);
  expect(killed.status).toBeNull();
  expect(contentsOf(path.join(folder, 'dist'))).toEqual(good);

  expect(await Promise.all([build(), build()])).toMatchObject([{ status: 0 }, { status: 0 }]);
  expect(contentsOf(path.join(folder, 'dist'))).toEqual(good);
  expect(fs.readdirSync(folder).sort()).toEqual(['dist', 'notes']);
});
