// A series is the releases of the files that share a folder and a name, such as etcd/CHANGELOG-3.*.md.
import { groupBy } from '../../collections';
import type { ParsedFile, ParsedRelease } from '../../parsed';
import { compareReleases, isNumbered, lineOf } from '../../version';
import { prevailing } from '../assemble/project';
import { holdsPackages, ownWords } from './own-words';

export interface PlacedFile {
  parsed: ParsedFile;
  /** The parts of its absolute path. */
  place: string[];
  /** The repository of the checkout around it. */
  checkout?: string;
}

export interface Series {
  files: PlacedFile[];
  /** The folder that names it: for `etcd/docs/CHANGELOG.md`, `etcd`. */
  folder: string[];
  /** The same folders as they are really spelt. */
  spelling: string[];
  /** What its files' names add: "vite" for `vite-changelog.md`. Often empty. */
  stem: string;
  title: string | null;
  repository: string | null;
  /** Its numbered releases by version, newest first. */
  releases: Map<string, ParsedRelease>;
}

/** Time zones, and a release that takes a night to publish. */
const SAME_RELEASE_MS = 2 * 24 * 60 * 60 * 1000;

/** The folders that say whose a file is, each with what is left of its name without versions and archives. */
const namingSteps = (folders: string[]): { name: string; own: string }[] =>
  folders
    .map((name, index) => ({
      name,
      own: holdsPackages(folders[index - 1] ?? '') ? name : ownWords(name).join('-'),
    }))
    .filter(({ own }) => own !== '');

/** `dock-v1/old` is `dock`. */
export const namingFolder = (folders: string[]): string[] => namingSteps(folders).map(({ own }) => own);

const stemOf = ({ place }: PlacedFile): string =>
  ownWords(place.at(-1)?.replace(/\.[a-z]+$/i, '') ?? '').join('-');

const folderOf = ({ place }: PlacedFile): string[] => namingFolder(place.slice(0, -1));

export function seriesOf(files: PlacedFile[]): Series[] {
  const groups = groupBy(files, (file) => `${folderOf(file).join('/')}\n${stemOf(file)}`.toLowerCase());
  return [...groups.values()].flatMap((members) =>
    members.slice(0, 1).map((first) => {
      const parsed = members.map((file) => file.parsed);
      const releases = parsed
        .flatMap((file) => file.releases.filter(({ version }) => isNumbered(version)))
        .sort((a, b) => compareReleases(b.version, a.version));
      return {
        files: members,
        folder: folderOf(first),
        spelling: namingSteps(first.place.slice(0, -1)).map(({ name }) => name),
        stem: stemOf(first),
        title: prevailing(parsed, (file) => file.title),
        repository: prevailing(parsed, (file) => file.repository),
        releases: new Map(releases.map((release) => [release.version, release])),
      };
    }),
  );
}

/** One release under a name of its own, such as `spring/index.md`, is more likely a post than a project. */
export const mayBeProject = ({ releases, stem, folder, repository }: Series): boolean =>
  releases.size > 1 || holdsPackages(folder.at(-2) ?? '') || (stem === '' && repository !== null);

/** For each version that both date, whether they mean the same release. */
const agreements = (a: Series, b: Series): boolean[] =>
  [...a.releases].flatMap(([version, { date }]) => {
    const other = b.releases.get(version)?.date;
    return date && other ? [Math.abs(Date.parse(date) - Date.parse(other)) <= SAME_RELEASE_MS] : [];
  });

const differ = (a: string | null | undefined, b: string | null | undefined): boolean =>
  Boolean(a && b && a.toLowerCase() !== b.toLowerCase());

/** By name alone, because old notes keep their links when a repository moves to another owner. */
const repositoryName = ({ repository }: Series): string | undefined => repository?.split('/').at(-1);

const newestOf = ({ releases }: Series): string | undefined => releases.keys().next().value;

/** Whether two series cannot be one project's: their repositories differ, or they are numbered apart. */
export function areApart(a: Series, b: Series): boolean {
  const votes = agreements(a, b);
  const agreed = votes.filter(Boolean).length;
  if (agreed * 2 < votes.length) return true;
  if (differ(repositoryName(a), repositoryName(b))) return agreed < 2;
  // Translations have one title. Files side by side, such as an archive, are one project's unless they say otherwise.
  if (a.title !== null && a.title === b.title) return false;
  if (a.folder.join('/') === b.folder.join('/')) return differ(a.title, b.title) && agreed === 0;

  const [newestA, newestB] = [newestOf(a), newestOf(b)];
  if (!newestA || !newestB || newestA === newestB) return false;
  // A package that is released with the others may have been retired, or left out of the last patches.
  const isOnlyBehind =
    a.releases.has(newestB) || b.releases.has(newestA) || lineOf(newestA) === lineOf(newestB);
  return !(isOnlyBehind && agreed > 0 && agreed === votes.length);
}
