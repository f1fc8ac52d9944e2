import { groupBy, sum, unique } from '../../collections';
import type { Diagnostic } from '../../diagnostics';
import { baseName } from '../../file-names';
import { isReservedName } from '../../library';
import { holdsPackages } from './own-words';
import { areApart, mayBeProject, namingFolder, seriesOf, type PlacedFile, type Series } from './series';

export interface RecognisedProject {
  name: string;
  files: PlacedFile[];
}

interface Cluster {
  /** Its folders, and then its files' own name where that tells it from a neighbour. */
  place: string[];
  spelling: string[];
  files: PlacedFile[];
}

const areTogether = (series: Series[]): boolean =>
  series.every((a, index) => series.slice(index + 1).every((b) => !areApart(a, b)));

const placeOf = ({ folder, stem }: Series): string[] => (stem ? [...folder, stem] : folder);

function sharedStart(a: string[], b: string[]): string[] {
  const end = a.findIndex((name, index) => name !== b[index]);
  return end < 0 ? a : a.slice(0, end);
}

/** The largest folders whose series all go together. So a monorepo is one project, or one for each package. */
function groupsOf(series: Series[], depth = 0): Series[][] {
  if (areTogether(series)) return [series];
  const branches = groupBy(series, (each) => placeOf(each)[depth] ?? each);
  return [...branches.values()].flatMap((branch) => groupsOf(branch, depth + 1));
}

function clusterOf(group: Series[], all: Series[]): Cluster {
  const shared = group.map(({ folder }) => folder).reduce(sharedStart);
  const folder = holdsPackages(shared.at(-1) ?? '') ? shared.slice(0, -1) : shared;
  const hasNeighbour = all.some(
    (other) => !group.includes(other) && sharedStart(folder, other.folder) === folder,
  );
  const stems = hasNeighbour ? unique(group.map(({ stem }) => stem)) : [];
  const stem = stems.length === 1 ? stems.filter(Boolean) : [];
  // Of `dock` and `dock-v1`, the first.
  const spelling = group
    .map((each) => each.spelling.slice(0, folder.length))
    .reduce((best, next) => (next.join().length < best.join().length ? next : best));
  return {
    place: [...folder, ...stem],
    spelling: [...spelling, ...stem],
    files: group.flatMap(({ files }) => files),
  };
}

/** Each cluster's last folder, or as many as it takes to be told from the others and from the site's pages. */
function namesOf(clusters: Cluster[]): string[] {
  const candidates = clusters.map(({ spelling }) =>
    spelling.map((_, index) =>
      spelling
        .slice(-1 - index)
        .filter((name, at, names) => at === names.length - 1 || !holdsPackages(name))
        .join('-')
        .replace(/[^\p{L}\p{N}_-]+/gu, '-')
        .replace(/^[-_]+|-+$/g, ''),
    ),
  );
  const firstChoices = groupBy(candidates, ([first = '']) => first.toLowerCase());
  const taken = new Set<string>();
  return candidates.map((names, index) => {
    const isFree = (name: string): boolean =>
      name !== '' &&
      !isReservedName(name) &&
      !taken.has(name.toLowerCase()) &&
      (firstChoices.get(name.toLowerCase()) ?? []).every((rival) => rival === names);
    const name = names.find(isFree) ?? `project-${index + 1}`;
    taken.add(name.toLowerCase());
    return name;
  });
}

const noteCount = ({ files }: Cluster): number =>
  sum(files, ({ parsed }) => sum(parsed.releases, ({ notes }) => notes.length));

/** `kubernetes-records/` is as much Kubernetes' as `kubernetes/records/` is. */
const wordsOf = (place: string[]): string[] => place.flatMap((name) => name.split('-'));

/** The projects whose packages a pending changeset names, by their changelogs' titles or else by their folders. */
function namedBy({ parsed }: PlacedFile, clusters: Cluster[]): Cluster[] {
  const packages =
    parsed.convention === 'pending-changeset' ? Object.values(parsed.grouping?.labels ?? {}) : [];
  const owners = packages.flatMap((name) => {
    const having = (isOwn: (file: PlacedFile) => boolean): Cluster | undefined =>
      clusters.find(({ files }) => files.some(isOwn));
    return (
      having((file) => file.parsed.title?.toLowerCase() === name.toLowerCase()) ??
      having(({ place }) => place.at(-2) === baseName(name)) ??
      []
    );
  });
  return unique(owners);
}

/** Gives each file that tells of no series, such as a list of dates, to the project nearest to it. */
function placeStrays(strays: PlacedFile[], clusters: Cluster[], names: string[]): Diagnostic[] {
  const warnings = new Map<Cluster, Diagnostic>();
  const largestFirst = clusters.toSorted((a, b) => noteCount(b) - noteCount(a));
  for (const stray of strays) {
    const named = namedBy(stray, clusters);
    for (const { files } of named) files.push(stray);
    if (named.length > 0) continue;
    const words = wordsOf(namingFolder(stray.place));
    const nearness = ({ place }: Cluster): number => sharedStart(wordsOf(place), words).length;
    const isAround = (cluster: Cluster): boolean => nearness(cluster) === wordsOf(cluster.place).length;
    const around = largestFirst.filter(isAround);
    const nearest = (around.length > 0 ? around : largestFirst).reduce((best, next) =>
      nearness(next) > nearness(best) ? next : best,
    );
    nearest.files.push(stray);
    if (around.length > 0 || stray.parsed.format === 'other' || warnings.has(nearest)) continue;
    const message = `it lies in no project's folder, and was read as ${names[clusters.indexOf(nearest)]}'s. Move it, or list the "projects" in changebook.yaml.`;
    warnings.set(nearest, { level: 'warning', file: stray.parsed.file, line: 1, message });
  }
  return [...warnings.values()];
}

/** Sorts files into projects. It finds none where they are all of one. */
export function recogniseProjects(files: PlacedFile[]): {
  projects: RecognisedProject[];
  diagnostics: Diagnostic[];
} {
  const series = seriesOf(files.filter(({ parsed }) => parsed.format === 'changelog')).filter(mayBeProject);
  if (areTogether(series)) return { projects: [], diagnostics: [] };

  const clusters = groupsOf(series).map((group) => clusterOf(group, series));
  const names = namesOf(clusters);
  const placed = new Set(clusters.flatMap((cluster) => cluster.files));
  const strays = files.filter((file) => !placed.has(file));
  const diagnostics = placeStrays(strays, clusters, names);
  const projects = clusters.map((cluster, index) => {
    const own = new Set(cluster.files);
    return { name: names[index] ?? '', files: files.filter((file) => own.has(file)) };
  });
  return { projects, diagnostics };
}
