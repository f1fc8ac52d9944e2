import type { ServerResponse } from 'node:http';
import { afterEach, expect, test, vi } from 'vitest';
import { filesIn, serve, syncer, type Answer } from './support';

const FIRST = '/repos/acme/barge/releases?per_page=100';
const SECOND = '/repositories/7/releases?per_page=100&page=2';

const release = (minor: number, more = {}) => ({
  id: minor,
  tag_name: `v1.${minor}.0`,
  body: `- Change ${minor}`,
  draft: false,
  created_at: `2024-0${minor}-01T00:00:00Z`,
  author: { login: 'ada', email: 'ada@example.com' },
  ...more,
});

const answer =
  (status: number, headers: Record<string, string>, body: object) => (response: ServerResponse) =>
    response.writeHead(status, headers).end(JSON.stringify(body));

const leadingOn = (releases: object[], next = SECOND) =>
  answer(200, { link: `<${next}>; rel="next", <${next}>; rel="last"` }, releases);

const spent = (seconds: number) =>
  answer(
    403,
    { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.floor(Date.now() / 1000) + seconds) },
    { message: 'API rate limit exceeded' },
  );

async function github(answers: Record<string, Answer[]>, token?: string) {
  const server = await serve(answers);
  vi.stubEnv('GITHUB_API_URL', server.origin);
  vi.stubEnv('GITHUB_TOKEN', token);
  vi.stubEnv('GH_TOKEN', undefined);
  const job = syncer({ github: 'acme/barge' });
  const tags = () =>
    (JSON.parse(job.files()['releases.json']!) as { tag_name: string }[]).map(({ tag_name }) => tag_name);
  return { ...server, ...job, tags };
}

afterEach(() => void vi.unstubAllEnvs());

test('follows the pages, leaves out drafts, and stores neither the token nor accounts', async () => {
  const { sync, tags, headers, project } = await github(
    {
      [FIRST]: [leadingOn([release(4, { draft: true, body: 'embargoed' }), release(3), release(2)])],
      [SECOND]: [[release(2), release(1, { body: null })]],
    },
    'hush',
  );
  expect(await sync()).toBe('3 releases');
  expect(tags()).toEqual(['v1.3.0', 'v1.2.0', 'v1.1.0']);
  expect(headers.map(({ authorization }) => authorization)).toEqual(['Bearer hush', 'Bearer hush']);
  expect(JSON.stringify(filesIn(project))).not.toMatch(/hush|embargoed|ada@/);
});

test('waits out a short rate limit', async () => {
  const { sync, warnings, headers } = await github({
    [FIRST]: [spent(-1), answer(429, { 'retry-after': '0' }, {}), [release(1)]],
  });
  expect(await sync()).toBe('1 release');
  expect(warnings).toHaveLength(2);
  expect(headers[0]).not.toHaveProperty('authorization');
});

test('stops at a long rate limit, and says what the site lacks', async () => {
  const { sync, tags, failures, requests, record } = await github({
    [FIRST]: [leadingOn([release(3)])],
    [SECOND]: [spent(1790)],
  });
  await sync();
  expect([tags(), requests.length]).toEqual([['v1.3.0'], 2]);
  expect(failures).toEqual([
    "GitHub's rate limit was reached. Try again in 30 minutes, or set GITHUB_TOKEN for a higher limit. Only the newest 1 release came.",
  ]);
  expect(record()?.lacking).toEqual(['the oldest releases of acme/barge']);
});

test('keeps the older releases of the last sync when a page fails, but not one that was deleted', async () => {
  const { sync, tags, record } = await github({
    [FIRST]: [leadingOn([release(4), release(3)]), leadingOn([release(5), release(3)])],
    [SECOND]: [[release(1)], 500],
  });
  await sync();
  await sync();
  expect(tags()).toEqual(['v1.5.0', 'v1.3.0', 'v1.1.0']);
  expect(record()?.lacking).toEqual([]);
});

test("only warns at the end of GitHub's results, which no retry mends", async () => {
  const { sync, warnings, failures } = await github({ [FIRST]: [leadingOn([release(3)])], [SECOND]: [422] });
  await sync();
  expect([warnings, failures]).toEqual([[expect.stringContaining('lists no older releases')], []]);
});

test('sends the token to no other server, by a link or by a redirect', async () => {
  const other = await serve({ '/moved': [[release(1)]] });
  const { sync, failures } = await github(
    {
      [FIRST]: [
        leadingOn([release(3)], `${other.origin}/next`),
        answer(301, { location: `${other.origin}/moved` }, {}),
      ],
    },
    'hush',
  );
  await sync();
  expect(failures).toEqual([expect.stringContaining('leads on to another server')]);
  await sync();
  expect([other.requests, other.headers[0]?.authorization]).toEqual([['/moved'], undefined]);
});

test.each<[Answer, string]>([
  [404, 'GitHub has no repository acme/barge. Check the name, and set GITHUB_TOKEN if it is private.'],
  [401, 'GitHub refused the token.'],
  [[], 'has no published release'],
  [[release(1, { body: '' })], 'No release of acme/barge has any text.'],
  [{ message: 'Moved' }, "is not a list of GitHub's releases"],
])('keeps the last download after the answer %j', async (bad, message) => {
  const { sync, project } = await github({ [FIRST]: [[release(1)], bad] });
  await sync();
  const before = filesIn(project);
  await expect(sync()).rejects.toThrow(message);
  expect(filesIn(project)).toEqual(before);
});

test('does not quote a token that cannot be sent', async () => {
  const { sync } = await github({}, 'hush\nhush');
  await expect(sync()).rejects.toThrow(
    /^GITHUB_TOKEN or GH_TOKEN holds a space or a line break\. Set it to the token alone\.$/,
  );
});
