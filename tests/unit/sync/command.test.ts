import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { sync } from '../../../src/cli/sync';
import { resolveInputs } from '../../../src/io/inputs';
import { readBook } from '../../../src/io/read-book';
import { scratchFolder } from '../../e2e/support/command';
import { repository, serve } from './support';

const CHANGELOG = '# Changelog\n\n## 1.0.0\n\n- Moored the barge.\n';
const endOfLife = { result: { releases: [{ name: '1.0', eolFrom: '2025-01-31' }] } };

beforeEach(() => {
  vi.stubEnv('CHANGEBOOK_CACHE', scratchFolder());
  vi.spyOn(console, 'log').mockReturnValue();
  vi.spyOn(console, 'error').mockReturnValue();
});

function project(sources: object[]) {
  const folder = scratchFolder({ 'changebook.yaml': JSON.stringify({ sources }), 'CHANGELOG.md': CHANGELOG });
  return { folder, options: { config: path.join(folder, 'changebook.yaml') } };
}

test('what is synced is what a build reads, dated, named as in its repository, and ignored by git', async () => {
  const remote = repository({ 'CHANGELOG.md': CHANGELOG, 'README.md': '# Barge' });
  remote.git(['tag', 'v1.0.0']);
  const { origin } = await serve({ '/barge': [endOfLife] });
  const { folder, options } = project([{ git: remote.folder }, { endOfLife: `${origin}/barge` }]);
  await sync(options);

  const { book } = await readBook(await resolveInputs([], options));
  expect(book.releases).toMatchObject([
    { version: 'v1.0.0', date: '2024-03-02', source: { file: 'barge/CHANGELOG.md' } },
  ]);
  expect(book.project).toMatchObject({ title: 'Barge', endOfLife: { '1.0': '2025-01-31' } });
  expect(book.project.syncedOn).toMatch(/^\d{4}-\d\d-\d\d$/);

  execFileSync('git', ['init', '--quiet'], { cwd: folder });
  expect(String(execFileSync('git', ['status', '--porcelain'], { cwd: folder }))).not.toContain(
    '.changebook',
  );
});

test('a failing source fails the command but not the others, whose dates join a local changelog', async () => {
  const { origin } = await serve({ '/barge': [endOfLife] });
  const { folder, options } = project([{ krel: `${origin}/gone.json` }, { endOfLife: `${origin}/barge` }]);
  await expect(sync(options)).rejects.toThrow('1 of 2 sources failed.');
  await expect(resolveInputs([], options)).rejects.toThrow('gone.json is not downloaded yet');
  const { book } = await readBook(await resolveInputs([path.join(folder, 'CHANGELOG.md')]));
  expect(book.project.endOfLife).toEqual({ '1.0': '2025-01-31' });
});

test('with no sources, the command says where they go', async () => {
  await expect(sync(project([]).options)).rejects.toThrow(
    /^Nothing to sync\. List "sources" in .*changebook\.yaml/,
  );
});
