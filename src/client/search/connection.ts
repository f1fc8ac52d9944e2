import { wrap, type Remote } from 'comlink';
import type { Answers } from './answers';
import { buildOf, handover, startWorker } from './start-worker';

let answers: Remote<Answers> | undefined;

/** The page's line to the worker that searches. */
export const connection = {
  ask<Answer>(question: (answers: Remote<Answers>) => Promise<Answer>): Promise<Answer> {
    const { worker, broken } = (handover.searchWorker ??= startWorker());
    return Promise.race([
      question((answers ??= wrap(worker))),
      broken.then(() => Promise.reject(new Error('The worker failed.'))),
    ]);
  },

  /** The next question goes to a new worker, because a browser never retries a failed import. */
  reset(): void {
    handover.searchWorker?.worker.terminate();
    handover.searchWorker = answers = undefined;
  },
};

/** Whether the site was deployed anew since this page was loaded, which takes the page's files away. */
export async function isOutdated(): Promise<boolean> {
  try {
    const response = await fetch(location.pathname, { cache: 'reload' });
    const fresh = new DOMParser().parseFromString(await response.text(), 'text/html');
    return JSON.stringify(buildOf(fresh)) !== JSON.stringify(buildOf(document));
  } catch {
    return false;
  }
}
