import { wrap, type Remote } from 'comlink';
import type { Answers, Settings } from './answers';
import { part } from '../part';

/** What the page's script element tells of the site's build. */
function buildOf(page: Document): { worker: string; settings: Settings } {
  const { worker = '', settings = '' } = part(page, 'script[data-settings]').dataset;
  return { worker, settings: JSON.parse(settings) as Settings };
}

export const build = buildOf(document);

interface Line {
  worker: Worker;
  answers: Remote<Answers>;
  /** A worker that never started would leave a bare call waiting for ever. */
  broken: Promise<void>;
}

let line: Line | undefined;

/** The page's line to the worker that searches. */
export const connection = {
  open(): Line {
    if (line) return line;
    const name = JSON.stringify({ settings: build.settings, queryString: location.search });
    const worker = new Worker(build.worker, { type: 'module', name });
    const broken = new Promise<void>((resolve) => worker.addEventListener('error', () => resolve()));
    return (line = { worker, answers: wrap(worker), broken });
  },

  ask<Answer>(question: (answers: Remote<Answers>) => Promise<Answer>): Promise<Answer> {
    const { answers, broken } = this.open();
    return Promise.race([
      question(answers),
      broken.then(() => Promise.reject(new Error('The worker failed.'))),
    ]);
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
    return JSON.stringify(fresh) !== JSON.stringify(build);
  } catch {
    return false;
  }
}
