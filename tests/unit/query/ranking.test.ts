import { expect, test } from 'vitest';
import { SearchEngine } from '../../../src/client/search/engine';
import { readState } from '../../../src/core/query/state';
import { bookOf, entry, release } from '../pages/books';
import { indexed } from './site';

const OLD_LIST =
  'Renamed furnace_heat, furnace_fuel and furnace_door. Renamed kiln_heat, kiln_fuel and kiln_door.';
const texts = ['The furnaces cool.', ...Array(210).fill('The furnace cools.'), 'The kiln cools.', OLD_LIST];
const notes = texts.map((text, index) => entry(String(51000 + index), { html: `<p>${text}</p>`, text }));
const { manifest, settings, source } = await indexed(bookOf([release('v1.0.0', notes)]));
const engine = new SearchEngine(manifest, settings, source);
const found = async (q: string) => (await engine.find({ ...readState(''), q })).records;

test('a common word lists its newest notes first, and longer words last', async () => {
  const records = await found('furnace');
  expect(records.slice(0, 3)).toEqual([1, 2, 3]);
  expect(records.slice(-2)).toEqual([texts.length - 1, 0]);
});

test('a rare word leads with the note that says most of it', async () => {
  expect(await found('kiln')).toEqual([texts.length - 1, texts.length - 2]);
});
