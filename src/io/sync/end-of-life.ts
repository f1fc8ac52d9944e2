import { z } from 'zod';
import { counted } from '../../core/words';
import { fetchJson } from './http';
import { saveDates, type Job } from './job';

const cycle = z.object({ name: z.string(), eolFrom: z.iso.date().nullish() });
const product = z
  .object({ result: z.object({ releases: z.array(cycle).min(1) }) })
  .describe("a product of endoflife.date's API");

/** Saves the day that each release line's support ends, and says how many there are. */
export async function syncEndOfLife(job: Job, url: string): Promise<string> {
  const { data } = await fetchJson(job, url, product);
  const dates = data.result.releases.flatMap(({ name, eolFrom }) =>
    eolFrom && /^\d+(\.\d+)?$/.test(name) ? [[name, eolFrom]] : [],
  );
  saveDates(job, 'dates.json', 'endOfLife', dates);
  return counted(dates.length, 'end-of-life date');
}
