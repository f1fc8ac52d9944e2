import { expect, test } from 'vitest';
import { searchReport } from '../../../src/core/search/report';
import { readState } from '../../../src/core/search/state';
import { bookOf, release } from '../pages/books';
import { indexed, note, q } from './site';

const { engine, answers, results } = await indexed({
  crane: bookOf(
    [
      release('v9.0.0', [note('12', 'Lift more.', { sigs: ['node'] })], { date: '2030-01-01' }),
      release('v1.0.0', [note('3', 'Lift a rope.')], { date: '2020-01-01' }),
    ],
    { title: 'Crane', repository: 'https://github.com/acme/crane' },
  ),
  winch: bookOf(
    [release('v1.0.0', [note('12', 'Pull a rope.'), note('4', 'See #12.')], { date: '2025-01-01' })],
    {
      title: 'Winch',
      repository: 'https://github.com/acme/winch',
      grouping: null,
    },
  ),
});

test('one search covers every project, and can be narrowed to some', async () => {
  expect((await results('q=rope')).exact.sort()).toEqual(['12', '3']);
  expect((await results('q=rope&project=crane')).exact).toEqual(['3']);
  expect((await results(q('rope project:Winch'))).exact).toEqual(['12']);
  expect((await results(q('rope -project:winch'))).exact).toEqual(['3']);
  const [group] = await answers.counts(readState('q=lift&project=winch'), { opened: {} });
  expect(group).toMatchObject({
    name: 'Project',
    options: [
      { label: 'Crane', count: 2 },
      { label: 'Winch', count: 0 },
    ],
  });
});

test('a card names its project, and links into it', async () => {
  const [card] = (await results('q=pull')).cards;
  expect(card).toContain('href="/winch/">Winch</a>');
  expect(card).toContain('href="/winch/releases/v1.0.0/#pr-12"');
});

test('the newest goes by date, since the versions of two projects do not compare', async () => {
  expect((await results('')).exact).toEqual(['12', '12', '4', '3']);
  expect((await results('q=rope&sort=oldest')).exact).toEqual(['3', '12']);
});

test("a PR's address means that project's PR", async () => {
  expect((await results(q('#12'))).count).toBe(3);
  for (const text of ['crane#12', 'https://github.com/acme/crane/pull/12'])
    expect((await results(q(text))).cards).toEqual([expect.stringContaining('Lift more.')]);
});

test('a version leads to each project that has it', async () => {
  expect((await results('q=1.0.0')).preface).toMatch(
    /\/crane\/releases\/v1\.0\.0\/.*\/winch\/releases\/v1\.0\.0\//,
  );
  expect((await results('q=1.0.0&project=winch')).preface).not.toContain('/crane/');
});

test('a report for scripts tells exact matches from close ones', async () => {
  expect(await searchReport(engine, readState('q=pull+rope'))).toMatchObject({
    count: 1,
    results: [
      { match: 'exact', project: 'winch', prs: ['12'], text: 'Pull a rope.', releases: ['v1.0.0'] },
      { match: 'close', project: 'crane', prs: ['3'], lacks: ['pull'] },
    ],
  });
  const {
    results: [first],
  } = await searchReport(engine, readState('q=lifting+ropes'));
  expect(first).toMatchObject({ match: 'close', prs: ['3'], has: ['lifting', 'ropes'], lacks: [] });
});

test('a report refuses a value that a filter does not have', async () => {
  await expect(searchReport(engine, readState(q('project:crne')))).rejects.toThrow(
    '"crne" is not a value of the Project filter. Did you mean project:crane?',
  );
});
