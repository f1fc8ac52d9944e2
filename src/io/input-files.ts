import fs from 'node:fs';
import path from 'node:path';
import { groupBy, unique } from '../core/collections';
import { UserError, type Diagnostic } from '../core/diagnostics';
import { MAX_FILE_BYTES } from '../core/limits';
import { isInside } from './folders';
import { isSite } from './output/marker';

export interface InputFile {
  /** As the site and the diagnostics call it: relative to its folder, so that no local path is published. */
  name: string;
  path: string;
}

export interface FoundFiles {
  files: InputFile[];
  /** Files that look like changelogs and will not be read. */
  diagnostics: Diagnostic[];
}

const READ_NAME =
  /\.(md|markdown|mdx|txt|json)$|^(change[-_]?log([-_]\w+(\.\d+)*)?|changes|history|news|releases|release[-_]?notes)$/i;
const OTHER_MARKUP_NAME = /^(changelog|changes|history|news|release).*\.(rst|adoc|org|textile)$/i;

export const isInputName = (file: string): boolean => READ_NAME.test(path.basename(file));

/** Hidden items and installed packages are never changelogs of the project. */
export const isPassedOver = (name: string): boolean => name.startsWith('.') || name === 'node_modules';

function* filesBelow(folder: string, prefix: string): Generator<InputFile> {
  const items = fs.readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  for (const item of items.filter(({ name }) => !isPassedOver(name))) {
    const file = { name: prefix + item.name, path: path.join(folder, item.name) };
    if (!item.isDirectory()) yield file;
    else if (!isSite(file.path)) yield* filesBelow(file.path, `${file.name}/`);
  }
}

/** For each path, its shortest end that no other ends in. */
function labelsOf(paths: string[]): Map<string, string> {
  const endsOf = (file: string): string[] =>
    file.split(path.sep).map((_, index, parts) => parts.slice(-1 - index).join('/'));
  const sharing = groupBy(unique(paths), endsOf);
  return new Map(
    paths.map((file) => [file, endsOf(file).find((end) => sharing.get(end)?.length === 1) ?? file]),
  );
}

/** The files to read, each once. With several paths, a file's name starts with its folder's. */
export function findInputFiles(paths: string[]): FoundFiles {
  const missing = paths.find((given) => !fs.existsSync(given));
  if (missing !== undefined)
    throw new UserError(`${missing}: no such file or folder. Give a changelog, or a folder of them.`);

  const absolute = paths.map((given) => path.resolve(given));
  const roots = absolute.map((given) => fs.realpathSync(given));
  const files = new Map<string, InputFile>();
  const diagnostics: Diagnostic[] = [];
  const report = (level: Diagnostic['level'], { name }: InputFile, message: string): void =>
    void diagnostics.push({ level, file: name, line: 1, message });

  function add(file: InputFile): void {
    const real = fs.realpathSync(file.path);
    if (fs.statSync(real).size > MAX_FILE_BYTES) {
      report(
        'error',
        file,
        `the file is over ${MAX_FILE_BYTES / 1e6} MB. Split it, or move it out of the folder.`,
      );
    } else if (!files.has(real)) files.set(real, file);
  }

  function addFound(file: InputFile): void {
    // A link that leads to itself is broken too, and would have `statSync` throw.
    const stats = fs.existsSync(file.path) ? fs.statSync(file.path) : undefined;
    if (OTHER_MARKUP_NAME.test(path.basename(file.path))) {
      report('warning', file, 'not read, because it is not Markdown. Convert it, for example with pandoc.');
    } else if (!isInputName(file.path) && !stats?.isDirectory()) {
      return;
    } else if (!stats) {
      report('warning', file, 'not read, because it is a broken link. Mend or delete it.');
    } else if (!roots.some((root) => isInside(fs.realpathSync(file.path), root))) {
      // A link in a checkout could otherwise publish any file of the machine that builds it.
      report(
        'warning',
        file,
        'not read, because it is a link that leads out of the folder. Give it as a PATH to read it.',
      );
    } else if (stats.isFile()) add(file);
  }

  for (const [given, label] of labelsOf(absolute)) {
    if (!fs.statSync(given).isDirectory()) add({ name: label, path: given });
    else for (const file of filesBelow(given, paths.length > 1 ? `${label}/` : '')) addFound(file);
  }
  return { files: [...files.values()], diagnostics };
}
