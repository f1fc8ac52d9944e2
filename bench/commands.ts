import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'playwright-core';
import { sum } from '../src/core/collections';
import type { Release } from '../src/core/model';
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

/**
 * Adds a small release to `folder`, and returns a word that only it has. Each `serial` gives another.
 * It goes on top of a lone changelog, under a heading like the newest one's, or else into a file of its own.
 */
export function addRelease(folder: string, { line, source }: Release, serial: number): string {
  const version = `${line}.${900 + serial}`;
  const word = `benchword${serial}`;
  const note = `- Mended the ${word}. (#${9_000_000 + serial})`;
  const [only, ...others] = fs.readdirSync(folder).map((name) => path.join(folder, name));
  if (only && others.length === 0) {
    const lines = fs.readFileSync(only, 'utf8').split('\n');
    const marks = /^#+/.exec(lines[source.line - 1] ?? '')?.[0] ?? '##';
    lines.splice(source.line - 1, 0, `${marks} ${version}`, '', note, '');
    fs.chmodSync(only, 0o644);
    fs.writeFileSync(only, lines.join('\n'));
  } else fs.writeFileSync(path.join(folder, `v${version}.md`), `# v${version}\n\n## Bug Fixes\n\n${note}\n`);
  return word;
}

/** From saving a new release to seeing it among the results of a search page that was left open. */
export async function timeDevEdit(
  browser: Browser,
  folder: string,
  newest: Release,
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
    await page.locator('article', { hasText: addRelease(folder, newest, 50 + run) }).waitFor();
    return { seconds: (performance.now() - start) / 1000 };
  }, runs);
  await page.close();
  server.stop();
  return seconds;
}
