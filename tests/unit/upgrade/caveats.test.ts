import { expect, test } from 'vitest';
import { planFromBook } from '../../../src/core/derive/upgrade/book-plan';
import { bookOf, ids, note } from './fixture';

test('a patch that the changelog passes over is a gap', () => {
  const book = bookOf({ 'v1.1.0': [], 'v1.1.2': [], 'v1.1.6': [], 'v1.1.7': [] });
  const gaps = (from: string, to: string) => planFromBook(book, from, to).notices.map(({ text }) => text);
  expect(gaps('1.1.0', '1.1.7')).toEqual([
    expect.stringContaining('nothing for v1.1.1 and v1.1.3 to v1.1.5.'),
  ]);
  expect(gaps('1.1.6', '1.1.7')).toEqual([]);
});

test.each([
  ['There are no urgent upgrade notes for the v1.2 release.', 0],
  ['None.', 0],
  ['No known issues', 0],
  ['There are no packages for this release. Do not use it.', 1],
  ['No node older than 1.1 can join.', 1],
])('%j makes %i warnings', (text, count) => {
  const prose = [
    { anchor: 'a', title: '', role: 'warning' as const, text, html: '', source: { file: '', line: 1 } },
  ];
  expect(planFromBook(bookOf({ 'v1.1.0': [], 'v1.2.0': { prose } }), '1.1', '1.2').cautions).toHaveLength(
    count,
  );
});

test('a change that is reverted is neither gained nor lost, and says where', () => {
  const undone = note('1', { actionRequired: true, revertedIn: ['v1.1.3'] });
  const book = bookOf({
    'v1.1.0': [],
    'v1.1.1': [undone],
    'v1.1.2': [],
    'v1.1.3': ['2'],
    'v1.2.0': { since: 'v1.1.0' },
  });
  expect(planFromBook(book, '1.1.0', '1.1.2').gained).toMatchObject([{ revertedIn: 'v1.1.3' }]);
  const past = planFromBook(book, '1.1.0', '1.1.3');
  expect([ids(past.gained), past.reverted]).toMatchObject([
    ['2'],
    [{ release: 'v1.1.1', revertedIn: 'v1.1.3' }],
  ]);
  expect(ids(planFromBook(book, '1.1.3', '1.2.0').unconfirmed)).toEqual(['2']);
});

test('a note that says only "NONE" stays out', () => {
  const book = bookOf({ 'v1.1.0': [], 'v1.2.0': [note('1', { text: 'NONE' }), '2'] });
  expect(ids(planFromBook(book, '1.1', '1.2').gained)).toEqual(['2']);
});

test('a component that one end does not tell of is unknown there, not unchanged', () => {
  const withVersions = (versions: Record<string, string | null>) => ({
    components: Object.entries(versions).map(([name, version]) => ({
      name,
      version,
      stated: null,
      previous: null,
      changed: false,
    })),
  });
  const book = bookOf({
    'v1.1.0': withVersions({ Go: '1.1', etcd: '3.1', pause: '9' }),
    'v1.2.0': withVersions({ Go: '1.2', etcd: null, pause: '9' }),
  });
  expect(planFromBook(book, '1.1', '1.2').components).toEqual([
    { name: 'Go', from: '1.1', to: '1.2' },
    { name: 'etcd', from: '3.1', to: null },
  ]);
});
