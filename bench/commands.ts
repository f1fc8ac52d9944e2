import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'playwright-core';
import { sum } from '../src/core/collections';
import { cli, startServer } from '../tests/e2e/support/command';
import { medianOf } from './median';

const SAMPLE_EVERY_MS = 500;

/** Of a process and its children, such as Pagefind's indexer. */
function residentMb(pid: number): number {
  const rows = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' }).trim().split('\n');
  const family = rows
    .map((row) => row.trim().split(/\s+/).map(Number))
    .filter((row) => row.slice(0, 2).includes(pid));
  return sum(family, ([, , kb = 0]) => kb) / 1000;
}

export async function timeCommand(args: string[]): Promise<Record<'seconds' | 'peakMb', number>> {
  const start = performance.now();
  const child = spawn(process.execPath, [cli, ...args], { stdio: ['ignore', 'ignore', 'pipe'] });
  let complaints = '';
  child.stderr.on('data', (text: Buffer) => (complaints += text.toString()));
  let peakMb = 0;
  const sampler = setInterval(() => (peakMb = Math.max(peakMb, residentMb(child.pid ?? 0))), SAMPLE_EVERY_MS);
  const [status] = (await once(child, 'exit')) as [number];
  clearInterval(sampler);
  if (status !== 0) throw new Error(`changebook ${args.join(' ')} failed:\n${complaints}`);
  return { seconds: (performance.now() - start) / 1000, peakMb };
}

/** Writes a small release into `folder`, and returns a word that only it has. Each `serial` gives another. */
export function addRelease(folder: string, line: string, serial: number): string {
  const version = `v${line}.${900 + serial}`;
  const word = `benchword${serial}`;
  fs.writeFileSync(
    path.join(folder, `${version}.md`),
    `# ${version}\n\n## Bug Fixes\n\n- Mended the ${word}. (#${9_000_000 + serial})\n`,
  );
  return word;
}

/** From saving a new release to seeing it among the results of a search page that was left open. */
export async function timeDevEdit(
  browser: Browser,
  folder: string,
  line: string,
  runs: number,
): Promise<number> {
  const server = await startServer(['dev', folder]);
  const page = await browser.newPage();
  page.setDefaultTimeout(600_000);
  const { seconds } = await medianOf(async (run) => {
    await page.goto(`${server.url}search/?q=benchword${50 + run}`);
    await page.locator('[data-results][data-count="0"]').waitFor({ state: 'attached' });
    await sleep(2000);
    const start = performance.now();
    await page.locator('article', { hasText: addRelease(folder, line, 50 + run) }).waitFor();
    return { seconds: (performance.now() - start) / 1000 };
  }, runs);
  await page.close();
  server.stop();
  return seconds;
}
