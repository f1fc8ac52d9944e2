// The files that a reader chooses or drops. They are handed to a worker, and to nothing else.
import { sum } from '../../core/collections';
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

/** A folder's files are named from within it, as on the command line. */
export const chosenFiles = (files: FileList): GivenFile[] =>
  [...files].flatMap((file) => {
    const parts = file.webkitRelativePath.split('/').slice(1);
    const isPassed = parts.some((part) => isPassedFolder(part) || isPassedFile(part));
    return isPassed ? [] : { name: parts.join('/') || file.name, contents: file };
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

export async function droppedFiles({ items }: DataTransfer): Promise<GivenFile[]> {
  // The items can be read only during the event.
  const dropped = [...items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const found: { name: string; entry?: FileSystemFileEntry }[] = [];
  async function visit(folder: FileSystemDirectoryEntry, path: string): Promise<void> {
    const entries = await entriesIn(folder).catch(() => void found.push({ name: path || folder.name }));
    for (const entry of entries ?? []) {
      if (isPassedFolder(entry.name) || isPassedFile(entry.name)) continue;
      if (entry.isDirectory) await visit(entry as FileSystemDirectoryEntry, `${path}${entry.name}/`);
      else refuseTooMuch(found.push({ name: path + entry.name, entry: entry as FileSystemFileEntry }), 0);
    }
  }
  const loose: GivenFile[] = [];
  for (const { entry, file } of dropped) {
    if (entry?.isDirectory)
      await visit(entry as FileSystemDirectoryEntry, dropped.length > 1 ? `${entry.name}/` : '');
    else if (file) loose.push({ name: file.name, contents: file });
  }
  const open = (entry?: FileSystemFileEntry): Promise<File | null> =>
    new Promise((resolve) => (entry ? entry.file(resolve, () => resolve(null)) : resolve(null)));
  return [
    ...loose,
    ...(await Promise.all(found.map(async ({ name, entry }) => ({ name, contents: await open(entry) })))),
  ];
}
