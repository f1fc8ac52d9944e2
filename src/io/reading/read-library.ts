import { sum } from '../../core/collections';
import { formatDiagnostic, UserError, type Diagnostic } from '../../core/diagnostics';
import type { SourceFolder } from '../../core/model';
import type { ParsedFile } from '../../core/parsed';
import { pruneCache, readCache, writeCache } from '../cache';
import { digest } from '../digest';
import { isInside } from '../folders';
import { findInputFiles } from '../input-files';
import { pathsOf, type InputGroup, type Inputs } from '../inputs';
import { codeDigest } from '../package';
import { sourceFolderOf } from '../source-links';
import { readSurroundings } from '../surroundings';
import { patternsOf } from '../sync/synced-inputs';
import type { ParsedGroup } from './assemble-library';
import { brandCssOf, type Attachments } from './branding';
import { illustrate, type Illustrations } from './illustrate';
import { findImages } from './images';
import { loadFile, parseFiles, type LoadedFile } from './parse-files';
import { packLibrary, type StoredRelease } from './stored-releases';

/** What one file gave. */
export interface FileAccount extends Pick<ParsedFile, 'file' | 'format' | 'convention'> {
  releases: number;
  notes: number;
  prose: number;
  dependencies: number;
  downloads: number;
}

export interface ProjectAccount {
  name: string;
  paths: string[];
  releases: { version: string; date: string | null; entries: number }[];
}

export interface Reading {
  /** Changes with what was read, and with Changebook's own code. */
  digest: string;
  releases: StoredRelease[];
  attachments: Attachments;
  illustrations: Illustrations;
  projects: ProjectAccount[];
  files: FileAccount[];
  diagnostics: Diagnostic[];
}

interface LoadedGroup extends Omit<ParsedGroup, 'files'> {
  files: LoadedFile[];
  sourceFolders: SourceFolder[];
  diagnostics: Diagnostic[];
}

const WARNINGS_WITH_ERROR = 5;

const accountOf = ({ file, format, convention, releases }: ParsedFile): FileAccount => ({
  file,
  format,
  convention,
  releases: releases.length,
  notes: sum(releases, (release) => release.notes.length),
  prose: sum(releases, (release) => release.prose.length),
  dependencies: sum(releases, (release) => release.dependencies?.length ?? 0),
  downloads: sum(releases, (release) => sum(release.downloads, (table) => table.rows.length)),
});

/** Honours SOURCE_DATE_EPOCH, so that a build can be repeated exactly on a later day. */
function today(): string {
  const seconds = process.env.SOURCE_DATE_EPOCH;
  if (seconds && !/^\d{1,11}$/.test(seconds))
    throw new UserError(`SOURCE_DATE_EPOCH is "${seconds}". Set it to the seconds since 1970, or unset it.`);
  return new Date(seconds ? Number(seconds) * 1000 : Date.now()).toISOString().slice(0, 10);
}

async function loadGroup(group: InputGroup, code: string): Promise<LoadedGroup> {
  const { paths } = group;
  const { repository, linkBase, convention } = group.config;
  const found = findInputFiles(paths, patternsOf(group.config));
  // Each path may lie in a checkout of its own.
  const around = await Promise.all(paths.map(readSurroundings));
  const files = found.files.map((file) => {
    const checkout = around[paths.findIndex((given) => isInside(file.path, given))]?.repository ?? undefined;
    return loadFile(file, { repository, linkBase, convention, checkout, origin: file.origin }, code);
  });
  const surroundings = around[0] ?? (await readSurroundings('.'));
  const sourceFolders = (await Promise.all(paths.map((given) => sourceFolderOf(given, found.files)))).flat();
  return {
    ...group,
    surroundings,
    sourceFolders,
    files,
    diagnostics: [...group.syncWarnings, ...found.diagnostics],
  };
}

async function readAfresh(
  groups: LoadedGroup[],
  inputs: Inputs,
  day: string,
): Promise<Omit<Reading, 'digest'>> {
  const [parsed, { assembleLibrary, chooseProjects }] = await Promise.all([
    parseFiles(groups.flatMap(({ files }) => files)),
    import('./assemble-library'),
  ]);
  const parsedGroups = groups.map((group) => ({
    ...group,
    files: group.files.flatMap((file) => {
      const result = parsed.get(file);
      return result ? { path: file.path, checkout: file.options.checkout, parsed: result } : [];
    }),
  }));
  const ofWhole: Diagnostic[] = [];
  const materials = chooseProjects(parsedGroups, inputs, ofWhole);
  const images: Attachments = {};
  const pathOf = new Map([...parsed].map(([file, result]) => [result, file.path]));
  const illustrations = await illustrate(materials, pathOf, images);
  const { library, attachments } = await assembleLibrary(materials, inputs, day, ofWhole);
  const files = materials.flatMap((material) => material.files);
  return {
    releases: await packLibrary(library),
    attachments: { ...images, ...attachments },
    illustrations,
    projects: library.projects.map(({ name, book }, index) => ({
      name,
      paths: materials[index]?.paths ?? [],
      releases: book.releases.map(({ version, date, entries }) => ({
        version,
        date,
        entries: entries.length,
      })),
    })),
    files: files.map(accountOf),
    diagnostics: [...groups, ...files].flatMap(({ diagnostics }) => diagnostics).concat(ofWhole),
  };
}

const areCurrent = async ({ requests, images }: Illustrations): Promise<boolean> =>
  JSON.stringify(await findImages(requests)) === JSON.stringify(images);

/** Reads every input. Whatever has not changed since the last time comes from the cache. */
export async function readLibrary(inputs: Inputs): Promise<Reading> {
  const code = codeDigest('src/core', 'src/io', 'presets');
  const groups = await Promise.all(inputs.groups.map((group) => loadGroup(group, code)));
  const states = groups.map((group) => ({
    ...group,
    // The site's address changes nothing that is read.
    config: { ...group.config, site: undefined, base: undefined },
    files: group.files.map(({ key }) => key),
    css: brandCssOf(group.config),
  }));
  const { config, project } = inputs;
  const state = digest(
    JSON.stringify([
      states,
      project,
      config.title,
      config.notice,
      config.links,
      config.logo,
      brandCssOf(config),
    ]),
  );
  const day = today();
  const slot = JSON.stringify([pathsOf(inputs), project]);
  const cached = await readCache<Reading>(slot, state + day);
  if (cached && (await areCurrent(cached.illustrations))) return cached;

  const fresh = await readAfresh(groups, inputs, day);
  const reading = { ...fresh, digest: digest(code, JSON.stringify(fresh.releases)) };
  await Promise.all([writeCache(slot, state + day, reading), pruneCache()]);
  return reading;
}

export const atLevel = ({ diagnostics }: Reading, level: Diagnostic['level']): Diagnostic[] =>
  diagnostics.filter((diagnostic) => diagnostic.level === level);

/** Throws if the input has errors, or a project has no release. */
export function assertPublishable(reading: Reading): Reading {
  const errors = atLevel(reading, 'error');
  if (errors.length > 0) throw new UserError(errors.map(formatDiagnostic).join('\n'));
  const empty = reading.projects.find(({ releases }) => releases.length === 0);
  if (!empty) return reading;
  const warnings = atLevel(reading, 'warning').slice(0, WARNINGS_WITH_ERROR).map(formatDiagnostic);
  const cause = `${empty.paths.join(', ')}: no release notes found. Start each release with a heading such as "## 1.2.0".`;
  throw new UserError([...warnings, cause].join('\n'));
}
