import type { ServerResponse } from 'node:http';
import net from 'node:net';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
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
    ['is empty', (response) => response.end()],
    ['holds no note with any text', notes(' ')],
    ['holds no note with any text', {}],
  ])('keeps the copy of a file that now %s, and takes the others', async (cause, answer) => {
    const { sync, files, failures, record } = await krel({
      '/a.json': [notes('a'), notes('new')],
      '/old/b.json': [notes('b'), answer],
    });
    await sync();
    await sync();
    expect(Object.values(files())).toEqual(['new', 'b'].map(json));
    expect(failures).toEqual([expect.stringMatching(new RegExp(`${cause}.*The earlier copy is kept`))]);
    expect(record()?.lacking).toEqual([]);
  });

  test('on a first sync, passes over an empty file and notes one that failed', async () => {
    const { sync, failures, warnings, record } = await krel({
      '/index.json': [{ 'v1.0.0': '/a.json', 'v1.0.1': '/b.json', 'v1.0.2': '/c.json' }],
      '/a.json': [notes('a')],
      '/b.json': [(response) => response.end()],
      '/c.json': [400],
    });
    expect(await sync()).toBe('1 release');
    expect([warnings, failures]).toEqual([
      [expect.stringContaining('b.json is empty')],
      [expect.stringContaining('c.json answered 400')],
    ]);
    expect(record()?.lacking).toEqual(["krel's notes of 1 release"]);
  });

  test('gives up on a server that fails for every file', async () => {
    const index = Object.fromEntries(
      Array.from({ length: 100 }, (_, patch) => [`v1.0.${patch}`, '/down.json']),
    );
    const { sync, requests } = await krel({ '/index.json': [index], '/down.json': [400] });
    await expect(sync()).rejects.toThrow('leads to no release notes');
    expect(requests.length).toBeLessThan(20);
  });

  test('keeps a release that has gone from the server or the index', async () => {
    const index = { 'v1.0.0': '/a.json', 'v1.0.1': '/b.json' };
    const { sync, files, warnings } = await krel({
      '/index.json': [{ ...index, 'v1.0.2': '/c.json' }, index, {}],
      '/a.json': [notes('a'), 404],
      '/b.json': [notes('b')],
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
    '/barge': [releases, [], [{ name: '2.1' }], releases.slice(0, 1)]
      .map((some): Answer => ({ result: { releases: some } }))
      .concat(404),
  });
  const { sync, files } = syncer({ endOfLife: `${origin}/barge` });
  expect(await sync()).toBe('1 end-of-life date');
  await expect(sync()).rejects.toThrow("is not a product of endoflife.date's API");
  await expect(sync()).rejects.toThrow('gives no end-of-life date');
  await expect(sync()).rejects.toThrow('gives no end-of-life date');
  await expect(sync()).rejects.toThrow('answered 404. Check the address.');
  expect(requests).toHaveLength(5);
  expect(JSON.parse(files()['dates.json']!)).toEqual({ endOfLife: { '2.1': '2025-01-31' } });
});

const product = { result: { releases: [{ name: '2.1', eolFrom: '2025-01-31' }] } };

test("a token in an address's query is sent, and neither printed nor stored", async () => {
  const { origin } = await serve({ '/barge?token=hush': [503, product, 403] });
  const { sync, warnings, project } = syncer({ endOfLife: `${origin}/barge?token=hush` });
  await sync();
  await expect(sync()).rejects.toThrow(`${origin}/barge?… answered 403.`);
  expect(warnings).toHaveLength(1);
  expect(JSON.stringify([warnings, filesIn(project)])).not.toContain('hush');
});

describe('a proxy', () => {
  /** It notes each tunnel that it is asked for, and opens only the one to `allowed`. */
  async function proxy(variable: string, allowed?: string) {
    const { origin, server } = await serve({});
    const tunnels: string[] = [];
    server.on('connect', ({ url = '' }, client) => {
      tunnels.push(url);
      if (url !== allowed) return void client.end('HTTP/1.1 403 Forbidden\r\n\r\n');
      const upstream = net.connect(Number(url.split(':')[1]), '127.0.0.1');
      client.write('HTTP/1.1 200 OK\r\n\r\n');
      client.pipe(upstream).pipe(client);
      onTestFinished(() => void [client, upstream].map((socket) => socket.destroy()));
    });
    for (const name of ['http_proxy', 'https_proxy', 'no_proxy', 'NO_PROXY']) vi.stubEnv(name, undefined);
    vi.stubEnv(variable, origin);
    onTestFinished(() => void vi.unstubAllEnvs());
    return tunnels;
  }

  test('in HTTP_PROXY carries the download, unless NO_PROXY names the host', async () => {
    const { origin } = await serve({ '/barge': [product] });
    const tunnels = await proxy('HTTP_PROXY', new URL(origin).host);
    const { sync } = syncer({ endOfLife: `${origin}/barge` });
    expect(await sync()).toBe('1 end-of-life date');
    vi.stubEnv('NO_PROXY', '127.0.0.1');
    await sync();
    expect(tunnels).toEqual([new URL(origin).host]);
  });

  test('in HTTPS_PROXY is asked for an https address', async () => {
    const { host } = new URL((await serve({})).origin);
    const tunnels = await proxy('HTTPS_PROXY');
    await expect(syncer({ endOfLife: `https://${host}/barge` }).sync()).rejects.toThrow(
      'could not be fetched',
    );
    expect(new Set(tunnels)).toEqual(new Set([host]));
  });
});
