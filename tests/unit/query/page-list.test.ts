import { decode } from 'cborg';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { namesFound } from '../../../bench/search-exactness';
import { SearchEngine } from '../../../src/client/search/engine';
import { gradeOf, pageListOf } from '../../../src/core/query/page-list';
import { bookOf, entry, release } from '../pages/books';
import { indexed } from './site';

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

test('a note with no word in it does not shift the results after it', async () => {
  const notes = ['kilns', '…', '', 'glazing'].map((text, at) =>
    entry(String(at), { prs: [], authors: [], text, html: `<p>${text}</p>` }),
  );
  const { manifest, settings, source } = await indexed(bookOf([release('v1.0.0', notes)]));
  const engine = new SearchEngine(manifest, settings, source);
  expect(await namesFound(engine, 'glazing')).toEqual([`v1.0.0#${notes[3]!.anchor}`]);
  expect(await namesFound(engine, '')).toHaveLength(4);
});
