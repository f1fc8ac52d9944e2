import type { ServerResponse } from 'node:http';
import { describe, expect, test } from 'vitest';
import { filesIn, serve, syncer, type Answer } from './support';

const notes = (text: string) => ({ 7: { pr_number: 7, text } });
const json = (text: string) => JSON.stringify(notes(text));
const dropped = (response: ServerResponse) =>
  response.writeHead(200, { 'content-length': 100 }).write('{"7":', () => response.destroy());
const errorPage = (response: ServerResponse) => response.end('<h1>Please sign in</h1>');

async function krel(answers: Record<string, Answer[]>) {
  const { origin, requests } = await serve(answers);
  answers['/index.json'] ??= [{ 'v1.0.0': `${origin}/a.json`, 'v1.1.0-rc.1': 'gs://bucket/old/b.json' }];
  return { ...syncer({ krel: `${origin}/index.json` }), requests };
}

describe("krel's index", () => {
  test('is fetched through failures that pass, and again for edits', async () => {
    const { sync, files, warnings } = await krel({
      '/a.json': [503, 429, dropped, errorPage, notes('a'), notes('edited')],
      '/old/b.json': [notes('b')],
    });
    expect(await sync()).toBe('2 releases');
    expect(files()).toEqual({
      'release-notes-1.0.0.json': json('a'),
      'release-notes-1.1.0-rc.1.json': json('b'),
    });
    expect(warnings).toHaveLength(4);
    expect(warnings[0]).toMatch(/a\.json answered 503\. Trying again \(1 of 4\)\.$/);
    await sync();
    expect(files()['release-notes-1.0.0.json']).toBe(json('edited'));
  });

  test.each<[string, Answer]>([
    ['answered 500', 500],
    ['could not be fetched', dropped],
    ['did not send whole JSON', errorPage],
    ["is not krel's release notes", { error: 'quota' }],
    ['is over 16 MB', (response) => response.end(' '.repeat(16_000_001))],
  ])('changes nothing when a file %s', async (cause, answer) => {
    const { sync, project } = await krel({
      '/a.json': [notes('a'), notes('new')],
      '/old/b.json': [notes('b'), answer],
    });
    await sync();
    const before = filesIn(project);
    await expect(sync()).rejects.toThrow(cause);
    expect(filesIn(project)).toEqual(before);
  });

  test('keeps a release that has gone from the server or the index, or come back empty', async () => {
    const index = { 'v1.0.0': '/a.json', 'v1.0.1': '/b.json' };
    const { sync, files, warnings } = await krel({
      '/index.json': [{ ...index, 'v1.0.2': '/c.json' }, index, {}],
      '/a.json': [notes('a'), 404],
      '/b.json': [notes('b'), {}],
      '/c.json': [notes('c')],
    });
    await sync();
    await sync();
    await expect(sync()).rejects.toThrow('leads to no release notes');
    expect(Object.values(files())).toEqual(['a', 'b', 'c'].map(json));
    expect(warnings).toEqual([expect.stringContaining('a.json is in the index, but not on the server')]);
  });

  test('names no file but by a version, and reads no local one', async () => {
    const { sync, files, warnings } = await krel({
      '/index.json': [{ 'v1.0.0': '/a.json', 'v1.0.1-/../../x': '/a.json', 'v1.0.2': 'file:///notes.json' }],
      '/a.json': [notes('a')],
    });
    await sync();
    expect(Object.keys(files())).toEqual(['release-notes-1.0.0.json']);
    expect(warnings).toHaveLength(2);
  });
});

test('end-of-life dates are kept for the lines that have one', async () => {
  const releases = [
    { name: '2.2', eolFrom: null },
    { name: '2.1', eolFrom: '2025-01-31' },
    { name: 'nightly', eolFrom: '2020-01-01' },
  ];
  const { origin, requests } = await serve({
    '/barge': [{ result: { releases } }, { result: { releases: [] } }, 404],
  });
  const { sync, files } = syncer({ endOfLife: `${origin}/barge` });
  expect(await sync()).toBe('1 end-of-life date');
  await expect(sync()).rejects.toThrow("is not a product of endoflife.date's API");
  await expect(sync()).rejects.toThrow('answered 404. Check the address.');
  expect(requests).toHaveLength(3);
  expect(JSON.parse(files()['dates.json']!)).toEqual({ endOfLife: { '2.1': '2025-01-31' } });
});
