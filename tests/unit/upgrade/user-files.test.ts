import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findUserFiles } from '../../../src/io/user-files';

function folderWith(files: Record<string, string | Buffer>) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'changebook-uses-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  for (const [name, contents] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), contents);
  }
  return folder;
}

const namesIn = async (...paths: string[]) => (await findUserFiles(paths)).map(({ name }) => name);

test('names files from within their folder, and passes over documents and version control', async () => {
  const folder = folderWith({ 'b/c.yaml': '', '.env': '', 'README.md': '', '.git/config': '' });
  fs.symlinkSync(folder, path.join(folder, 'b/loop'));
  expect(await namesIn(folder)).toEqual(['.env', 'b/c.yaml']);
});

test('tells apart the files of two folders that share a name', async () => {
  const [one, other] = [folderWith({ a: '', b: '' }), folderWith({ a: '' })];
  expect(await namesIn(one, other)).toEqual([path.join(one, 'a'), 'b', path.join(other, 'a')]);
});

test('reads what PowerShell writes', async () => {
  const [file] = await findUserFiles([folderWith({ a: Buffer.from('\ufeffkind: Pot', 'utf16le') })]);
  expect(file!.read()).toBe('kind: Pot');
});

test('lists a broken link, so that it can be named', async () => {
  const folder = folderWith({ a: '' });
  fs.symlinkSync('nowhere', path.join(folder, 'b'));
  expect((await findUserFiles([folder]))[1]!.read).toThrow('ENOENT');
});

test('refuses a wrong path, an empty folder and too much', async () => {
  const folder = folderWith({});
  await expect(findUserFiles([path.join(folder, 'a')])).rejects.toThrow('there is no such file or folder');
  await expect(findUserFiles([folder])).rejects.toThrow('there is no file to check');
  fs.writeFileSync(path.join(folder, 'a'), '');
  fs.truncateSync(path.join(folder, 'a'), 64_000_001);
  await expect(findUserFiles([folder])).rejects.toThrow('more than 64 MB');
});
