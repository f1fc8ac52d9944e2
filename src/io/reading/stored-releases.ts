// A library as the entries of a content collection. Astro compiles its store into one module and copies it on
// every read, so each release's notes are kept as one compressed string. The cache and the threads use the same form.
import { promisify } from 'node:util';
import zlib from 'node:zlib';
import { groupBy } from '../../core/collections';
import type { Library } from '../../core/library';
import type { Release } from '../../core/model';

/** The `data` of one entry. */
export interface StoredRelease extends Pick<Release, 'version' | 'line' | 'date' | 'prerelease' | 'yanked'> {
  /** The name of its project. */
  project: string;
  /** Its place in the collection: project by project, and the newest version first. */
  position: number;
  /** The whole release. Read it with `releaseOf`. */
  packed: string;
  /** On the first entry only: all that is known of the projects apart from their releases. */
  packedLibrary?: string;
}

const deflate = promisify(zlib.deflateRaw);

async function pack(value: unknown): Promise<string> {
  const packed = await deflate(JSON.stringify(value), { level: zlib.constants.Z_BEST_SPEED });
  return packed.toString('base64');
}

const unpack = <T>(packed: string): T =>
  JSON.parse(zlib.inflateRawSync(Buffer.from(packed, 'base64')).toString()) as T;

export const unpackRelease = ({ packed }: Pick<StoredRelease, 'packed'>): Release => unpack(packed);

export async function packLibrary(library: Library): Promise<StoredRelease[]> {
  const projects = library.projects.map((project) => ({
    ...project,
    book: { ...project.book, releases: [] },
  }));
  const packedLibrary = await pack({ ...library, projects });
  const all = library.projects.flatMap(({ name, book }) =>
    book.releases.map((release) => ({ project: name, release })),
  );
  return Promise.all(
    all.map(async ({ project, release }, position) => {
      const { version, line, date, prerelease, yanked } = release;
      const facts = { project, version, line, date, prerelease, yanked, position };
      return { ...facts, packed: await pack(release), ...(position === 0 && { packedLibrary }) };
    }),
  );
}

export function unpackLibrary(stored: StoredRelease[]): Library {
  const ordered = stored.toSorted((a, b) => a.position - b.position);
  if (!ordered[0]?.packedLibrary) throw new Error('These entries are not all that changelogLoader() stored.');
  const library = unpack<Library>(ordered[0].packedLibrary);
  const byProject = groupBy(ordered, ({ project }) => project);
  for (const { name, book } of library.projects)
    book.releases = (byProject.get(name) ?? []).map(unpackRelease);
  return library;
}

/** An entry's id is its version, after its project's name where there are several. */
export function entriesOf(stored: StoredRelease[]): { id: string; data: StoredRelease }[] {
  const hasSeveral = stored.some(({ project }) => project !== stored[0]?.project);
  return stored.map((data) => ({ id: hasSeveral ? `${data.project}/${data.version}` : data.version, data }));
}
