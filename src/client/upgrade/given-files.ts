// The files that a reader chooses or drops. They are handed to a worker, and to nothing else.
import { groupBy, sum } from '../../core/collections';
import { isPassedFile, isPassedFolder, refuseTooMuch } from '../../core/uses/limits';
import type { GivenFile } from './uses-worker';

/** The browser asks the disk for each size, and the page stands still meanwhile. */
const SIZES_AT_ONCE = 50;

/** Throws a `UserError` for more than is checked at once. */
export async function refuseIfTooMuch(files: GivenFile[]): Promise<void> {
  let bytes = 0;
  for (let start = 0; start < files.length; start += SIZES_AT_ONCE) {
    if (start > 0) await new Promise((resolve) => setTimeout(resolve));
    bytes += sum(files.slice(start, start + SIZES_AT_ONCE), ({ contents }) => contents?.size ?? 0);
    refuseTooMuch(files.length, bytes);
  }
}

export const fullName = ({ folder, name }: GivenFile): string => (folder ? `${folder}/${name}` : name);

/** A folder's files are named from within it, as on the command line, unless two would then have one name. */
export function withDistinctNames(files: GivenFile[]): GivenFile[] {
  const byName = groupBy(files, ({ name }) => name);
  return files.map((file) =>
    byName.get(file.name)?.length === 1 ? file : { ...file, name: fullName(file) },
  );
}

const isPassed = (name: string): boolean => isPassedFolder(name) || isPassedFile(name);

export const chosenFiles = (files: FileList): GivenFile[] =>
  [...files].flatMap((file) => {
    const [folder, ...parts] = file.webkitRelativePath.split('/');
    return parts.some(isPassed) ? [] : { name: parts.join('/') || file.name, folder, contents: file };
  });

async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // Each call gives a hundred at most.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (some.length === 0) return entries.sort((a, b) => (a.name < b.name ? -1 : 1));
    entries.push(...some);
  }
}

const open = (entry?: FileSystemFileEntry): Promise<File | null> =>
  new Promise((resolve) => (entry ? entry.file(resolve, () => resolve(null)) : resolve(null)));

async function filesIn(top: FileSystemDirectoryEntry): Promise<GivenFile[]> {
  const found: { name: string; entry?: FileSystemFileEntry }[] = [];
  async function visit(folder: FileSystemDirectoryEntry, path: string): Promise<void> {
    const entries = await entriesIn(folder).catch(() => void found.push({ name: path || folder.name }));
    for (const entry of entries?.filter(({ name }) => !isPassed(name)) ?? []) {
      if (entry.isDirectory) await visit(entry as FileSystemDirectoryEntry, `${path}${entry.name}/`);
      else refuseTooMuch(found.push({ name: path + entry.name, entry: entry as FileSystemFileEntry }), 0);
    }
  }
  await visit(top, '');
  return Promise.all(
    found.map(async ({ name, entry }) => ({ name, folder: top.name, contents: await open(entry) })),
  );
}

/** The items can be read only during the event, so all are taken before anything is awaited. */
export async function droppedFiles({ items }: DataTransfer): Promise<GivenFile[]> {
  const lists = [...items].map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesIn(entry as FileSystemDirectoryEntry);
    return file ? [{ name: file.name, contents: file }] : [];
  });
  return (await Promise.all(lists)).flat();
}
