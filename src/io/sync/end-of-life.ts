import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { counted } from '../../core/words';
import { fetchJson } from './http';
import { saveDates, Unusable, type Job } from './job';

const FILE = 'dates.json';

const cycle = z.object({ name: z.string(), eolFrom: z.iso.date().nullish() });
const product = z
  .object({ result: z.object({ releases: z.array(cycle).min(1) }) })
  .describe("a product of endoflife.date's API");

const hadDates = ({ previous }: Job): boolean =>
  previous !== undefined && /\d{4}-\d\d-\d\d/.test(fs.readFileSync(path.join(previous, FILE), 'utf8'));

/** Saves the day that each release line's support ends, and says how many there are. */
export async function syncEndOfLife(job: Job, url: string): Promise<string> {
  const { data } = await fetchJson(job, url, product);
  const dates = data.result.releases.flatMap(({ name, eolFrom }) =>
    eolFrom && /^\d+(\.\d+)?$/.test(name) ? [[name, eolFrom]] : [],
  );
  // A young product has announced no end yet, and says so with null.
  const isUndecided = data.result.releases.every(({ eolFrom }) => eolFrom === null) && !hadDates(job);
  if (dates.length === 0 && !isUndecided)
    throw new Unusable(`${url} gives no end-of-life date for any line.`);
  saveDates(job, FILE, 'endOfLife', dates);
  return counted(dates.length, 'end-of-life date');
}
