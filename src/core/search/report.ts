// A search's answer as data, for scripts.
import { filterName } from '../filter/names';
import { UserError } from '../diagnostics';
import type { SearchEngine } from './engine';
import { readingOf, reasonsFor, type Coverage } from './explain';
import { sharedGrouping } from './projects';
import { Search, type Result } from './results';
import type { SearchState } from './state';
import { suggestionsFor } from './suggest';
import { textOf } from './text/markup';
import { bestWording, excerptOf } from './wording';

/** A close match also has the fields of `Coverage`. */
export interface ReportedResult extends Partial<Coverage> {
  match: 'exact' | 'close';
  /** Only among several projects. */
  project?: string;
  /** All the PRs of the change. Prose has none. */
  prs: string[];
  /** That of an advisory, or of a passage of prose. */
  title?: string;
  /** The wording that fits the search. Of prose, the stretch around the first match. */
  text: string;
  /** Newest first. */
  releases: string[];
  actionRequired: boolean;
}

export interface SearchReport {
  /** Of exact matches, however many are listed. */
  count: number;
  /** Exact matches, then close ones. */
  results: ReportedResult[];
  /** What was searched for, where that is not what was typed, and why nothing matches exactly. */
  notes: string[];
  /** Queries that find more. */
  suggestions: string[];
}

async function reported({ tables }: SearchEngine, { id, wanted, coverage }: Result): Promise<ReportedResult> {
  const record = await tables.records.get(id);
  const { projects } = tables.manifest;
  const head = {
    match: coverage ? 'close' : 'exact',
    ...(projects.length > 1 && { project: projects[record.project ?? 0]?.name }),
  } as const;
  if (!('card' in record)) {
    const text = excerptOf(
      record.text,
      wanted.patterns.flatMap(({ forms }) => forms),
    );
    const releases = record.places.map(({ version }) => version);
    return {
      ...head,
      prs: [],
      title: record.title || undefined,
      text,
      releases,
      actionRequired: false,
      ...coverage,
    };
  }
  const { changePrs, advisory, html, versions, actionRequired } = bestWording(record, wanted);
  const text = textOf(html).replace(/\s+/g, ' ').trim();
  return {
    ...head,
    prs: changePrs,
    title: advisory?.title,
    text,
    releases: versions,
    actionRequired,
    ...coverage,
  };
}

/** Throws a `UserError` for a value that a filter does not have, which would otherwise read as "nothing found". */
export async function searchReport(engine: SearchEngine, state: SearchState): Promise<SearchReport> {
  const { found, close, results } = await new Search(engine, state).page(state.show);
  const suggestions = [
    ...(await suggestionsFor(engine, found, state)).map(({ label }) => label),
    ...found.targets.flatMap((target) => (target.type === 'filter' ? `${target.key}:${target.id}` : [])),
  ];
  for (const filter of found.filters) {
    if ((await engine.tables.facets()).resolve(filter) !== undefined) continue;
    const name = filterName(filter.key, sharedGrouping(engine.tables.manifest.projects));
    const remedy =
      suggestions.length > 0
        ? `Did you mean ${suggestions.join(' or ')}?`
        : 'Take it out, or put it in quotes to search for it as text.';
    throw new UserError(`"${filter.value}" is not a value of the ${name} filter. ${remedy}`);
  }
  return {
    count: found.records.length,
    results: await Promise.all(results.map((result) => reported(engine, result))),
    notes: [...readingOf(found.query), ...reasonsFor(found, close)],
    suggestions,
  };
}
