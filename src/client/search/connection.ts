import { wrap, type Remote } from 'comlink';
import type { Answers } from './answers';

/** The page's line to the worker that searches. */
export class Connection {
  readonly #worker: Worker;
  readonly #answers: Remote<Answers>;
  readonly #broken: Promise<never>;

  /** `settings` is the JSON of `Settings`. */
  constructor(script: string, settings: string) {
    this.#worker = new Worker(script, { type: 'module', name: settings });
    this.#answers = wrap(this.#worker);
    this.#broken = new Promise((_, reject) => {
      this.#worker.addEventListener('error', () => reject(new Error('The search worker did not start.')));
    });
  }

  /** A worker that never started would leave a bare call waiting for ever. */
  ask<Answer>(question: (answers: Remote<Answers>) => Promise<Answer>): Promise<Answer> {
    return Promise.race([question(this.#answers), this.#broken]);
  }

  close(): void {
    this.#worker.terminate();
  }
}

/** Whether the site was deployed anew since this page was loaded, which takes the page's files away. */
export async function isOutdated({ dataset }: HTMLElement): Promise<boolean> {
  try {
    const response = await fetch(location.pathname, { cache: 'reload' });
    const page = new DOMParser().parseFromString(await response.text(), 'text/html');
    const fresh = page.querySelector<HTMLElement>('search-page')?.dataset;
    return fresh !== undefined && (fresh.settings !== dataset.settings || fresh.worker !== dataset.worker);
  } catch {
    return false;
  }
}
