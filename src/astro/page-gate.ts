import { once } from 'node:events';
import type { Middleware } from './dev-files';

/** Lets the dev server's data be exchanged while no page is being rendered. Such a page would keep the old data for good. */
export class PageGate {
  readonly #base: string;
  readonly #rendering = new Set<Promise<unknown>>();
  #opened: Promise<void> = Promise.resolve();

  constructor(base: string) {
    this.#base = base;
  }

  middleware: Middleware = (request, response, next) => {
    const [address = ''] = (request.originalUrl ?? '').split('?');
    if (!address.startsWith(this.#base) || !address.endsWith('/')) return next();
    const closed = once(response, 'close').catch(() => undefined);
    void this.#opened.then(() => {
      this.#rendering.add(closed);
      void closed.then(() => this.#rendering.delete(closed));
      next();
    });
  };

  /** Holds new requests back until those under way are answered and `exchange` has run. */
  between(exchange: () => void): Promise<void> {
    const done = Promise.all(this.#rendering).then(exchange);
    this.#opened = done.catch(() => undefined);
    return done;
  }
}
