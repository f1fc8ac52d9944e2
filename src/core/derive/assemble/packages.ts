// In a monorepo, each package has a changelog of the same name in a folder of its own.
import { groupBy, unique } from '../../collections';
import type { Diagnostic } from '../../diagnostics';
import { toSlug } from '../../parse/notes/groups';
import type { ParsedFile } from '../../parsed';
import { compareReleases, isNumbered, lineOf } from '../../version';

const NAMED_AS_CHANGELOG = /^(?:change-?log|changes|history|news|release)\D*$/i;
const HOLDS_PACKAGES = /^(?:packages|crates|apps|libs|modules|plugins)$/i;
/** Such a folder holds some of one project's releases, or a copy of them. */
const NO_PACKAGE =
  /\d\.[\dx]|(?:^|[-_])v?\d+$|^(?:old|archived?|legacy|unreleased|next|current|latest|docs?|website|site)$/i;

/** The packages' changelogs, each with its package's name. */
function packagesOf(files: ParsedFile[]): Map<ParsedFile, string> {
  const changelogs = files.filter(({ format }) => format === 'changelog');
  const placed = changelogs.flatMap((file) => {
    const [name = '', folder, parent = ''] = file.file.split('/').reverse();
    const isSure = HOLDS_PACKAGES.test(parent) && changelogs.length > 1;
    return folder && NAMED_AS_CHANGELOG.test(name) && (isSure || !NO_PACKAGE.test(folder))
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

/** Packages that are released together all have a release in the newest line. */
function numberingWarnings(packages: Map<ParsedFile, string>): Diagnostic[] {
  const series = [...packages].flatMap(([file, name]) => {
    const numbered = file.releases.filter(({ version }) => isNumbered(version));
    const [newest] = numbered.toSorted((a, b) => compareReleases(b.version, a.version));
    return newest ? [{ name, newest, lines: new Set(numbered.map(({ version }) => lineOf(version))) }] : [];
  });
  const [leader] = series.toSorted((a, b) => compareReleases(b.newest.version, a.newest.version));
  const behind = series.find(({ lines }) => leader && !lines.has(lineOf(leader.newest.version)));
  if (!leader || !behind) return [];
  const cause = `${behind.name} is at ${behind.newest.version} and ${leader.name} at ${leader.newest.version}, but a site has one series of versions`;
  const message = `${cause}. If the packages are numbered apart, build a site for each.`;
  return [{ ...behind.newest.source, level: 'warning', message }];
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
export function withPackages(files: ParsedFile[], diagnostics: Diagnostic[]): ParsedFile[] {
  const packages = packagesOf(files);
  diagnostics.push(...numberingWarnings(packages));
  return files.map((file) => {
    const name = packages.get(file);
    return name === undefined ? file : labelled(file, name);
  });
}
