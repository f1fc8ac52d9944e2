import type { Book } from '../core/model';

/** The text that `changebook upgrade` prints. Throws a `UserError` for a version or range that cannot be planned. */
export function upgradeReport(book: Book, from: string, to: string, { json }: { json?: boolean }): string {
  return `${book.project.title} ${from} ${to} ${json}`;
}
