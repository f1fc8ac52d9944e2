import type { DependencyList } from '../../core/derive/dependencies/net-changes';
import type { NameHistory } from '../../core/derive/effects/history';
import type { Catalog } from '../../core/derive/upgrade/overview';
import type { Background, Material } from '../../core/derive/upgrade/plan';
import type { Segment } from '../../core/derive/upgrade/segments';
import { loadOnce } from '../../core/load-once';

/** The file is gone, as after a new deployment. Only a fresh page knows the new files' names. */
export class OutdatedPage extends Error {}

async function download(url: string): Promise<unknown> {
  const response = await fetch(url);
  // Some hosts answer a missing file with 403, or with their home page.
  const isPage = response.ok && response.headers.get('content-type')?.includes('html');
  if (isPage || [403, 404, 410].includes(response.status)) throw new OutdatedPage(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return response.json();
}

/** Fetches each data file once, but forgets a failure so that it can be tried again. */
export class Downloads {
  readonly #catalog: Catalog;
  readonly #get = loadOnce(download) as <T>(url: string) => Promise<T>;

  constructor(catalog: Catalog) {
    this.#catalog = catalog;
  }

  async material(keys: string[]): Promise<Material> {
    const wanted = new Set(keys);
    const files = this.#catalog.files.filter((file) => file.keys.some((key) => wanted.has(key)));
    const [segments, background] = await Promise.all([
      Promise.all(files.map(({ url }) => this.#get<Segment[]>(url))),
      this.#get<Background>(this.#catalog.backgroundUrl),
    ]);
    const byKey = new Map(segments.flat().map((segment) => [segment.key, segment]));
    return { segments: keys.flatMap((key) => byKey.get(key) ?? []), ...background };
  }

  dependencyLists = (): Promise<DependencyList[]> => this.#get(this.#catalog.dependenciesUrl);

  /** The same file whatever the reader's own hold, so that asking for it tells nothing of them. */
  names = (): Promise<NameHistory> => this.#get(this.#catalog.namesUrl);
}
