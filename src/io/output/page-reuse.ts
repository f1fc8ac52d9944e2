import fs from 'node:fs';
import path from 'node:path';
import { readCache, writeCache } from '../cache';
import { digest } from '../digest';
import { codeDigest } from '../package';

/** What a page was made from, and the state in which its file was left. */
type PageRecord = [inputs: string, state: string];

export interface PageReuse {
  /** Whether the page could be taken from the last site. If not, it must be rendered. */
  reuse(file: string, inputs: string): boolean;
  /** Notes the pages for the next build, once all are written. */
  remember(): Promise<void>;
}

function stateOf(file: string): string {
  const { ino, size, mtimeMs } = fs.statSync(file);
  return `${ino} ${size} ${mtimeMs}`;
}

/** Lets a build in `staging` hard-link the pages of `lastSite` whose inputs have not changed. */
export async function openPageReuse(lastSite: string, staging: string): Promise<PageReuse> {
  const slot = `pages ${lastSite}`;
  const code = codeDigest('src');
  const last = new Map(await readCache<[string, PageRecord][]>(slot, code));
  const pages = new Map<string, PageRecord>();

  function link(file: string, state: string): boolean {
    const target = path.join(staging, file);
    try {
      fs.mkdirSync(path.dirname(target), { recursive: true });
      fs.linkSync(path.join(lastSite, file), target);
    } catch {
      return false;
    }
    // Checked after linking, because an edit or another build may replace the last site at any moment.
    if (stateOf(target) === state) return true;
    fs.unlinkSync(target);
    return false;
  }

  return {
    reuse(file, inputs) {
      const key = digest(inputs);
      const known = last.get(file);
      const reused = known?.[0] === key && link(file, known[1]);
      pages.set(file, reused ? known : [key, '']);
      return reused;
    },
    remember() {
      for (const [file, record] of pages) record[1] ||= stateOf(path.join(staging, file));
      return writeCache(slot, code, [...pages]);
    },
  };
}
