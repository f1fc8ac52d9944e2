import type { Book } from '../model';
import { recordsOf } from '../records/book-records';

/** "kubernetes" is also "k8s". */
const numeronym = (name: string): string => `${name.charAt(0)}${name.length - 2}${name.slice(-1)}`;

/** Whether a record's package or product is this project: by the configuration, or else by its name. */
export function isOwnPackage(book: Book, name: string): boolean {
  const { ownPackages } = recordsOf(book).settings;
  const lower = name.toLowerCase();
  if (ownPackages) return ownPackages.some((own) => own.toLowerCase() === lower);
  const { title, repository } = book.project;
  const names = [title, repository?.split('/').findLast(Boolean) ?? title].map((each) => each.toLowerCase());
  // Go puts a module's major version last.
  const last = lower
    .replace(/\/v\d+$/, '')
    .split(/[/:]/)
    .at(-1);
  return names.some((own) => last === own || lower === numeronym(own));
}
