import fs from 'node:fs';
import pLimit from 'p-limit';
import { z } from 'zod';
import { UserError } from '../../core/diagnostics';
import { toVersion } from '../../core/parse/versions';
import { counted } from '../../core/words';
import { fetchJson, NotFound } from './http';
import { keepPrevious, save, Unusable, type Job } from './job';

const AT_ONCE = 6;
const PROGRESS_EVERY = 50;
/** After this many files have failed every try, the server is taken to be down. */
const MOST_FAILURES = 12;

const index = z.record(z.string(), z.string()).describe("krel's index of release notes");
const note = z.object({ pr_number: z.number(), text: z.string().catch('') });
const notes = z.record(z.string(), note).describe("krel's release notes");

/** Older values name a storage bucket, which the index's own host serves. */
function urlOf(value: string, indexUrl: string): string | undefined {
  const address = value.replace(/^gs:\/\/[^/]+\/+/, '/');
  if (!URL.canParse(address, indexUrl)) return undefined;
  const { origin, protocol, href } = new URL(address, indexUrl);
  return protocol === 'https:' || origin === new URL(indexUrl).origin ? href : undefined;
}

async function saveRelease(job: Job, name: string, url: string): Promise<void> {
  const { data, text } = await fetchJson(job, url, notes);
  if (!Object.values(data).some((each) => each.text.trim()))
    throw new Unusable(`${url} holds no note with any text.`);
  save(job, name, text);
}

/** Saves every release of krel's index, and says how many there are. */
export async function syncKrel(job: Job, indexUrl: string): Promise<string> {
  const wanted = new Map<string, string>();
  for (const [key, value] of Object.entries((await fetchJson(job, indexUrl, index)).data)) {
    const version = toVersion(key);
    const url = urlOf(value, indexUrl);
    if (version && url) wanted.set(`release-notes-${version.slice(1)}.json`, url);
    else job.warn(`Left out ${JSON.stringify(key)}: the index must lead from a version to an https address.`);
  }

  let [found, failures] = [0, 0];
  const missed: string[] = [];
  async function fetchOne([name, url]: [string, string]): Promise<void> {
    if (failures >= MOST_FAILURES) return void missed.push(name);
    try {
      await saveRelease(job, name, url);
      if (++found % PROGRESS_EVERY === 0) job.progress(`${found} of ${wanted.size} releases`);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const isKept = keepPrevious(job, name);
      const kept = isKept ? ' The earlier copy is kept.' : '';
      // A release with no notes has an empty file for good, so that is a failure only where it once had some.
      if (error instanceof NotFound) job.warn(`${url} is in the index, but not on the server.${kept}`);
      else if (error instanceof Unusable) (isKept ? job.fail : job.warn)(error.message + kept);
      else {
        failures += 1;
        missed.push(name);
        job.fail(error.message + kept);
      }
    }
  }
  const limit = pLimit(AT_ONCE);
  // Downloads under way are waited for even after a fault, so that none writes into a discarded folder.
  const outcomes = await Promise.allSettled([...wanted].map((release) => limit(fetchOne, release)));
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason as Error;
  if (found === 0) throw new UserError(`${indexUrl} leads to no release notes. Check the address.`);

  // The index may drop old releases, whose notes are still good.
  if (job.previous) fs.cpSync(job.previous, job.folder, { recursive: true, force: false });
  const saved = new Set(fs.readdirSync(job.folder));
  const lacking = missed.filter((name) => !saved.has(name));
  if (lacking.length > 0) job.facts.lacking.push(`krel's notes of ${counted(lacking.length, 'release')}`);
  return counted(saved.size, 'release');
}
