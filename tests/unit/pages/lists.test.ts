import { describe, expect, test } from 'vitest';
import { linesOf } from '../../../src/core/derive/lines';
import { ticksBetween, timeline } from '../../../src/site/charts/timeline';
import { byRecency } from '../../../src/site/models/home';
import { pagesOf } from '../../../src/site/models/paging';
import { activityOf, newestOf, sigsOf } from '../../../src/site/models/sigs';
import { bookOf, entry, release } from './books';

const node = (pr: string) => entry(pr, { sigs: ['node'] });

describe('SIGs', () => {
  const book = bookOf([
    release('v1.2.1', [node('1')]),
    release('v1.2.0', [node('1'), node('2'), entry('3')]),
    release('v1.2.0-rc.1', [node('2'), node('4')]),
    release('v1.1.0'),
    release('v1.0.5', [node('1')]),
    release('unversioned', [node('5')]),
  ]);
  const [sig, none] = sigsOf(book);

  test('a change is listed once in a line, under its first stable release', () => {
    const listed = sig!.lines.get('1.2')!.map(({ release, entry }) => `${entry.change} ${release.version}`);
    expect(listed).toEqual(['1 v1.2.0', '2 v1.2.0', '4 v1.2.0-rc.1']);
    expect(sig!.total).toBe(4);
    expect(newestOf(sig!, 9).map(({ entry }) => entry.change)).toEqual(['1', '2', '4', '5']);
    expect(newestOf(sig!, 2)).toHaveLength(2);
  });

  test('notes with no SIG or no release can be found', () => {
    expect(none).toMatchObject({ slug: 'none', total: 1 });
    expect([...sig!.lines.keys()]).toEqual(['1.2', '1.0', 'unversioned']);
  });

  test('a chart has the quiet lines too, and keeps to a window of a long history', () => {
    expect(activityOf(book, sig!).map(({ count }) => count)).toEqual([1, 0, 3]);
    const long = bookOf(
      Array.from({ length: 200 }, (_, index) => release(`v1.${199 - index}.0`, [node(String(index))])),
    );
    const lines = activityOf(long, sigsOf(long)[0]!).map(({ line }) => line);
    expect(lines).toHaveLength(40);
    expect(lines.at(-1)).toBe('1.199');
  });
});

test('a list is cut into pages, and an empty one still has a page', () => {
  expect(pagesOf([1, 2, 3], 2)).toEqual([
    { items: [1, 2], number: 1, count: 2, param: undefined },
    { items: [3], number: 2, count: 2, param: 'page/2' },
  ]);
  expect(pagesOf([], 2)).toHaveLength(1);
});

test("an old line's new patch is more recent than a newer line's old release", () => {
  const book = bookOf([
    release('v1.1.0', [], { date: '2030-02-01' }),
    release('v1.1.0-rc.1'),
    release('v1.0.1', [], { date: '2030-03-01' }),
  ]);
  expect(byRecency(book).map(({ version }) => version)).toEqual(['v1.0.1', 'v1.1.0', 'v1.1.0-rc.1']);
});

test('a timeline needs dates, and its ticks suit their span', () => {
  expect(timeline(linesOf(bookOf([release('v1.1.0'), release('v1.0.0')])), '2030-01-01')).toBeNull();
  const labels = (first: string, last: string) => ticksBetween(first, last).map(({ label }) => label);
  expect(labels('2029-11-10', '2030-02-03')).toEqual(['Dec', '2030', 'Feb']);
  expect(labels('2019-05-01', '2030-02-03')).toEqual(['2020', '2022', '2024', '2026', '2028', '2030']);
});
