import { part } from '../part';

export interface StartedWorker {
  worker: Worker;
  /** A worker that never started would leave a bare call waiting for ever. */
  broken: Promise<void>;
}

/** Where `head-start.ts` leaves its worker. The page's main script is bundled apart, so only a global reaches it. */
export const handover = globalThis as { searchWorker?: StartedWorker };

/** What a search page tells of the site's build: the worker's address, and its settings as JSON. */
export function buildOf(page: Document): { address: string; settings: string } {
  const { worker = '', settings = '' } = part(page, 'script[data-settings]').dataset;
  return { address: worker, settings };
}

export function startWorker(): StartedWorker {
  const { address, settings } = buildOf(document);
  // These go in the worker's name, because a message would wait until the page has been laid out.
  const worker = new Worker(address, { name: JSON.stringify({ settings, queryString: location.search }) });
  return { worker, broken: new Promise((resolve) => worker.addEventListener('error', () => resolve())) };
}
