import { decode } from 'cborg';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gradeOf, pageListOf } from '../../../src/core/query/page-list';

test('the page list names each record by its number, and keeps its rough length', () => {
  const lengths = fc.array(fc.integer({ min: 1, max: 50_000 }), { maxLength: 1200, size: 'max' });
  fc.assert(
    fc.property(lengths, (given) => {
      const [, pages, ...rest] = decode(pageListOf(Uint8Array.from(given, gradeOf)));
      expect(rest).toEqual([[], [], [], []]);
      expect(pages.map(([name]: string[]) => name)).toEqual(given.map((_, record) => String(record)));
      const misses = given.filter((length, record) => Math.abs(pages[record][1] - length) > length / 3);
      expect(misses).toEqual([]);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('a huge book and a huge record fit', () => {
  const [, pages] = decode(pageListOf(new Uint8Array(100_001).fill(gradeOf(1e6))));
  expect(pages.at(-1)).toEqual(['100000', 65_535, '']);
});
