// Usage: npm run bench -- [PATH] [--runs N] [--skip-dev]. docs/performance.md explains each row.
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright-core';
import { globSync } from 'tinyglobby';
import { sum } from '../src/core/collections';
import { scratchFolder } from '../src/io/folders';
import { readBook } from '../src/io/reading/read-book';
import { launchOptions } from '../tests/e2e/support/browser';
import { addRelease, timeCommand, timeDevEdit } from './commands';
import { medianOf } from './median';
import { timeKeystroke, timeVisit } from './reader';
import { measureExactness } from './search-exactness';
import { SlowHost } from './slow-host';
import { targetsOf } from './targets';

const {
  positionals: [given = 'content'],
  values,
} = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '3' }, 'skip-dev': { type: 'boolean' } },
});
const runs = Number(values.runs);

const row = (name: string, ...figures: string[]): void => console.log(`| ${name} | ${figures.join(', ')} |`);
const figure = (value: number, unit: string, digits = 0): string =>
  `${value.toLocaleString('en', { maximumFractionDigits: digits })} ${unit}`.trim();
const inSeconds = ({ seconds }: { seconds: number }): string => figure(seconds, 's', 1);
const emptyCache = (): void => void (process.env.CHANGEBOOK_CACHE = scratchFolder());

// A copy, because releases are added to it.
const input = path.join(scratchFolder(), path.basename(path.resolve(given)));
const isFolder = fs.statSync(given).isDirectory();
fs.cpSync(given, isFolder ? input : path.join(input, path.basename(given)), { recursive: true });
fs.chmodSync(input, 0o755);
const site = path.join(scratchFolder(), 'site');
const build = ['build', input, '--out', site];

console.log('| What | Measured |\n| --- | --- |');
const cold = await medianOf(() => {
  emptyCache();
  fs.rmSync(site, { recursive: true, force: true });
  return timeCommand(build);
}, runs);
const sizes = globSync('**', { cwd: site, absolute: true, dot: true }).map((file) => fs.statSync(file).size);
row(
  'Cold build',
  inSeconds(cold),
  figure(cold.peakMb, 'MB of memory'),
  figure(sizes.length, 'files'),
  figure(
    sum(sizes, (size) => size / 1e6),
    'MB',
  ),
);

const book = await readBook([input]);
const { visits, words, range, newest } = targetsOf(book);
const browser = await chromium.launch(launchOptions);
const host = await new SlowHost(site).start();
for (const [name, address] of Object.entries(visits)) {
  const { ms, kb, longestTask, shift } = await timeVisit(browser, host, address, runs);
  const task = longestTask ? `longest task ${figure(longestTask, 'ms')}` : 'no long task';
  row(
    `${name}, \`${address}\``,
    figure(ms, 'ms'),
    figure(kb, 'KB'),
    task,
    `layout shift ${figure(shift, '', 3)}`,
  );
}
row('Keystroke', figure(await timeKeystroke(browser, host, `/search/?q=${words[0]}`, words), 'ms'));

const { queries, recall, falseHits } = await measureExactness(book, site);
row(
  `Search against a plain scan, ${figure(queries, 'queries')}`,
  Number.isNaN(recall) ? 'nothing to find' : `${figure(100 * recall, '', 2)}% recall`,
  figure(falseHits, 'false hits'),
);

const rebuild = await medianOf((run) => {
  addRelease(input, newest, run);
  return timeCommand(build);
}, runs);
row(
  'Rebuild after one new release',
  inSeconds(rebuild),
  `${figure((100 * rebuild.seconds) / cold.seconds, '')}% of the cold build`,
);

const coldCheck = await medianOf(() => {
  emptyCache();
  return timeCommand(['check', input]);
}, runs);
row(
  '`check`, cold and cached',
  inSeconds(coldCheck),
  inSeconds(await medianOf(() => timeCommand(['check', input]), runs)),
);
if (range)
  row(
    `\`upgrade ${range.join(' ')}\`, cached`,
    inSeconds(await medianOf(() => timeCommand(['upgrade', ...range, input]), runs)),
  );
if (!values['skip-dev'])
  row(
    '`dev`, from a saved file to its search result',
    inSeconds({ seconds: await timeDevEdit(browser, input, newest, runs) }),
  );
await browser.close();
