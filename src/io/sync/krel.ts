import fs from 'node:fs';
import pLimit from 'p-limit';
import { z } from 'zod';
import { UserError } from '../../core/diagnostics';
import { toVersion } from '../../core/parse/versions';
import { counted } from '../../core/words';
import { fetchJson, NotFound } from './http';
import { save, type Job } from './job';

const AT_ONCE = 6;
const PROGRESS_EVERY = 50;

const index = z.record(z.string(), z.string()).describe("krel's index of release notes");
const notes = z.record(z.string(), z.object({ pr_number: z.number() })).describe("krel's release notes");

/** Older values name a storage bucket, which the index's own host serves. */
function urlOf(value: string, indexUrl: string): string | undefined {
  const address = value.replace(/^gs:\/\/[^/]+\/+/, '/');
  if (!URL.canParse(address, indexUrl)) return undefined;
  const { origin, protocol, href } = new URL(address, indexUrl);
  return protocol === 'https:' || origin === new URL(indexUrl).origin ? href : undefined;
}

/** False when the index lists a file that is not there, which no later try would mend. */
async function saveRelease(job: Job, name: string, url: string): Promise<boolean> {
  try {
    const { data, text } = await fetchJson(job, url, notes);
    // An empty file must not take the place of notes that we have.
    if (Object.keys(data).length > 0) save(job, name, text);
    return true;
  } catch (error) {
    if (!(error instanceof NotFound)) throw error;
    job.warn(`${url} is in the index, but not on the server. Any earlier copy is kept.`);
    return false;
  }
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

  const limit = pLimit(AT_ONCE);
  let found = 0;
  let failure: unknown;
  const fetchOne = async ([name, url]: [string, string]): Promise<void> => {
    if (failure || !(await saveRelease(job, name, url))) return;
    if (++found % PROGRESS_EVERY === 0) job.progress(`${found} of ${wanted.size} releases`);
  };
  // Downloads under way are waited for even after a failure, so that none writes into a discarded folder.
  await Promise.all(
    [...wanted].map((release) =>
      limit(() => fetchOne(release).catch((error: unknown) => (failure ??= error))),
    ),
  );
  if (failure) throw failure as Error;
  if (found === 0) throw new UserError(`${indexUrl} leads to no release notes. Check the address.`);

  // The index may drop old releases, whose notes are still good.
  if (job.previous) fs.cpSync(job.previous, job.folder, { recursive: true, force: false });
  return counted(fs.readdirSync(job.folder).length, 'release');
}
