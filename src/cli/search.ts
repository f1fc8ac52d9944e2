import { prName, releaseName } from '../core/names';
import { searchReport, type ReportedResult, type SearchReport } from '../core/search/report';
import type { Sort } from '../core/search/state';
import { isPrerelease } from '../core/version';
import { counted, withCommas } from '../core/words';
import { resolveInputs, type InputOptions } from '../io/inputs';
import { assertPublishable, readLibrary } from '../io/reading/read-library';
import { openCachedSearch } from '../io/search/cached-index';
import { say } from './output';

export interface SearchOptions extends InputOptions {
  json?: boolean;
  limit: number;
  sort: Sort;
}

/** An advisory can fill a screen. The JSON has all of it. */
const LONGEST_TEXT = 500;

function resultLines({
  project,
  prs,
  title,
  text,
  releases,
  actionRequired,
  lacks = [],
}: ReportedResult): string {
  const stable = releases.filter((version) => !isPrerelease(version));
  const heading = [
    project,
    prs.map(prName).join(' '),
    (stable.length > 0 ? stable : releases).map(releaseName).join(', '),
    actionRequired && 'ACTION REQUIRED',
  ];
  const whole = [title, text].filter(Boolean).join(': ').replace(/\s+/g, ' ');
  const shown =
    whole.length > LONGEST_TEXT ? `${whole.slice(0, LONGEST_TEXT).replace(/ \S*$/, '')} …` : whole;
  return [
    heading.filter(Boolean).join('  '),
    `  ${shown}`,
    ...(lacks.length > 0 ? [`  Lacks: ${lacks.join(', ')}`] : []),
  ].join('\n');
}

function reportText({ count, results, notes, suggestions }: SearchReport): string {
  const [exact, close] = [results.slice(0, count), results.slice(count)];
  const total = count === 0 ? 'No exact match.' : `${counted(count, 'result')}.`;
  const summary = [
    exact.length < count ? `${total} Showing ${withCommas(exact.length)}; --limit lists more.` : total,
    ...notes,
    ...(suggestions.length > 0 ? [`Did you mean: ${suggestions.join(', or ')}`] : []),
  ];
  return [
    summary.join('\n'),
    ...exact.map(resultLines),
    ...(close.length > 0 ? ['Close matches:'] : []),
    ...close.map(resultLines),
  ].join('\n\n');
}

export async function search(q: string, paths: string[], options: SearchOptions): Promise<void> {
  const reading = assertPublishable(await readLibrary(await resolveInputs(paths, options)));
  const state = { q, filters: [], sort: options.sort, show: options.limit };
  const report = await searchReport(await openCachedSearch(reading), state);
  say(options.json ? JSON.stringify(report, null, 2) : reportText(report));
}
