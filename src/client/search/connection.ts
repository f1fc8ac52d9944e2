import { wrap, type Remote } from 'comlink';
import { part } from '../part';
import type { Answers, Settings } from './answers';

/** What a search page tells of the site's build. */
function buildOf(page: Document): { worker: string; base: string; folder: string } {
  const { worker, base = '/', folder } = part(page, 'search-page').dataset;
  if (worker && folder) return { worker, base, folder };
  const { worker: address = '', settings = '' } = part(page, 'script[data-settings]').dataset;
  return { worker: address, base, folder: base + (JSON.parse(settings) as Settings).manifest.folder };
}

function start(): { worker: Worker; answers: Promise<Remote<Answers>>; broken: Promise<never> } {
  const { worker: address, base, folder } = buildOf(document);
  const worker = new Worker(address);
  const answers = wrap<(base: string, folder: string) => Answers>(worker)(base, folder);
  const broken = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
  return { worker, answers: answers as unknown as Promise<Remote<Answers>>, broken };
}

let started: ReturnType<typeof start> | undefined;

/** The page's line to the worker that searches. */
export const connection = {
  ask<Answer>(question: (answers: Remote<Answers>) => Promise<Answer>): Promise<Answer> {
    const { answers, broken } = (started ??= start());
    return Promise.race([answers.then(question), broken]);
  },

  /** The next question goes to a new worker, because a browser never retries a failed import. */
  reset(): void {
    started?.worker.terminate();
    started = undefined;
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
