import { expect, test } from 'vitest';
import { Answers } from '../../../src/client/search/answers';
import { readState } from '../../../src/core/query/state';
import { packsOf } from '../../../src/io/search/packs';
import { bookOf, entry, release } from '../pages/books';
import { indexed } from './site';

// About ten notes fill a file of records, so every tenth note is in a file of its own.
const WORDS = ['crackle', 'crackled', 'crackle', 'hotCrackle', 'crackle'];
const wordOf = (index: number) =>
  index === 5 ? 'cr-ackle' : index % 10 === 0 ? WORDS[(index / 10) % WORDS.length] : 'smooth';
const notes = Array.from({ length: 180 }, (_, index) => {
  const text = `${wordOf(index)} glaze ${'0'.repeat(2300)}`;
  return entry(String(51000 + index), { html: `<p>${text}</p>`, text });
});
const { settings, source } = await indexed(bookOf([release('v1.0.0', notes)]));

function watched(isBroken?: (file: string) => boolean) {
  const folders: string[] = [];
  async function fetch(file: string) {
    if (/^(records|packs)\//.test(file)) folders.push(file.replace(/\/.*/, ''));
    return isBroken?.(file) ? new Response(null, { status: 503 }) : source.fetch(file);
  }
  return { folders, answers: new Answers(settings, { ...source, fetch }) };
}

const prsOf = (cards: string[] = []) => cards.map((card) => /data-prs="(\d+)"/.exec(card)?.[1]).sort();
const everyTenth = Array.from({ length: 18 }, (_, index) => String(51000 + 10 * index));

test('results that lie in many files come in one download', async () => {
  const { folders, answers } = watched();
  const results = await answers.results(readState('q=glaze+crackle'));
  expect(prsOf(results?.cards)).toEqual([...everyTenth, '51005'].sort());
  // The spelling with a dash is another word, so its record is not in the pack.
  expect(folders).toEqual(['packs', 'records']);
});

test('so do those of a phrase', async () => {
  const { folders, answers } = watched();
  expect((await answers.results(readState('q="crackle+glaze"')))?.count).toBeGreaterThan(6);
  expect(folders).toEqual(['packs']);
});

test('a few results come from their own files', async () => {
  const { folders, answers } = watched();
  const results = await answers.results(readState('q=crackle+51020'));
  expect(prsOf(results?.cards)).toEqual(['51020']);
  expect(folders).toEqual(['records']);
});

test('a pack that fails to download is an error, and is asked for again', async () => {
  let isDown = true;
  const { answers } = watched((file) => isDown && file.startsWith('packs/'));
  await expect(answers.results(readState('q=crackle'))).rejects.toThrow('answered 503');
  isDown = false;
  expect((await answers.results(readState('q=crackle')))?.count).toBe(19);
});

test('packs copy the records a bounded number of times, however many words each has', async () => {
  const letter = (index: number) => String.fromCharCode(97 + (index % 26));
  const words = Array.from({ length: 600 }, (_, index) => `w${letter(index)}${letter(index / 26)}`);
  const ids = Array.from({ length: 20 }, (_, id) => id);
  const { byWord } = await packsOf(
    ids.map(() => words.join(' ')),
    ids.map(() => JSON.stringify(words)),
    ids,
  );
  expect(byWord.size).toBe(11);
});
