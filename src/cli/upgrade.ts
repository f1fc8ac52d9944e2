import { unique } from '../core/collections';
import { appearancesOf } from '../core/derive/changes';
import { nameHistoryOf } from '../core/derive/effects/history';
import { planFromBook } from '../core/derive/upgrade/book-plan';
import { failuresOf, type Failure } from '../core/derive/upgrade/failures';
import { filterPlan, type PlanFacet, type PlanFilter } from '../core/derive/upgrade/filter';
import { planJson } from '../core/derive/upgrade/json';
import { overviewOf } from '../core/derive/upgrade/overview';
import type { Plan } from '../core/derive/upgrade/plan';
import { formatDiagnostic, UserError } from '../core/diagnostics';
import { facetValues } from '../core/filter/model';
import { resolveValue, valueLabel } from '../core/filter/names';
import type { Book } from '../core/model';
import { UsesCheck, type UsesReport } from '../core/uses/check';
import { listed } from '../core/words';
import type { InputOptions } from '../io/inputs';
import { findUserFiles, type UserFile } from '../io/user-files';
import { complain, say } from './output';
import { readPublished, type Published } from './published';

export interface UpgradeOptions extends Partial<PlanFilter> {
  json?: boolean;
  short?: boolean;
  uses?: string[];
  failOn?: Failure[];
}

const EXIT_REFUSED = 3;

/** Plans give these kinds to notes that no changelog labels so. */
const INFERRED_KINDS = ['removal', 'deprecation'];

/** The slugs that typed values stand for. A misspelt one would hide every change, so it is refused. */
function slugsOf(book: Book, facet: PlanFacet, typed: string[] = []): string[] {
  if (typed.length === 0) return [];
  const labelled = appearancesOf(book).flatMap(({ entry }) => facetValues(entry, facet));
  const known = unique([...labelled, ...(facet === 'kind' ? INFERRED_KINDS : [])]).sort();
  return typed.map((value) => {
    const slug = resolveValue(facet, value, known, (each) => valueLabel(facet, each, book.project.grouping));
    if (slug !== undefined) return slug;
    throw new UserError(
      `No note has --${facet} ${value}. The notes have: ${known.join(', ') || 'none at all'}.`,
    );
  });
}

function checkFiles(book: Book, plan: Plan, files: UserFile[]): UsesReport {
  const check = new UsesCheck(plan, overviewOf(book), nameHistoryOf(book));
  for (const { name, read } of files) {
    let text: string;
    try {
      text = read();
    } catch (error) {
      check.skip(name, `It could not be opened (${(error as NodeJS.ErrnoException).code}).`);
      continue;
    }
    check.read(name, text);
  }
  return check.report();
}

export interface UpgradeReport {
  text: string;
  /** What the plan has of `failOn`. */
  failures: string[];
  problems: UsesReport['problems'];
}

/** Throws a `UserError` for a version or range that cannot be planned. */
export async function upgradeReport(
  { book, site }: Published,
  range: { from: string; to: string },
  options: UpgradeOptions,
  files?: UserFile[],
): Promise<UpgradeReport> {
  const plan = planFromBook(book, range.from, range.to);
  const facets = {
    sig: slugsOf(book, 'sig', options.sig),
    kind: slugsOf(book, 'kind', options.kind),
    area: slugsOf(book, 'area', options.area),
  };
  const filter = { ...facets, text: options.text ?? '' };
  const uses = files && checkFiles(book, plan, files);
  const filtered = filterPlan(plan, filter);

  async function write(): Promise<string> {
    if (options.json) return JSON.stringify(planJson(filtered, uses), null, 2);
    // The Markdown writers are loaded only when wanted, as a pipeline waits for every import.
    if (!options.short)
      return (await import('../core/derive/upgrade/markdown')).planMarkdown(plan, overviewOf(book), {
        filter,
        uses,
      });
    const { shortMarkdown } = await import('../core/derive/upgrade/short-markdown');
    const query = { from: plan.from.version, to: plan.to.version, ...facets, q: options.text };
    return shortMarkdown(
      plan,
      overviewOf(book),
      { filter, uses },
      site && site.origin + site.urls.upgrade(query),
    );
  }
  return {
    text: await write(),
    failures: failuresOf(options.failOn ?? [], filtered, uses),
    problems: uses?.problems ?? [],
  };
}

/** `changebook upgrade`. The notes are read last, so that too many files are refused at once. */
export async function upgrade(
  range: { from: string; to: string },
  paths: string[],
  options: InputOptions & UpgradeOptions,
): Promise<void> {
  const files = options.uses && (await findUserFiles(options.uses));
  const { text, failures, problems } = await upgradeReport(
    await readPublished(paths, options),
    range,
    options,
    files,
  );
  say(text);
  for (const problem of problems) complain(formatDiagnostic({ ...problem, level: 'warning' }));
  if (failures.length === 0) return;
  complain(`--fail-on: the plan has ${listed(failures).join('')}.`);
  process.exitCode = EXIT_REFUSED;
}
