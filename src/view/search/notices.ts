// What the search page says around its results. A link to another search is followed without loading the page.
import { prName, releaseName, sigTitle } from '../../core/names';
import { filterName, valueLabel } from '../../core/query/labels';
import type { Target } from '../../core/query/lexicon';
import {
  PAGE_SIZE,
  queryOf,
  retyped,
  withoutFilters,
  type Filter,
  type SearchState,
} from '../../core/query/state';
import type { Term } from '../../core/query/syntax';
import { counted, listed } from '../../core/words';
import type { CardOptions } from '../card';
import { html, link, type Content } from '../html';

export interface Context extends CardOptions {
  state: SearchState;
}

/** A filter, and the value that it was taken to mean; none when the site has no such value. */
interface ResolvedFilter {
  filter: Filter;
  resolved: string | undefined;
}

const addressOf = (state: SearchState, { urls }: Context): string =>
  urls.search(queryOf({ ...state, show: PAGE_SIZE }));

const unfilteredAddress = (filters: readonly ResolvedFilter[], context: Context): string =>
  addressOf(
    withoutFilters(
      context.state,
      filters.map(({ filter }) => filter),
    ),
    context,
  );

const chip = (href: string, label: Content): Content =>
  html`<li><a class="chip" href="${href}"><span class="sr-only">Remove filter: </span>${label}</a></li>`;

/** Excluded words stand among the filters, because a pasted command can hold one that was not meant. */
export function activeFilters(
  filters: readonly ResolvedFilter[],
  excluded: readonly Term[],
  context: Context,
): Content {
  const { state } = context;
  const chips = filters.map((each) => {
    const { filter, resolved } = each;
    const label = resolved === undefined ? filter.value : valueLabel(filter.key, resolved, context.grouping);
    const name = filter.key !== 'action' && html`<span>${filterName(filter.key, context.grouping)}</span> `;
    return chip(unfilteredAddress([each], context), [name, filter.excluded && 'not ', label]);
  });
  const exclusions = excluded.map(({ typed }) =>
    chip(
      addressOf({ ...state, q: retyped(state.q, typed) }, context),
      html`<span>Without</span> ${quoted([typed.slice(1)], 'and')}`,
    ),
  );
  const clear =
    filters.length > 1 && html`<li>${link(unfilteredAddress(filters, context), 'Clear all')}</li>`;
  return (
    filters.length + excluded.length > 0 &&
    html`<ul class="active-filters" aria-label="Filters in force">${chips}${clear}${exclusions}</ul>`
  );
}

function describe(
  { type, id }: Target,
  { urls, grouping }: Context,
): { href: string; name: string; about: string } {
  switch (type) {
    case 'release':
      return { href: urls.release(id), name: releaseName(id), about: 'Release notes' };
    case 'line':
      return { href: urls.line(id), name: id, about: 'Every release of the line' };
    case 'sig':
      return {
        href: urls.sig(id),
        name: grouping ? sigTitle(id, grouping) : id,
        about: 'Its changes, line by line',
      };
    case 'cve':
      return { href: urls.cve(id), name: id, about: 'What the releases say of it' };
    case 'gate':
      return { href: urls.gate(id), name: id, about: 'History of the feature gate' };
    case 'module':
      return { href: urls.dependency(id), name: id, about: 'Its version in each release' };
  }
}

export const directHits = (targets: readonly Target[], context: Context): Content =>
  targets.map((target) => {
    const { href, name, about } = describe(target, context);
    const listing = context.urls.search({ [target.type === 'sig' ? 'sig' : 'release']: target.id });
    return html`<div class="direct-hit" data-direct-hit><a data-permalink href="${href}">${name}</a> <span>${about}</span> ${target.changes ? link(listing, `List its ${counted(target.changes, 'change')}`) : null}</div>`;
  });

const quoted = (texts: readonly string[], last: 'and' | 'or'): string =>
  listed(
    texts.map((text) => (/^["“]/.test(text) ? text : `“${text}”`)),
    last,
  ).join('');

export const ignoredNotice = (ignored: readonly string[]): Content =>
  ignored.length > 0 &&
  html`<p class="notice warn">Left out of the search, for want of a letter or digit: ${quoted(ignored, 'and')}.</p>`;

interface Miss {
  /** The terms that no note has. */
  absent: Term[];
  filters: ResolvedFilter[];
  /** How many results there would be with no filter. */
  unfiltered: number;
}

function reasonsFor({ absent, filters, unfiltered }: Miss, context: Context): Content[] {
  const { state, grouping } = context;
  const [{ lead = '', words: [word = ''] = [] } = {}] = absent;
  const rest = absent.reduce((q, { typed }) => retyped(q, typed), state.q);
  if (lead === '#' || (lead === '' && !rest && /^\d{3,}$/.test(word)))
    return [
      `No note cites ${prName(word.toUpperCase())}. Many changes ship without a release note, so it may still have shipped.`,
    ];
  if (absent.length > 0)
    return [
      html`No note has ${quoted(
        absent.map(({ typed }) => typed),
        'or',
      )}. ${rest && link(addressOf({ ...state, q: rest }, context), `Search for ${quoted([rest], 'and')} alone`)}`,
    ];
  if (unfiltered === 0)
    return [state.q && 'No note matches the whole of this search. Try it with fewer words.'];
  const unknown = filters.filter(({ resolved }) => resolved === undefined);
  return [
    ...unknown.map(
      ({ filter: { key, value } }) => `“${value}” is not a value of the ${filterName(key, grouping)} filter.`,
    ),
    link(unfilteredAddress(filters, context), `Show ${counted(unfiltered, 'result')} without the filters`),
  ];
}

export const nothingFound = (miss: Miss, context: Context): Content =>
  html`<div class="no-results"><h2>No notes match</h2>${reasonsFor(miss, context).map((reason) => html`<p>${reason}</p>`)}<p data-suggestions></p></div>`;

export const suggestionList = (queries: readonly string[], context: Context): Content =>
  queries.length > 0 &&
  html`Did you mean ${queries.map((q, index) => [index > 0 && ' or ', link(addressOf({ ...context.state, q }, context), q)])}?`;
