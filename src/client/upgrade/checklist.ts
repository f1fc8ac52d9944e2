import type { Mark } from '../../core/derive/upgrade/markdown-parts';
import type { LineChange } from '../../core/derive/upgrade/segments';

/** docs/upgrades.md describes the format: to change it, change the keys. */
const KEYS: Record<Mark, string> = {
  done: 'changebook:checklist:v1:',
  'not-applicable': 'changebook:not-applicable:v1:',
};
const MARKS = Object.keys(KEYS) as Mark[];

/** Puts back what a change to a checklist took away. */
export type Undo = () => void;

/**
 * The reader's checklists, one of which is open. Each is stored as JSON lists of entry addresses,
 * `version#anchor`, which outlast rebuilds and new releases.
 */
export class Checklists {
  /** Empty for the default checklist. */
  name = '';
  /** False once the browser has refused to store a mark. */
  remembers = true;
  readonly #base: string;
  readonly #formerBase: string | undefined;
  /** What the browser refused to store, by key. It holds for as long as the page is open. */
  readonly #unsaved = new Map<string, string[] | null>();

  /** Sites and projects that share an origin differ in their base path. `formerBase` is the site's, for a project. */
  constructor(base: string, formerBase?: string) {
    this.#base = base;
    this.#formerBase = formerBase;
  }

  /** The named checklists, with the open one even if nothing is in it yet. */
  names(): string[] {
    const start = `${KEYS.done}${this.#base}#`;
    let keys = [...this.#unsaved.keys()];
    try {
      keys = [...keys, ...Object.keys(localStorage)];
    } catch {
      // Storage is blocked, which `remembers` reports once something is marked.
    }
    const stored = keys
      .filter((key) => key.startsWith(start) && this.#read(key))
      .map((key) => key.slice(start.length));
    return [...new Set([...stored, this.name])].filter(Boolean).sort();
  }

  /** The mark of each action that has one, by its change. */
  marksOf(actions: LineChange[]): Map<string, Mark> {
    const marks = new Map<string, Mark>();
    for (const mark of MARKS) {
      const stored = new Set(this.#addresses(mark));
      for (const { id, addresses = [] } of actions)
        if (addresses.some((address) => stored.has(address))) marks.set(id, mark);
    }
    return marks;
  }

  /** Null takes the mark off. Storage is read anew, since another tab may have changed it. */
  mark(actions: LineChange[], wanted: Mark | null): Undo {
    const addresses = new Set(actions.flatMap((action) => action.addresses ?? []));
    const undos = MARKS.map((mark): Undo => {
      const [key, before] = [this.#keyOf(mark), this.#addresses(mark)];
      const others = before.filter((address) => !addresses.has(address));
      this.#write(key, mark === wanted ? [...others, ...addresses] : others);
      return () => this.#restore(key, before);
    });
    return () => undos.forEach((undo) => undo());
  }

  /** Stores the open checklist, so that it is offered on the next visit. */
  keep(): void {
    this.mark([], null);
  }

  delete(): Undo {
    const undos = MARKS.map((mark): Undo => {
      const [key, before] = [this.#keyOf(mark), this.#addresses(mark)];
      this.#write(key, null);
      return () => this.#restore(key, before);
    });
    return () => undos.forEach((undo) => undo());
  }

  #keyOf = (mark: Mark): string => KEYS[mark] + this.#base + (this.name && `#${this.name}`);

  /** A site that gains a second project moves its planner, and the ticks made before that move with it. */
  #addresses(mark: Mark): string[] {
    const former = this.name === '' && this.#formerBase ? this.#read(KEYS[mark] + this.#formerBase) : null;
    return this.#read(this.#keyOf(mark)) ?? former ?? [];
  }

  #restore(key: string, addresses: string[]): void {
    this.#write(key, [...new Set([...addresses, ...(this.#read(key) ?? [])])]);
  }

  #read(key: string): string[] | null {
    if (this.#unsaved.has(key)) return this.#unsaved.get(key) ?? null;
    try {
      const stored: unknown = JSON.parse(localStorage.getItem(key) ?? 'null');
      return Array.isArray(stored) ? stored.map(String) : null;
    } catch {
      return null;
    }
  }

  #write(key: string, addresses: string[] | null): void {
    try {
      if (addresses) localStorage.setItem(key, JSON.stringify(addresses));
      else localStorage.removeItem(key);
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, addresses);
    }
    this.remembers = this.#unsaved.size === 0;
  }
}
