import { expect, test } from 'vitest';
import { planFromBook } from '../../../src/core/derive/upgrade/book-plan';
import { isComparable } from '../../../src/core/version';
import { bookOf, build, file, note, release } from './files';

const listed = (versions: string) =>
  bookOf(...versions.split(' ').map((version, at) => release(version, [note(at + 1, `Mends ${version}.`)])));
const versionsOf = (book: ReturnType<typeof bookOf>) =>
  book.releases.map(({ version, prerelease }) => version + (prerelease ? '?' : '')).join(' ');

test.each([
  ['v1.1.0 v1.0.2-b v1.0.2-a v1.0.2 v1.0.1', 'v1.1.0 v1.0.2b v1.0.2a v1.0.2 v1.0.1'],
  ['v1.0.1 v1.0.2 v1.0.2-a v1.1.0-a', 'v1.1.0a v1.0.2a v1.0.2 v1.0.1'],
  ['v1.0.2-za v1.0.2-z v1.0.2-c', 'v1.0.2za v1.0.2z v1.0.2c'],
  ['v3.4 v3.3.0-a v3.3', 'v3.4 v3.3.0a v3.3'],
  ['v1.1.3 v1.1.2-10 v1.1.2-5 v1.1.2 v1.1.2-rc1', 'v1.1.3 v1.1.2.10 v1.1.2.5 v1.1.2 v1.1.2-rc1?'],
  ['v1.1.0 v1.1.0-b v1.1.0-a v1.0.0', 'v1.1.0 v1.1.0-b? v1.1.0-a? v1.0.0'],
  ['v2.0.0 v2.0.0-2 v2.0.0-1 v1.0.0-a v1.0.0', 'v2.0.0 v2.0.0-2? v2.0.0-1? v1.0.0a v1.0.0'],
  ['v2.0.0 v2.0.0-1 v1.0.0-2 v1.0.0-1 v1.0.0', 'v2.0.0 v2.0.0-1? v1.0.0.2 v1.0.0.1 v1.0.0'],
  ['v1.1.1-b v1.1.1-a v1.1.1', 'v1.1.1b v1.1.1a v1.1.1'],
  ['v1.0.0-1 v1.0.0-2 v1.0.0', 'v1.0.0 v1.0.0-2? v1.0.0-1?'],
  ['v1.1.0-p2 v1.1.0 v1.0.0-hotfix v1.0.0', 'v1.1.0.2 v1.1.0 v1.0.0.1 v1.0.0'],
  ['v1.0.0-p1 v1.0.0-fix v1.0.0 v0.9.0', 'v1.0.0 v1.0.0-p1? v1.0.0-fix? v0.9.0'],
  ['v2.0.0-b v1.0.0', 'v2.0.0-b? v1.0.0'],
])('a file that lists %s has the releases %s', (written, read) => {
  expect(versionsOf(listed(written))).toBe(read);
});

test('dates tell across files, and follow the new name', () => {
  const released = { 'v1.0.2': '2030-01-05', 'v1.0.2-a': '2030-02-05' };
  const { book } = build([
    file('a.md', [release('v1.0.2-a', [note(2, 'Mends the door.')], { since: 'v1.0.2' })]),
    file('b.md', [release('v1.0.2', [note(1, 'Adds a door.')])]),
    file('dates', [], { dates: { released, endOfLife: {} } }),
  ]);
  expect(book.releases[0]).toMatchObject({ version: 'v1.0.2a', date: '2030-02-05' });
  expect(Object.keys(book.project.released)).toEqual(['v1.0.2', 'v1.0.2a']);
});

test.each([
  ['v1.0.2-b v1.0.2-a v1.0.2 v1.0.1', '1.0.2a'],
  ['v3.3.0-b v3.3.0-a v3.3 v3.2', '3.3a'],
  ['v1.1.2-5 v1.1.2-4 v1.1.2 v1.1.1', '1.1.2-4'],
])('among %s, an upgrade from %s gains the next revision alone', (written, from) => {
  expect(planFromBook(listed(written), from, 'latest').gained).toMatchObject([{ change: { id: '1' } }]);
});

test('a lettered release can bound a range of a search', () => {
  expect(['1.0.2a', '1.0.2-a', 'door'].map(isComparable)).toEqual([true, true, false]);
});
