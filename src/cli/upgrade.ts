import { unique } from '../core/collections';
import { appearancesOf } from '../core/derive/changes';
import { planFromBook } from '../core/derive/upgrade/book-plan';
import { facetValues, filterPlan, type Facet, type Filter } from '../core/derive/upgrade/filter';
import { planJson } from '../core/derive/upgrade/json';
import { planMarkdown } from '../core/derive/upgrade/markdown';
import { overviewOf } from '../core/derive/upgrade/overview';
import { UserError } from '../core/diagnostics';
import type { Book } from '../core/model';
import { valueLabel } from '../core/query/labels';
import { nameKey } from '../core/query/lexicon';

/** The slugs that typed values stand for. A misspelt one would hide every change, so it is refused. */
function slugsOf(book: Book, facet: Facet, typed: string[]): string[] {
  if (typed.length === 0) return [];
  const known = unique(appearancesOf(book).flatMap(({ entry }) => facetValues(entry, facet))).sort();
  const namesOf = (slug: string): string[] =>
    [slug, valueLabel(facet, slug, book.project.grouping)].map(nameKey);
  return typed.map((value) => {
    const slug = known.includes(value) ? value : known.find((each) => namesOf(each).includes(nameKey(value)));
    if (slug !== undefined) return slug;
    throw new UserError(
      `No note has --${facet} ${value}. The notes have: ${known.join(', ') || 'none at all'}.`,
    );
  });
}

/** The text that `changebook upgrade` prints. Throws a `UserError` for a version or range that cannot be planned. */
export function upgradeReport(
  book: Book,
  from: string,
  to: string,
  { json, sig = [], kind = [], area = [], text = '' }: Partial<Filter> & { json?: boolean },
): string {
  const plan = planFromBook(book, from, to);
  const filter = {
    sig: slugsOf(book, 'sig', sig),
    kind: slugsOf(book, 'kind', kind),
    area: slugsOf(book, 'area', area),
    text,
  };
  return json
    ? JSON.stringify(planJson(filterPlan(plan, filter)), null, 2)
    : planMarkdown(plan, overviewOf(book), filter);
}
