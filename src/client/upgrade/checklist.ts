import type { LineChange } from '../../core/derive/upgrade/segments';

/**
 * The actions that were ticked. Stored as a JSON list of entry addresses, `version#anchor`, which
 * outlast rebuilds and new releases. docs/upgrades.md describes the format: to change it, change the key.
 */
export class Checklist {
  readonly #key: string;
  #done = new Set<string>();
  /** False once the browser has refused to store a tick. */
  remembers = true;

  /** Sites that share an origin differ in their base path. */
  constructor(base: string) {
    this.#key = `changebook:checklist:v1:${base}`;
  }

  load(): void {
    // What is stored is behind this page's ticks.
    if (!this.remembers) return;
    try {
      const stored: unknown = JSON.parse(localStorage.getItem(this.#key) ?? '[]');
      if (Array.isArray(stored)) this.#done = new Set(stored.map(String));
    } catch {
      // Storage is blocked or damaged. The ticks of this page stand, and `set` reports if they cannot be kept.
    }
  }

  isDone = ({ addresses = [] }: LineChange): boolean => addresses.some((address) => this.#done.has(address));

  set(changes: LineChange[], done: boolean): void {
    // Another tab may have ticked something since.
    this.load();
    for (const address of changes.flatMap(({ addresses = [] }) => addresses)) {
      if (done) this.#done.add(address);
      else this.#done.delete(address);
    }
    try {
      localStorage.setItem(this.#key, JSON.stringify([...this.#done]));
      this.remembers = true;
    } catch {
      this.remembers = false;
    }
  }
}
