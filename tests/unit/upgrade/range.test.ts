import { expect, test } from 'vitest';
import { historyOf } from '../../../src/core/derive/upgrade/known-releases';
import { readRange } from '../../../src/core/derive/upgrade/range';
import { bookOf } from './fixture';

const versions = ['v1.3.0', 'v1.3.4', 'v1.30.0-rc.1', 'v1.30.0', 'v1.30.4', 'v1.30.40', 'v2.0.0-beta.1'];
const history = historyOf(
  bookOf(Object.fromEntries(versions.map((version) => [version, []])), {
    released: { 'v1.30.41': '2030-01-01' },
  }),
);

test.each([
  ['v1.30.4', 'v1.30.4', 'exact'],
  [' V1.30.4 ', 'v1.30.4', 'exact'],
  ['Server Version: v1.30.4', 'v1.30.4', 'exact'],
  ['v1.30.4-eks-2d5f260', 'v1.30.4', 'vendor'],
  ['1.30.4+k3s1', 'v1.30.4', 'vendor'],
  ['1.30.4-gke.1348000', 'v1.30.4', 'vendor'],
  ['1.30.4-mirantis-1', 'v1.30.4', 'vendor'],
  ['1.30.4-1.1', 'v1.30.4', 'vendor'],
  ['1.30.0-rc1', 'v1.30.0-rc.1', 'exact'],
  ['v1.30.0-rc.1+rke2r1', 'v1.30.0-rc.1', 'vendor'],
  ['1.30.41', 'v1.30.41', 'exact'],
  ['1.30', 'v1.30.0', 'first'],
  ['1,30', 'v1.30.0', 'first'],
  ['1,30,4', 'v1.30.4', 'respelt'],
  ['k8s 1.30.4', 'v1.30.4', 'exact'],
  ['1.30-eks', 'v1.30.0', 'first'],
  ['1.30+', 'v1.30.0', 'first'],
  ['v1.3.x', 'v1.3.0', 'first'],
])('takes %j as %s', (asked, version, reading) => {
  expect(readRange(history, asked, '2.0').from).toMatchObject({ release: { version }, reading });
});

test.each([
  ['1.3', 'v1.3.4'],
  ['1.30', 'v1.30.40'],
  ['1', 'v1.30.40'],
  ['2.0', 'v2.0.0-beta.1'],
  ['latest', 'v1.30.40'],
  ['', 'v1.30.40'],
])('takes the target %j as the newest release with notes, %s', (asked, version) => {
  expect(readRange(history, '1.3.0', asked).to.release.version).toBe(version);
});

test.each(['1.30.40', '1.30.41'])(
  'from %s, past the last notes, the line leads to its newest patch',
  (from) => {
    for (const to of ['1.30', 'latest'])
      expect(readRange(history, from, to).to.release.version).toBe('v1.30.41');
  },
);

test('the latest release is never older than the start', () => {
  expect(readRange(history, '2.0.0-beta.1', '').to.release.version).toBe('v2.0.0-beta.1');
});

test.each([
  ['1.30.5', '"1.30.5" is not a known release. The newest known in 1.30 is v1.30.41.'],
  ['1.30.0-rc.2', '"1.30.0-rc.2" is not a known release.'],
  ['1.9', '"1.9" is not a known release. The notes run from v1.3.0 to v2.0.0-beta.1.'],
  ['1 30', '"1 30" is not a version number. Write one such as v1.30.41.'],
  ['1.3o', '"1.3o" is not a version number.'],
  ['1..30', '"1..30" is not a version number.'],
  ['constructor', '"constructor" is not a version number.'],
  ['1.30.4', 'v1.30.4 is newer than v1.3.4, so this is a downgrade.'],
])('refuses %j plainly', (from, message) => {
  expect(() => readRange(history, from, '1.3.4')).toThrow(message);
});

test('a project whose releases have two numbers is taken at its word', () => {
  const short = historyOf(bookOf({ 'v3.1': [], 'v3.1.1': [], 'v3.2': [], 'v3.2.1': [] }));
  const { from, to } = readRange(short, '3.1.0', '3.2');
  expect([from.release.version, to.release.version]).toEqual(['v3.1', 'v3.2']);
});
