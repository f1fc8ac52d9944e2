/**
 * The search page's one inline script. Without it, a first search takes about a quarter longer.
 *
 * It starts the worker a round trip before any other script could. A worker cannot start, nor be sent a message,
 * while its page is being laid out. So it is told its job by its name, and a page with a search to answer stays
 * hidden until the worker runs.
 */
export const HEAD_START = `{
const { worker, job } = document.currentScript.dataset;
const hide = (hidden) => document.documentElement.toggleAttribute('data-starting', hidden);
self.searchWorker = new Worker(worker, { name: job + location.search });
searchWorker.onerror = () => delete self.searchWorker;
searchWorker.addEventListener('message', () => hide(false), { once: true });
setTimeout(hide, 300, false);
hide(location.search !== '');
}`;

/** What a Content-Security-Policy admits it by. Under one that does not, the page's own script starts the worker. */
export const HEAD_START_HASH = 'sha256-Pi3pwF+eaPFrxQDRAUerdCLQ36lWn+bcpdslBqOUYKE=';

/** The start of a worker's name. The query string of its first search may follow. */
export const workerJob = (base: string, folder: string): string => `${base} ${folder} `;

export function readWorkerName(name: string): { base: string; folder: string; queryString: string } {
  const [base = '/', folder = '', queryString = ''] = name.split(' ');
  return { base, folder, queryString };
}
