import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import type { NameHistory } from '../../core/derive/effects/history';
import type { Overview } from '../../core/derive/upgrade/overview';
import type { Plan } from '../../core/derive/upgrade/plan';
import { UsesCheck, type UsesReport } from '../../core/uses/check';

export interface GivenFile {
  name: string;
  /** The folder that was chosen or dropped, which `name` starts within. */
  folder?: string;
  /** Null if the browser would not open it. */
  contents: Blob | null;
}

export interface UsesJob {
  plan: Plan;
  overview: Overview;
  history: NameHistory;
  files: GivenFile[];
}

/** Reading one file at a time would spend most of its time waiting. */
const AT_ONCE = 50;

async function check({ plan, overview, history, files }: UsesJob): Promise<UsesReport> {
  const uses = new UsesCheck(plan, overview, history);
  for (let start = 0; start < files.length; start += AT_ONCE) {
    const some = files.slice(start, start + AT_ONCE);
    const buffers = await Promise.all(some.map(({ contents }) => contents?.arrayBuffer().catch(() => null)));
    for (const [index, { name }] of some.entries()) {
      const buffer = buffers[index];
      if (buffer) uses.read(name, legacyHookDecode(new Uint8Array(buffer), 'utf-8'));
      else uses.skip(name, 'It could not be opened. If it has changed since, choose it again.');
    }
  }
  return uses.report();
}

// A rejection would not reach the page, which would then wait for ever.
addEventListener(
  'message',
  ({ data }: MessageEvent<UsesJob>) => void check(data).then((report) => postMessage(report), reportError),
);
