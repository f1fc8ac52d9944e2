import { ownerSlug } from './derive/dependencies/owner';

/** The slug of the pages and the search filter for notes that have no SIG. */
export const NO_SIG = 'none';

export type Query = Record<string, string | readonly string[] | undefined>;

function queryString(query: Query): string {
  const pairs = Object.entries(query).flatMap(([key, values]) =>
    [values ?? []].flat().map((value) => [key, value]),
  );
  return pairs.length ? `?${new URLSearchParams(pairs).toString()}` : '';
}

/** Windows has no file or folder named `con` or `aux.xml`, so such a name gets an underscore. */
export const fileSafe = (name: string): string =>
  name.replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=$|\.)/i, '$1_');

const segmentOf = (name: string): string => encodeURIComponent(fileSafe(name));

/** Every address of the site, under its base path. */
export class Urls {
  readonly base: string;

  constructor(base: string) {
    this.base = `/${base}/`.replace(/\/+/g, '/');
  }

  /** A file or folder at a path that the code itself spells. */
  file = (path: string): string => this.base + path;

  #page = (...segments: string[]): string =>
    this.base + segments.map((segment) => `${segmentOf(segment)}/`).join('');

  /** The addresses of one project of several. A site's only project has no folder. */
  project = (folder: string | undefined): Urls =>
    folder === undefined ? this : new Urls(this.#page(folder));

  home = (): string => this.base;
  releases = (): string => this.#page('releases');
  line = (line: string): string => this.#page('releases', line);
  release = (version: string): string => this.#page('releases', version);
  filteredRelease = (version: string, query: Query): string => this.release(version) + queryString(query);
  entry = (version: string, anchor: string): string =>
    `${this.release(version)}#${encodeURIComponent(anchor)}`;
  sigs = (): string => this.#page('sigs');
  sig = (sig: string): string => this.#page('sigs', sig);
  sigInLine = (sig: string, line: string): string => this.#page('sigs', sig, line);
  pr = (pr: string): string => this.#page('pr', pr);
  search = (query: Query = {}): string => this.#page('search') + queryString(query);
  upgrade = (query: Query = {}): string => this.#page('upgrade') + queryString(query);
  security = (): string => this.#page('security');
  cve = (id: string): string => this.#page('security', id);
  gates = (): string => this.#page('gates');
  gate = (name: string): string => this.#page('gates', name);
  gatesInLine = (line: string): string => this.#page('gates', line);
  keps = (): string => this.#page('keps');
  kep = (number: string): string => this.#page('keps', number);
  dependencies = (): string => this.#page('dependencies');
  component = (name: string): string =>
    `${this.#page('dependencies', 'components')}#${encodeURIComponent(name.replaceAll(' ', '-'))}`;
  dependenciesInLine = (line: string): string => this.#page('dependencies', line);
  dependencyOwner = (module: string): string => this.#page('dependencies', ownerSlug(module));
  dependency = (module: string): string => `${this.dependencyOwner(module)}#${encodeURIComponent(module)}`;

  /** A later page of the list that starts at `first`. */
  paged = (first: string, number: number): string => (number > 1 ? `${first}page/${number}/` : first);

  projectsJson = (): string => this.file('api/projects.json');
  releasesJson = (): string => this.file('api/releases.json');
  releaseJson = (version: string): string => this.file(`api/releases/${encodeURIComponent(version)}.json`);
  /** `file` is from `prFileOf`. */
  prsJson = (file: string): string => this.file(`api/prs/${file}.json`);
  gatesJson = (): string => this.file('api/gates.json');
  securityJson = (): string => this.file('api/security.json');
  releaseMarkdown = (version: string): string => this.file(`releases/${encodeURIComponent(version)}.md`);
  releasesFeed = (): string => this.file('feeds/releases.xml');
  securityFeed = (): string => this.file('feeds/security.xml');
  lineFeed = (line: string): string => this.file(`feeds/lines/${encodeURIComponent(line)}.xml`);
  sigFeed = (sig: string): string => this.file(`feeds/sigs/${segmentOf(sig)}.xml`);
  llmsText = (): string => this.file('llms.txt');
  openSearch = (): string => this.file('opensearch.xml');
}
