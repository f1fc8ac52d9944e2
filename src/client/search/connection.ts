import { wrap, type Remote } from 'comlink';
import type { Answers } from './answers';

/** The worker's address and the JSON of its `Settings`, which the page's script element holds. */
const buildOf = (page: Document): DOMStringMap | undefined =>
  page.querySelector<HTMLElement>('script[data-settings]')?.dataset;

interface Line {
  worker: Worker;
  answers: Remote<Answers>;
  /** A worker that never started would leave a bare call waiting for ever. */
  broken: Promise<never>;
}

let line: Line | undefined;

function open(): Line {
  const { worker: address = '', settings } = buildOf(document) ?? {};
  const worker = new Worker(address, { type: 'module', name: settings });
  const broken = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => reject(new Error('The search worker did not start.')));
  });
  return { worker, answers: wrap(worker), broken };
}

/** The page's line to the worker that searches. */
export const connection = {
  ask<Answer>(question: (answers: Remote<Answers>) => Promise<Answer>): Promise<Answer> {
    line ??= open();
    return Promise.race([question(line.answers), line.broken]);
  },

  /** The next question goes to a new worker, because a browser never retries a failed import. */
  reset(): void {
    line?.worker.terminate();
    line = undefined;
  },
};

/** Whether the site was deployed anew since this page was loaded, which takes the page's files away. */
export async function isOutdated(): Promise<boolean> {
  try {
    const response = await fetch(location.pathname, { cache: 'reload' });
    const fresh = buildOf(new DOMParser().parseFromString(await response.text(), 'text/html'));
    return fresh !== undefined && JSON.stringify(fresh) !== JSON.stringify(buildOf(document));
  } catch {
    return false;
  }
}
