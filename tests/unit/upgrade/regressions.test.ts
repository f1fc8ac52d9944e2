import { expect, test } from 'vitest';
import { planFromBook } from '../../../src/core/derive/upgrade/book-plan';
import { regressionsOf } from '../../../src/core/derive/upgrade/regressions';
import { bookOf, ids, note } from './fixture';

const fix = (name: string, text: string, more = {}) => note(name, { text, ...more });
const book = bookOf({
  'v1.1.0': [],
  'v1.2.0-rc.1': [fix('1', 'Fixed a 1.2 regression in firing.')],
  'v1.2.0': [],
  'v1.2.1': [
    fix('2', 'Fixed a v1.2 performance regression in cooling.'),
    fix('3', 'Added a regression test.'),
  ],
  'v1.2.2': [fix('4', 'Glazes stick again.', { kinds: ['regression'] }), 'plain'],
  'v1.2.3': [fix('5', 'Fixed a regression introduced in 1.1.7 and 1.2.2 that cracked pots.')],
  'v1.2.4': [],
  'v1.3.0': [
    fix('2', 'Fixed a v1.2 performance regression in cooling.'),
    fix('6', 'Fixed a regression since 1.1 in stacking.'),
    fix('7', 'Fixed a Go 1.1 regression.'),
  ],
  'v1.3.1': [fix('8', 'Fixed a 1.3.0 regression in drying.')],
});
const listed = (version: string) =>
  regressionsOf(book, version).regressions.map(
    ({ change, since, fixedIn }) => `${change} ${since} ${fixedIn}`,
  );

test('a release has the regressions that began by it and that a later patch fixes', () => {
  expect(listed('v1.2.0')).toEqual(['2 v1.2.0 v1.2.1', '4 null v1.2.2']);
  expect(listed('v1.2.2')).toEqual(['5 v1.2.2 v1.2.3']);
  expect([listed('v1.2.3'), listed('v1.2.0-rc.1'), listed('v1.1.0')].flat()).toEqual([]);
});

test('the patch to go to has none left, not even one that came on the way', () => {
  expect(['v1.2.0', 'v1.2.3'].map((version) => regressionsOf(book, version).fixesAll)).toEqual([
    'v1.2.3',
    null,
  ]);
});

test('one that only a later line fixes is kept apart', () => {
  expect(regressionsOf(book, 'v1.2.4').unconfirmed).toMatchObject([{ change: '6', fixedIn: 'v1.3.0' }]);
});

test("a plan has its target's regressions, and all that later patches fix", () => {
  const plan = planFromBook(book, '1.1.0', '1.2.1');
  expect(plan.known).toEqual(regressionsOf(book, 'v1.2.1'));
  expect(ids(plan.fixedLater)).toEqual(['4', '5', 'plain']);
});
