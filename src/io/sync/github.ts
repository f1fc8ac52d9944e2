import fs from 'node:fs';
import path from 'node:path';
import LinkHeader from 'http-link-header';
import type { Headers, Response } from 'undici';
import { z } from 'zod';
import { UserError } from '../../core/diagnostics';
import { MAX_FILE_BYTES } from '../../core/limits';
import { counted } from '../../core/words';
import { fetchJson, LONGEST_WAIT_MS, retryAfterMs, type Service } from './http';
import { PassingFailure, save, Unusable, type Job } from './job';

const MOST_PAGES = 100;
const FIRST_FILE = 'releases.json';

const asset = z.object({
  name: z.string(),
  browser_download_url: z.string().nullish(),
  size: z.number().nullish(),
  digest: z.string().nullish(),
});

// Only these fields are kept. The others tell of accounts, and are most of the bytes.
const release = z.object({
  id: z.number(),
  url: z.string().nullish(),
  html_url: z.string().nullish(),
  tag_name: z.string(),
  name: z.string().nullish(),
  body: z.string().nullish(),
  draft: z.boolean(),
  prerelease: z.boolean().nullish(),
  created_at: z.string().nullish(),
  published_at: z.string().nullish(),
  assets: z.array(asset).nullish(),
});
const page = z.array(release).describe("a list of GitHub's releases");

type Release = z.infer<typeof release>;

/** GitHub lists no more than its first 1,000 results. */
class PastLastResult extends UserError {}

function tokenOf(): string | undefined {
  const token = (process.env.GITHUB_TOKEN || process.env.GH_TOKEN)?.trim();
  // Otherwise `fetch` would refuse it, and quote it.
  if (token && !/^[!-~]+$/.test(token))
    throw new UserError('GITHUB_TOKEN or GH_TOKEN holds a space or a line break. Set it to the token alone.');
  return token || undefined;
}

/** How long GitHub's rate limits ask us to wait; undefined if the refusal is not theirs. */
function rateLimitWaitMs(headers: Headers, body: string): number | undefined {
  if (headers.has('retry-after')) return retryAfterMs(headers);
  if (headers.get('x-ratelimit-remaining') === '0')
    return Math.max(0, Number(headers.get('x-ratelimit-reset')) * 1000 - Date.now()) || 0;
  return /rate limit/i.test(body) ? LONGEST_WAIT_MS : undefined;
}

function serviceFor(repository: string, token: string | undefined): Service {
  const failureOf = ({ status, headers }: Response, body: string): UserError | undefined => {
    const waitMs = status === 403 || status === 429 ? rateLimitWaitMs(headers, body) : undefined;
    if (waitMs !== undefined && waitMs <= LONGEST_WAIT_MS)
      return new PassingFailure("GitHub's rate limit was reached.", waitMs);
    if (waitMs !== undefined) {
      const remedy = token ? '' : ', or set GITHUB_TOKEN for a higher limit';
      return new UserError(
        `GitHub's rate limit was reached. Try again in ${counted(Math.ceil(waitMs / 60_000), 'minute')}${remedy}.`,
      );
    }
    if (status === 401)
      return new UserError('GitHub refused the token. Renew GITHUB_TOKEN or GH_TOKEN, or unset it.');
    if (status === 422) return new PastLastResult('GitHub lists no older releases.');
    const access = token ? 'that the token may read it' : 'set GITHUB_TOKEN if it is private';
    return status === 404
      ? new UserError(`GitHub has no repository ${repository}. Check the name, and ${access}.`)
      : undefined;
  };
  const headers = { accept: 'application/vnd.github+json', 'x-github-api-version': '2022-11-28' };
  return { headers: token ? { ...headers, authorization: `Bearer ${token}` } : headers, failureOf };
}

function nextPage(headers: Headers, url: string): string | undefined {
  const next = LinkHeader.parse(headers.get('link') ?? '').rel('next')[0]?.uri;
  if (next === undefined) return undefined;
  // The token goes to one server only.
  if (URL.canParse(next, url) && new URL(next, url).origin === new URL(url).origin)
    return new URL(next, url).href;
  throw new UserError(`${url} leads on to another server, which was not asked.`);
}

/** The releases of every page that could be had, and what stopped the rest. */
async function listReleases(
  job: Job,
  repository: string,
): Promise<{ releases: Release[]; stop?: UserError }> {
  const api = (process.env.GITHUB_API_URL || 'https://api.github.com').replace(/\/+$/, '');
  const service = serviceFor(repository, tokenOf());
  const releases: Release[] = [];
  let url: string | undefined = `${api}/repos/${repository}/releases?per_page=100`;
  try {
    for (let number = 1; url; number++) {
      if (number > MOST_PAGES)
        throw new PastLastResult(`No more than ${MOST_PAGES} pages of releases are read.`);
      const { data, headers } = await fetchJson(job, url, page, service);
      releases.push(...data);
      url = nextPage(headers, url);
      if (url) job.progress(counted(releases.length, 'release'));
    }
    return { releases };
  } catch (error) {
    if (!(error instanceof UserError) || releases.length === 0) throw error;
    return { releases, stop: error };
  }
}

const previousReleases = ({ previous }: Job): Release[] =>
  previous === undefined
    ? []
    : fs.readdirSync(previous).flatMap((name) => {
        try {
          return page.parse(JSON.parse(fs.readFileSync(path.join(previous, name), 'utf8')));
        } catch {
          return [];
        }
      });

/** Each file stays within the size that a build reads. */
function saveReleases(job: Job, releases: Release[]): void {
  const files: string[][] = [];
  let size = Infinity;
  for (const json of releases.map((each) => JSON.stringify(each))) {
    size += Buffer.byteLength(json);
    if (size > MAX_FILE_BYTES / 4) {
      files.push([]);
      size = Buffer.byteLength(json);
    }
    files.at(-1)?.push(json);
  }
  for (const [index, lines] of files.entries())
    save(job, index === 0 ? FIRST_FILE : `releases-page-${index + 1}.json`, `[\n${lines.join(',\n')}\n]\n`);
}

const hasText = (releases: Release[]): boolean => releases.some(({ body }) => body?.trim());

/** Saves a repository's published releases, and says how many there are. */
export async function syncGitHub(job: Job, repository: string): Promise<string> {
  const { releases: listed, stop } = await listReleases(job, repository);
  // A release that is published meanwhile moves the others on, so that one comes on two pages.
  const byTag = new Map(listed.filter(({ draft }) => !draft).map((each) => [each.tag_name, each]));
  const earlier = previousReleases(job);
  if (byTag.size === 0)
    throw new Unusable(`${repository} has no published release. Use a "git" source for its changelog.`);
  if (hasText(earlier) && !hasText([...byTag.values()]))
    throw new Unusable(`No release of ${repository} has any text.`);
  if (stop) {
    const seen = new Set(listed.map(({ tag_name }) => tag_name));
    const oldest = listed.findLast(({ draft }) => !draft)?.created_at ?? '';
    // One that is newer than the last page, and on none of them, has been deleted.
    const older = earlier.filter(
      ({ tag_name, created_at }) => !seen.has(tag_name) && (created_at ?? '') <= oldest,
    );
    const kept =
      older.length > 0 ? `, and ${counted(older.length, 'older one')} kept from the last sync` : '';
    (stop instanceof PastLastResult ? job.warn : job.fail)(
      `${stop.message} Only the newest ${counted(byTag.size, 'release')} came${kept}.`,
    );
    for (const each of older) byTag.set(each.tag_name, each);
    if (older.length === 0 || job.lacked) job.facts.lacking.push(`the oldest releases of ${repository}`);
  }
  saveReleases(job, [...byTag.values()]);
  return counted(byTag.size, 'release');
}
