import { expect, test } from 'vitest';
import { gunzipSync } from 'node:zlib';
import { readState } from '../../../src/core/search/state';
import { bookOf, entry, release } from '../pages/books';
import { bookWith, indexed, reader } from './site';

// Long notes, so that a file of records holds few. Only the last has a longer word than "glazing".
const notes = Array.from({ length: 240 }, (_, index) => {
  const text = `${index === 239 ? 'glazingBooth' : 'glazing'} ${'x'.repeat(5000)}`;
  return entry(String(51000 + index), { html: `<p>${text}</p>`, text });
});
const { source } = await indexed(bookOf([release('v1.0.0', notes)]));

async function watched(from = source) {
  const files: string[] = [];
  return { files, ...(await reader({ ...from, read: (file) => (files.push(file), from.read(file)) })) };
}

test.each([
  ['glazing', 'glazingb', '51239'],
  ['5121', '51213', '51213'],
])('after "%s", "%s" needs no more records', async (typed, next, pr) => {
  const { files, answers } = await watched();
  await answers.fetchAhead(readState(`q=${typed}`));
  files.length = 0;
  const results = await answers.results(readState(`q=${next}`));
  expect(results?.blocks).toEqual([expect.stringContaining(`data-prs="${pr}"`)]);
  expect(files.filter((file) => file.startsWith('records/'))).toEqual([]);
});

test('the next letter needs no table, even where a name runs on into another file of the lexicon', async () => {
  const names = Array.from({ length: 400 }, (_, index) => `kiln-a${(1296 + index).toString(36)}`);
  const own = await indexed(bookWith([`kiln ${names.join(' ')} kiln-zone`]));
  const { files, answers } = await watched(own.source);
  await answers.results(readState('q=kiln'));
  await answers.fetchAhead(readState('q=kiln'));
  files.length = 0;
  await answers.results(readState('q=kilnz'));
  expect(own.engine.tables.manifest.lexiconStarts.length).toBeGreaterThan(1);
  expect(files).toEqual([]);
});

const changing = (pattern: RegExp, change: (bytes: Uint8Array<ArrayBuffer>) => Uint8Array<ArrayBuffer>) =>
  reader({
    ...source,
    read: async (file) => (pattern.test(file) ? change(await source.read(file)) : source.read(file)),
  });

test.each([
  ['is missing', () => source.read('missing') as never],
  ['is a page of HTML', () => Buffer.from('<!doctype html>')],
  ['is cut short', (bytes: Uint8Array<ArrayBuffer>) => bytes.slice(0, -20)],
])('a file of Pagefind that %s is an error, never an empty answer', async (_, change) => {
  for (const pattern of [/\.pf_index$/, /\.pf_meta$/, /^wasm/])
    await expect((await changing(pattern, change)).results('q=glazing')).rejects.toThrow();
});

test('a host may have the browser unpack the files of Pagefind', async () => {
  const { results } = await changing(/\.(pf_\w+|pagefind)$/, (bytes) => gunzipSync(bytes));
  expect((await results('q=glazing')).count).toBe(240);
});

// Every tenth note has the word, so each is in a file of its own.
const spread = await indexed(
  bookWith(
    Array.from({ length: 200 }, (_, index) =>
      index % 10 ? `Other ${'x'.repeat(3000)}` : `The burner leaks ${index}.`,
    ),
  ),
);

test.each(['leaks', 'burner leak', 'why is my burner leaking'])(
  'the cards of "%s" come in one download',
  async (text) => {
    const files: string[] = [];
    const read = (file: string) => (files.push(file), spread.source.read(file));
    const { cards } = await (await reader({ ...spread.source, read })).results(`q=${text}`);
    expect(new Set(cards).size).toBe(20);
    expect(cards.every((card) => card.includes('<mark>leak'))).toBe(true);
    expect(files.filter((file) => /^(records|packs)\//.test(file))).toEqual([
      expect.stringMatching(/^packs/),
    ]);
  },
);

test('Pagefind still cuts its index into small chunks when it is asked to', async () => {
  // Pagefind's own size would take all of these tokens into one.
  const words = Array.from({ length: 6000 }, (_, index) => `w${index.toString(36)}`);
  const { engine } = await indexed(bookWith([words.join(' ')]));
  expect(engine.tables.manifest.pagefind.chunks.length).toBeGreaterThan(2);
});
