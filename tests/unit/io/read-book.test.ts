import fs from 'node:fs';
import path from 'node:path';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { MAX_FILE_BYTES } from '../../../src/core/limits';
import { findInputFiles } from '../../../src/io/input-files';
import { readBook } from '../../../src/io/reading/read-book';
import { scratchFolder } from '../../e2e/support/command';

const NOTES = '## 1.0.0\n\n- Crème glaze no longer cracks. (#7)\n';
const read = (...paths: string[]) => readBook(paths);
const textsIn = async (folder: string) =>
  (await read(folder)).releases.flatMap((release) => release.entries.map((entry) => entry.text));
const namesIn = (...paths: string[]) => findInputFiles(paths).files.map((file) => file.name);

let cache: string;
beforeEach(() => void vi.stubEnv('CHANGEBOOK_CACHE', (cache = scratchFolder())));

describe('finding files', () => {
  it('passes over hidden folders, packages and built sites', () => {
    const names = [
      'CHANGES',
      'old/Notes.MD',
      'logo.png',
      '.git/a.md',
      'node_modules/a/CHANGELOG.md',
      'dist/.changebook-site',
      'dist/a.md',
    ];
    expect(namesIn(scratchFolder(Object.fromEntries(names.map((name) => [name, '']))))).toEqual([
      'CHANGES',
      'old/Notes.MD',
    ]);
  });

  it('reads a file once, and tells files of one name apart', () => {
    const folder = scratchFolder({ 'a/CHANGELOG.md': '', 'b/CHANGELOG.md': '' });
    const paths = ['a/CHANGELOG.md', 'b/CHANGELOG.md', 'a'].map((name) => path.join(folder, name));
    expect(namesIn(...paths)).toEqual(['a/CHANGELOG.md', 'b/CHANGELOG.md']);
  });

  it('names a file by as much of its path as tells it apart', () => {
    const names = ['a/docs/CHANGELOG.md', 'b/docs/CHANGELOG.md'];
    const folder = scratchFolder(Object.fromEntries(names.map((name) => [name, ''])));
    expect(namesIn(...names.map((name) => path.join(folder, name)))).toEqual(names);
  });

  it('reads changelogs with no extension, and no script or archive', () => {
    const names = ['CHANGELOG-1.2', 'CHANGELOG-old', 'RELEASE_NOTES', 'changelog-gen.sh', 'release'];
    const folder = scratchFolder(Object.fromEntries(names.map((name) => [name, ''])));
    expect(namesIn(folder)).toEqual(names.slice(0, 3));
  });

  it('takes a link that leads to itself for a broken one', () => {
    const folder = scratchFolder();
    for (const name of ['loop.md', 'loop.png']) fs.symlinkSync(name, path.join(folder, name));
    expect(findInputFiles([folder]).diagnostics).toMatchObject([{ level: 'warning', file: 'loop.md' }]);
  });

  it('reports a link that leads out of the folder, and does not read it', () => {
    const folder = scratchFolder();
    fs.symlinkSync(
      path.join(scratchFolder({ 'private.md': NOTES }), 'private.md'),
      path.join(folder, 'v1.md'),
    );
    expect(findInputFiles([folder])).toMatchObject({
      files: [],
      diagnostics: [{ level: 'warning', file: 'v1.md' }],
    });
  });

  it('refuses a file past the size limit without reading it', () => {
    const folder = scratchFolder({ 'huge.md': '' });
    fs.truncateSync(path.join(folder, 'huge.md'), MAX_FILE_BYTES + 1);
    expect(findInputFiles([folder])).toMatchObject({
      files: [],
      diagnostics: [{ level: 'error', file: 'huge.md', line: 1 }],
    });
  });
});

describe('reading', () => {
  it.each(['utf8', 'utf16le'] as const)('decodes %s with a byte order mark', async (encoding) => {
    const folder = scratchFolder({ 'CHANGELOG.md': Buffer.from(`\uFEFF${NOTES}`, encoding) });
    expect(await textsIn(folder)).toEqual(['Crème glaze no longer cracks.']);
  });

  it('sees an edit, whatever is cached', async () => {
    const folder = scratchFolder({ 'CHANGELOG.md': NOTES });
    await read(folder);
    fs.writeFileSync(path.join(folder, 'CHANGELOG.md'), NOTES.replace('cracks', 'crazes'));
    expect(await textsIn(folder)).toEqual(['Crème glaze no longer crazes.']);
  });

  it('rebuilds a damaged cache, even one that is still valid JSON', async () => {
    const folder = scratchFolder({ 'CHANGELOG.md': NOTES });
    const first = await read(folder);
    const files = fs.readdirSync(cache).map((name) => path.join(cache, name));
    expect(files).not.toEqual([]);
    for (const file of files)
      fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replaceAll('cracks', 'quacks'));
    expect(await read(folder)).toEqual(first);
  });

  it('works when the cache cannot be written', async () => {
    const folder = scratchFolder({ 'CHANGELOG.md': NOTES });
    vi.stubEnv('CHANGEBOOK_CACHE', path.join(folder, 'CHANGELOG.md/cache'));
    expect(await textsIn(folder)).toHaveLength(1);
  });
});

it('takes the day from SOURCE_DATE_EPOCH, and refuses one that is not in seconds', async () => {
  const folder = scratchFolder({ 'CHANGELOG.md': NOTES });
  vi.stubEnv('SOURCE_DATE_EPOCH', '0');
  expect((await read(folder)).project.today).toBe('1970-01-01');
  vi.stubEnv('SOURCE_DATE_EPOCH', '1700000000000');
  await expect(read(folder)).rejects.toThrow('Set it to the seconds since 1970');
  vi.unstubAllEnvs();
});
