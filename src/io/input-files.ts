import fs from 'node:fs';
import path from 'node:path';
import { groupBy, unique } from '../core/collections';
import { UserError, type Diagnostic } from '../core/diagnostics';
import {
  baseName,
  isDataName,
  isNamedAsChangelog,
  isNamedAsDraft,
  isNamedAsPlan,
  isReadableName,
  isYamlName,
  reasonToLeaveOut,
} from '../core/file-names';
import { MAX_FILE_BYTES } from '../core/limits';
import type { ParseOptions } from '../core/parsed';
import { versionOfFile } from '../core/parse/versions';
import { isInside } from './folders';
import { ignoringIn, type Ignoring } from './git-ignored';
import { unreadFormatWarnings } from './unread-formats';
import { isSite } from './output/marker';

export interface InputFile extends Pick<ParseOptions, 'origin'> {
  /** As the site and the diagnostics call it: relative to its folder, so that no local path is published. */
  name: string;
  path: string;
}

export interface FoundFiles {
  files: InputFile[];
  /** Files and folders that will not be read. */
  diagnostics: Diagnostic[];
}

const CHANGESETS = '.changeset';
const HOW_TO_READ = 'Give it as a PATH to publish it.';

export const isInputName = (file: string): boolean => isReadableName(path.basename(file));

/** Hidden items and installed packages are never changelogs of the project. */
export const isPassedOver = (name: string): boolean => name.startsWith('.') || name === 'node_modules';

const isFolder = (file: string): boolean => fs.existsSync(file) && fs.statSync(file).isDirectory();

/** For each path, its shortest end that no other ends in. */
function labelsOf(paths: string[]): Map<string, string> {
  const endsOf = (file: string): string[] =>
    file.split(path.sep).map((_, index, parts) => parts.slice(-1 - index).join('/'));
  const sharing = groupBy(unique(paths), endsOf);
  return new Map(
    paths.map((file) => [file, endsOf(file).find((end) => sharing.get(end)?.length === 1) ?? file]),
  );
}

class Finder {
  /** By real path. */
  readonly files = new Map<string, InputFile>();
  readonly diagnostics: Diagnostic[] = [];
  readonly #links: InputFile[] = [];
  readonly #roots: string[];
  readonly #askedFor: Set<string>;

  constructor(roots: string[], patterns: string[]) {
    this.#roots = roots;
    this.#askedFor = new Set(patterns.flatMap((pattern) => pattern.toLowerCase().split('/')));
  }

  #report(level: Diagnostic['level'], file: string, message: string): void {
    this.diagnostics.push({ level, file, line: 1, message });
  }

  #isAskedFor({ name }: InputFile): boolean {
    return this.#askedFor.has(baseName(name).toLowerCase());
  }

  #withhold({ name, path: file }: InputFile, reason: string): void {
    if (fs.existsSync(file) && this.#roots.includes(fs.realpathSync(file))) return;
    const message = `left out, because ${reason}. ${HOW_TO_READ}`;
    this.diagnostics.push({ level: 'skipped', file: name, line: 1, message, isWithheld: true });
  }

  #add(file: InputFile): void {
    const real = fs.realpathSync(file.path);
    const known = this.files.get(real);
    const tooLarge = `the file is over ${MAX_FILE_BYTES / 1e6} MB`;
    if (known) known.origin = file.origin === 'given' ? file.origin : known.origin;
    else if (fs.statSync(real).size <= MAX_FILE_BYTES) this.files.set(real, file);
    // No record is that large, but a lock file or a bundle of manifests may be.
    else if (isYamlName(file.name)) this.#report('skipped', file.name, tooLarge);
    else this.#report('error', file.name, `${tooLarge}. Split it, or move it out of the folder.`);
  }

  *#filesBelow(folder: string, prefix: string, above?: Ignoring): Generator<InputFile> {
    const ignoring = ignoringIn(folder, above);
    const items = fs.readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    const visible = items.filter(({ name }) => !isPassedOver(name));
    if (items.some(({ name }) => name === CHANGESETS))
      this.#withhold({ name: prefix + CHANGESETS, path: path.join(folder, CHANGESETS) }, 'it is hidden');
    const published = visible.filter(
      (item) => item.isFile() && !ignoring.isIgnored(path.join(folder, item.name)),
    );
    this.diagnostics.push(
      ...unreadFormatWarnings(
        prefix,
        path.basename(folder),
        published.map(({ name }) => name),
      ),
    );
    for (const item of visible) {
      const file = { name: prefix + item.name, path: path.join(folder, item.name) };
      if (item.isDirectory()) {
        if (isSite(file.path)) continue;
        const isIgnored = ignoring.isIgnored(file.path + path.sep);
        const reason = this.#isAskedFor(file) ? null : reasonToLeaveOut(item.name);
        if (isIgnored) this.#withhold(file, 'git ignores it');
        else if (reason) this.#withhold(file, reason);
        else yield* this.#filesBelow(file.path, `${file.name}/`, ignoring);
      } else if (!isInputName(item.name)) {
        if (item.isSymbolicLink() && isFolder(file.path)) this.#links.push(file);
      } else if (ignoring.isIgnored(file.path)) this.#withhold(file, 'git ignores it');
      // A changeset is named with random words.
      else if (isNamedAsPlan(item.name) && !isDataName(item.name) && path.basename(folder) !== CHANGESETS)
        this.#withhold(file, 'its name says that it is a plan, or not public');
      else if (item.isSymbolicLink()) this.#links.push(file);
      else if (item.isFile()) yield file;
    }
  }

  addFolder(folder: string, prefix: string): void {
    if (isSite(folder))
      throw new UserError(
        `${folder} is a site that Changebook built. Give the changelogs that it was built from.`,
      );
    const found = [...this.#filesBelow(folder, prefix)];
    const texts = found.flatMap(({ name }) => (isDataName(name) ? [] : name));
    const hasChangelog = texts.some(isNamedAsChangelog);
    // A folder of nothing but drafts was given for their sake.
    const hasFinishedNotes = texts.some(
      (name) => !isNamedAsDraft(name) && (isNamedAsChangelog(name) || versionOfFile(name)),
    );
    for (const file of found) {
      if (hasFinishedNotes && isNamedAsDraft(file.name) && !isDataName(file.name) && !this.#isAskedFor(file))
        this.#withhold(file, 'its name says that it is a draft');
      else this.#add(hasChangelog ? { ...file, origin: 'beside-changelog' } : file);
    }
  }

  addFile(file: InputFile): void {
    const target = path.basename(fs.realpathSync(file.path));
    // A pattern such as *.md names links too, and whoever typed it has not seen where they lead.
    if (
      target !== path.basename(file.path) &&
      (isPassedOver(target) || !isInputName(target)) &&
      fs.statSync(file.path).isFile()
    )
      this.#report(
        'warning',
        file.name,
        `not read, because it is a link to "${target}". Give that file as the PATH.`,
      );
    else this.#add({ ...file, origin: 'given' });
  }

  /** A link in a checkout could publish any file of the machine that builds it, so it adds none to those found. */
  reportLinks(): void {
    for (const { name, path: link } of this.#links) {
      // A link that leads to itself is broken too.
      const target = fs.existsSync(link) ? fs.realpathSync(link) : null;
      const cause = 'not read, because it is a';
      if (!target) this.#report('warning', name, `${cause} broken link. Mend or delete it.`);
      else if (!this.#roots.some((root) => isInside(target, root)))
        this.#report('warning', name, `${cause} link that leads out of the folder. ${HOW_TO_READ}`);
      else if (!isFolder(target) && !this.files.has(target))
        this.#report(
          'warning',
          name,
          `${cause} link to a file that is not published. Replace it with a copy.`,
        );
    }
  }
}

/**
 * The files to read, each once. With several paths, a file's name starts with its folder's. A folder or a draft that
 * one of the sources' `patterns` spells out is wanted, whatever its name says.
 */
export function findInputFiles(paths: string[], patterns: string[] = []): FoundFiles {
  const missing = paths.find((given) => !fs.existsSync(given));
  if (missing !== undefined)
    throw new UserError(`${missing}: no such file or folder. Give a changelog, or a folder of them.`);

  const absolute = paths.map((given) => path.resolve(given));
  const finder = new Finder(
    absolute.map((given) => fs.realpathSync(given)),
    patterns,
  );
  for (const [given, label] of labelsOf(absolute)) {
    if (isFolder(given)) finder.addFolder(given, paths.length > 1 ? `${label}/` : '');
    else finder.addFile({ name: label, path: given });
  }
  finder.reportLinks();
  return { files: [...finder.files.values()], diagnostics: finder.diagnostics };
}
