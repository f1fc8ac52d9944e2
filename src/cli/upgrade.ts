import { planFromBook } from '../core/derive/upgrade/book-plan';
import { filterPlan, type Filter } from '../core/derive/upgrade/filter';
import { planJson } from '../core/derive/upgrade/json';
import { planMarkdown } from '../core/derive/upgrade/markdown';
import { overviewOf } from '../core/derive/upgrade/overview';
import type { Book } from '../core/model';

/** The text that `changebook upgrade` prints. Throws a `UserError` for a version or range that cannot be planned. */
export function upgradeReport(
  book: Book,
  from: string,
  to: string,
  { json, sig = [], kind = [], area = [], text = '' }: Partial<Filter> & { json?: boolean },
): string {
  const plan = planFromBook(book, from, to);
  const filter = { sig, kind, area, text };
  return json
    ? JSON.stringify(planJson(filterPlan(plan, filter)), null, 2)
    : planMarkdown(plan, overviewOf(book), filter);
}
