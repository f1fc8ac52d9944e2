import { expect, test } from 'vitest';
import { Answers } from '../../../src/client/search/answers';
import { readState } from '../../../src/core/query/state';
import { bookOf, entry, release } from '../pages/books';
import { indexed } from './site';

// Long notes, so that a file of records holds few. Only the last has a longer word than "glazing".
const notes = Array.from({ length: 240 }, (_, index) => {
  const text = `${index === 239 ? 'glazingBooth' : 'glazing'} ${'x'.repeat(5000)}`;
  return entry(String(51000 + index), { html: `<p>${text}</p>`, text });
});
const { settings, source } = await indexed(bookOf([release('v1.0.0', notes)]));

function watched() {
  const files: string[] = [];
  const fetch = (file: string) => (files.push(file), source.fetch(file));
  return { files, answers: new Answers(settings, { ...source, fetch }) };
}

test.each([
  ['glazing', 'glazingb', '51239'],
  ['5121', '51213', '51213'],
])('after "%s", "%s" needs no more records', async (typed, next, pr) => {
  const { files, answers } = watched();
  await answers.fetchAhead(readState(`q=${typed}`));
  files.length = 0;
  const results = await answers.results(readState(`q=${next}`));
  expect(results?.cards).toEqual([expect.stringContaining(`data-prs="${pr}"`)]);
  expect(files.filter((file) => file.startsWith('records/'))).toEqual([]);
});
