import { wrap, type Remote } from 'comlink';
import { workerJob } from '../../core/search/head-start';
import type { Answers } from './answers';

interface Line {
  worker: Worker;
  answers: Remote<Answers>;
  /** A worker that never started would leave a bare call waiting for ever. */
  broken: Promise<never>;
}

/** Where the page's inline script leaves its worker, unless a policy forbade it to run. */
const handover = globalThis as { searchWorker?: Worker };

/** A look at the host that takes longer than this tells nothing. */
const CHECK_MS = 4000;

/** The page's line to the worker that searches. */
export class Connection {
  /** Its `data-worker`, `data-base` and `data-folder` say what was deployed. */
  readonly #page: HTMLElement;
  #line?: Line;

  constructor(page: HTMLElement) {
    this.#page = page;
  }

  #open(): Line {
    const { worker: address = '', base = '/', folder = '' } = this.#page.dataset;
    const worker = handover.searchWorker ?? new Worker(address, { name: workerJob(base, folder) });
    delete handover.searchWorker;
    const broken = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
    return { worker, answers: wrap(worker), broken };
  }

  ask<Answer>(question: (answers: Remote<Answers>) => Promise<Answer>): Promise<Answer> {
    const { answers, broken } = (this.#line ??= this.#open());
    return Promise.race([question(answers), broken]);
  }

  /** The next question goes to a new worker, because a browser never retries a failed import. */
  reset(): void {
    this.#line?.worker.terminate();
    this.#line = undefined;
  }

  /**
   * Asks the host whether the site was deployed anew. New notes are taken up at once, by the next question.
   * New code needs the page to be loaded again.
   */
  async update(): Promise<'notes' | 'code' | null> {
    const text = await fetch(location.pathname, { cache: 'no-cache', signal: AbortSignal.timeout(CHECK_MS) })
      .then((response) => response.text())
      .catch(() => '');
    const fresh = new DOMParser()
      .parseFromString(text, 'text/html')
      .querySelector<HTMLElement>('search-page')?.dataset;
    const own = this.#page.dataset;
    if (fresh && fresh.worker !== own.worker) return 'code';
    if (!fresh || fresh.folder === own.folder) return null;
    own.folder = fresh.folder;
    this.reset();
    return 'notes';
  }
}
