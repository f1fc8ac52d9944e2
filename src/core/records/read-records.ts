import type { Renderer } from '../parse/markdown/render';
import type { Report } from '../parse/report';
import type { ParsedFile } from '../parsed';
import { apiRemovalsReader } from './api-removals';
import { cherryPicksReader } from './cherry-picks';
import { gateReader } from './gate';
import { osvReader } from './osv';
import { proposalReader } from './proposal';
import type { RecordReader } from './reader';

const readers: RecordReader[] = [gateReader, apiRemovalsReader, osvReader, proposalReader, cherryPicksReader];

/** What a file of records holds. Null for any other file. */
export function readRecords(
  text: string,
  report: Report,
  renderer: Renderer,
): Pick<ParsedFile, 'format' | 'records'> | null {
  for (const reader of readers.filter((each) => each.mayBe(report.file, text))) {
    // A record's relative links start from its publisher's site, which it does not name.
    const records = reader.read(text, { report, render: renderer.withBases({ repository: null }) });
    if (records) return { format: 'records', records };
  }
  return null;
}
