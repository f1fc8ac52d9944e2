import type { Browser, Page } from 'playwright-core';
import { medianOf } from './median';
import type { SlowHost } from './slow-host';

const CPU_SLOWDOWN = 4;
const SETTLE_MS = 1500;

// Text, because the TypeScript loader adds helpers to functions that the page would not have.
const WATCHER = `
  const seen = (window.seen = { longestTask: 0, shift: 0 });
  const watch = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });
  watch('longtask', ({ duration }) => (seen.longestTask = Math.max(seen.longestTask, duration)));
  watch('layout-shift', ({ value, hadRecentInput }) => (seen.shift += hadRecentInput ? 0 : value));
  window.whenPainted = (isReady) => new Promise((resolve) => {
    const frame = () => (isReady() ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(frame));
    requestAnimationFrame(frame);
  });
  window.firstCard = Promise.race([
    whenPainted(() => document.querySelector('article')),
    new Promise((_, reject) => setTimeout(() => reject(new Error(location.href + ' shows no card.')), 60000)),
  ]);
`;

const NEXT_ANSWER = `void (window.answer = new Promise((resolve) => {
  const isAnswered = () => !document.querySelector('[data-results][aria-busy="true"]');
  const time = ({ timeStamp }) => whenPainted(isAnswered).then((now) => resolve(now - timeStamp));
  addEventListener('input', time, { once: true });
}))`;

async function openCold(browser: Browser, address: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1366, height: 900 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.addInitScript(WATCHER);
  await page.goto(address, { waitUntil: 'commit' });
  return page;
}

export type Visit = Record<'ms' | 'kb' | 'longestTask' | 'shift', number>;

/** A first visit: the time and bytes until a card is painted, and how the page behaves until it settles. */
export const timeVisit = (browser: Browser, host: SlowHost, address: string, runs: number): Promise<Visit> =>
  medianOf(async () => {
    host.bytesSent = 0;
    const page = await openCold(browser, host.url + address);
    const ms = await page.evaluate<number>('firstCard');
    const kb = host.bytesSent / 1000;
    await page.waitForTimeout(SETTLE_MS);
    const seen = await page.evaluate<Pick<Visit, 'longestTask' | 'shift'>>('seen');
    await page.close();
    return { ms, kb, ...seen };
  }, runs);

/** From the last letter of each word to its painted answer, on a search page that has settled. */
export async function timeKeystroke(
  browser: Browser,
  host: SlowHost,
  address: string,
  words: string[],
): Promise<number> {
  const page = await openCold(browser, host.url + address);
  await page.evaluate('firstCard');
  const { ms } = await medianOf(async (run) => {
    const word = words[run] ?? '';
    await page.locator('input[type=search]').fill(word.slice(0, -1));
    await page.waitForTimeout(SETTLE_MS);
    await page.evaluate(NEXT_ANSWER);
    await page.keyboard.type(word.slice(-1));
    return { ms: await page.evaluate<number>('answer') };
  }, words.length);
  await page.close();
  return ms;
}
