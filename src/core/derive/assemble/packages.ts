// In a monorepo, each package has a changelog of the same name in a folder of its own.
import { groupBy, unique } from '../../collections';
import { toSlug } from '../../parse/notes/groups';
import type { ParsedFile } from '../../parsed';
import { holdsPackages, ownWords } from '../projects/own-words';

const NAMED_AS_CHANGELOG = /^(?:change-?log|changes|history|news|release)\D*$/i;

/** A folder such as `old` or `dock-v1` holds some of one project's releases, or a copy of them. */
const namesPackage = (folder: string): boolean =>
  ownWords(folder).length > 0 && !/\d\.[\dx]|[-_]v?\d+$/i.test(folder);

/** The packages' changelogs, each with its package's name. */
function packagesOf(files: ParsedFile[]): Map<ParsedFile, string> {
  const changelogs = files.filter(({ format }) => format === 'changelog');
  const placed = changelogs.flatMap((file) => {
    const [name = '', folder, parent = ''] = file.file.split('/').reverse();
    const isSure = holdsPackages(parent) && changelogs.length > 1;
    return folder && NAMED_AS_CHANGELOG.test(name) && (isSure || namesPackage(folder))
      ? [{ file, name, folder, isSure }]
      : [];
  });
  return new Map(
    [...groupBy(placed, ({ name }) => name.toLowerCase()).values()].flatMap((alike) => {
      const named = alike.map(({ file, folder }) => [file, file.title ?? folder] as const);
      // Files of one title, such as translations, are one project's.
      const differ = unique(named.map(([, name]) => name)).length > 1;
      return differ || (alike.length === 1 && alike[0]?.isSure) ? named : [];
    }),
  );
}

function labelled(file: ParsedFile, name: string): ParsedFile {
  const slug = toSlug(name);
  return {
    ...file,
    // It names the package, and not the project.
    title: null,
    grouping: { name: 'Package', ...file.grouping, labels: { ...file.grouping?.labels, [slug]: name } },
    releases: file.releases.map((release) => ({
      ...release,
      notes: release.notes.map((note) => ({ ...note, sigs: unique([slug, ...note.sigs]).filter(Boolean) })),
    })),
  };
}

/** Files each note of a monorepo under its package. */
export function withPackages(files: ParsedFile[]): ParsedFile[] {
  const packages = packagesOf(files);
  return files.map((file) => {
    const name = packages.get(file);
    return name === undefined ? file : labelled(file, name);
  });
}
