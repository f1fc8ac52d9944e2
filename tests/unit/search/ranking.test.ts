import { expect, test } from 'vitest';
import { readState } from '../../../src/core/search/state';
import { bookWith, indexed, q } from './site';

const OLD_LIST =
  'Renamed furnace_heat, furnace_fuel and furnace_door. Renamed kiln_heat, kiln_fuel and kiln_door.';
const texts = ['The furnaces cool.', ...Array(210).fill('The furnace cools.'), 'The kiln cools.', OLD_LIST];
const { engine } = await indexed(bookWith(texts));
const found = async (q: string) => (await engine.find({ ...readState(''), q })).records;

test('a common word lists its newest notes first, and longer words last', async () => {
  const records = await found('furnace');
  expect(records.slice(0, 3)).toEqual([1, 2, 3]);
  expect(records.slice(-2)).toEqual([texts.length - 1, 0]);
});

test('a rare word leads with the shorter note', async () => {
  const { results } = await indexed(
    bookWith([`The kiln cools. ${OLD_LIST.replaceAll('kiln', 'oven')}`, 'The kiln cools.']),
  );
  expect((await results('q=kiln')).exact).toEqual(['2', '1']);
});

test.each([
  ['KilnGuard', 'KilnGuardPolicy'],
  ['--max-heat', '--max-heat-per-shelf'],
  ['kiln_heat', 'kiln_heat_total'],
])('%s comes before %s, however many notes have that', async (name, longer) => {
  const notes = [...Array(600).fill(`${longer} ${longer}`), `After a long while and much else, ${name}=on.`];
  const { results } = await indexed(bookWith(notes));
  expect((await results(q(name))).exact[0]).toBe('601');
});
