import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from 'vitest';
import { readSurroundings } from '../../../src/io/surroundings';
import { root, scratchFolder } from '../../e2e/support/command';

function around(input: string, { manifest, remotes }: { manifest?: unknown; remotes?: object } = {}) {
  const files = {
    [input]: '',
    ...(manifest !== undefined && { 'barge/package.json': JSON.stringify(manifest) }),
  };
  const folder = scratchFolder(files);
  const git = (...args: string[]) => execFileSync('git', args, { cwd: path.join(folder, 'barge') });
  if (remotes) git('init', '--quiet');
  for (const [name, url] of Object.entries(remotes ?? {})) git('remote', 'add', name, url);
  return readSurroundings(path.join(folder, input));
}

const manifest = { name: 'tugboat', repository: 'github:port/tug' };
const tugboat = { name: 'tugboat', repository: 'https://github.com/port/tug' };

test.each(['barge/CHANGELOG.md', 'barge/docs/release-notes/v1.2.0-rc1.md', 'barge/Tugboat-changes.md'])(
  'takes the package that %s belongs to',
  async (input) => expect(await around(input, { manifest })).toEqual(tugboat),
);

test.each([
  ['barge/vendor/ferry/CHANGELOG.md', 'ferry'],
  ['barge/ferry-CHANGELOG.md', 'ferry'],
  ['barge/Downloads/CHANGELOG.md', 'Project'],
])('does not give %s to the checkout that it merely lies in', async (input, name) => {
  const remotes = { origin: 'https://example.com/port/tug' };
  expect(await around(input, { manifest, remotes })).toEqual({ name, repository: null });
});

test.each([
  [{ origin: 'https://me:secret@example.com/port/tug.git?token=secret' }, 'https://example.com/port/tug'],
  [{ origin: 'https://secret@github.com/port/tug.git' }, 'https://github.com/port/tug'],
  [
    { origin: 'git@github.com:me/fork.git', upstream: 'git@gitlab.com:port/tug.git' },
    'https://gitlab.com/port/tug',
  ],
])('finds the page of the remote %j', async (remotes, repository) => {
  expect(await around('barge/CHANGELOG.md', { remotes })).toEqual({ name: 'tug', repository });
});

test.each([
  { remotes: { origin: 'backup/tug' } },
  { manifest: { name: '@port/monorepo', repository: { url: 'javascript:alert(1)' } } },
  { manifest: { name: 7, repository: null } },
  {},
])("falls back on the folder's name with %j", async (project) => {
  expect(await around('barge/docs/CHANGELOG.md', project)).toEqual({ name: 'barge', repository: null });
});

test("does not call what is put into Changebook's `content` folder Changebook", async () => {
  expect(await readSurroundings(path.join(root, 'content'))).toEqual({ name: 'Project', repository: null });
});
