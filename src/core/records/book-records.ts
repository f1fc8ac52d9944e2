import type { Book } from '../model';
import type { BookRecords, Records } from './model';

const NO_RECORDS: BookRecords = {
  gates: [],
  apiRemovals: [],
  vulnerabilities: [],
  proposals: [],
  cherryPicks: [],
  unlistedNotes: [],
  combinedBackports: [],
  settings: {},
};

export const recordsOf = (book: Pick<Book, 'records'>): BookRecords => book.records ?? NO_RECORDS;

/** The records of all the files, in their order. */
export function joinRecords(files: { records?: Partial<Records> }[]): Records {
  const all = files.flatMap(({ records }) => records ?? []);
  return {
    gates: all.flatMap(({ gates }) => gates ?? []),
    apiRemovals: all.flatMap(({ apiRemovals }) => apiRemovals ?? []),
    vulnerabilities: all.flatMap(({ vulnerabilities }) => vulnerabilities ?? []),
    proposals: all.flatMap(({ proposals }) => proposals ?? []),
    cherryPicks: all.flatMap(({ cherryPicks }) => cherryPicks ?? []),
  };
}
