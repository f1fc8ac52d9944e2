// What the search page says around its results.
import { filterName } from '../../core/filter/names';
import type { CloseFound, Found } from '../../core/search/engine';
import { quoted, readingOf, reasonsFor } from '../../core/search/explain';
import { retyped, withoutFilters, type Condition, type SearchState } from '../../core/search/state';
import type { Suggestion } from '../../core/search/suggest';
import { counted } from '../../core/words';
import { html, link, type Content } from '../html';
import type { SearchSite } from './site';
import { directHits } from './direct-hits';

/** A search, and what came of it. */
export interface Outcome {
  state: SearchState;
  found: Found;
  /** Left out when exact matches fill the page. */
  close?: CloseFound;
  /** The value that a filter was taken to mean; none when the site has no such value. */
  resolve(filter: Condition): string | undefined;
}

const chip = (href: string, label: Content): Content =>
  html`<li><a class="chip" href="${href}"><span class="sr-only">Remove filter: </span>${label}</a></li>`;

/** Excluded words stand among the filters, because a pasted command can hold one that was not meant. */
function activeFilters({ state, found: { filters, query }, resolve }: Outcome, site: SearchSite): Content {
  const chips = filters.map((filter) => {
    const resolved = resolve(filter);
    const label = resolved === undefined ? filter.value : site.labelOf(filter.key, resolved);
    const name = filter.key !== 'action' && html`<span>${filterName(filter.key, site.grouping)}</span> `;
    return chip(site.addressOf(withoutFilters(state, [filter])), [name, filter.excluded && 'not ', label]);
  });
  const exclusions = query.terms.flatMap(({ typed, excluded }) =>
    excluded
      ? [
          chip(
            site.addressOf({ ...state, q: retyped(state.q, typed) }),
            html`<span>Without</span> ${quoted([typed.slice(1)])}`,
          ),
        ]
      : [],
  );
  const clear =
    filters.length > 1 && html`<li>${link(site.addressOf(withoutFilters(state, filters)), 'Clear all')}</li>`;
  return (
    chips.length + exclusions.length > 0 &&
    html`<ul class="active-filters" aria-label="Filters in force">${chips}${clear}${exclusions}</ul>`
  );
}

/** Whatever was searched for in another way than it was typed. */
function readingNotes({ state, found: { query } }: Outcome, site: SearchSite): Content {
  const flags = query.terms.filter(({ typed, excluded }) => !excluded && /^-[a-z][\w.-]+$/i.test(typed));
  const notes = [
    ...readingOf(query),
    ...flags.map(({ typed }) => {
      const excluding = site.addressOf({ ...state, q: retyped(state.q, typed, `-"${typed.slice(1)}"`) });
      return html`Searched for the flag ${quoted([typed])}. ${link(excluding, 'Leave the word out instead')}`;
    }),
  ];
  return notes.map((note) => html`<p class="search-note">${note}</p>`);
}

/** A query that names a page has found it, even if no note has its words. */
export const isMiss = ({ records, unfiltered, targets }: Found): boolean =>
  records.length === 0 && (targets.length === 0 || unfiltered.length > 0);

function whyNone(outcome: Outcome, site: SearchSite): Content {
  const { state, found, close, resolve } = outcome;
  const hasClose = Boolean(close?.records.length);
  const unknown = found.filters.filter((filter) => resolve(filter) === undefined);
  const hidden = found.unfiltered.length || (hasClose ? 0 : (close?.unfiltered.length ?? 0));
  const absent = found.matches.filter(({ term, hits }) => !term.excluded && hits.size === 0);
  const rest = absent.reduce((q, { term }) => retyped(q, term.typed), state.q);
  const reasons = [
    ...reasonsFor(found, close),
    ...unknown.map(
      ({ key, value }) => `“${value}” is not a value of the ${filterName(key, site.grouping)} filter.`,
    ),
    hidden > 0 &&
      link(
        site.addressOf(withoutFilters(state, found.filters)),
        `Show ${found.unfiltered.length > 0 ? counted(hidden, 'result') : counted(hidden, 'close match', 'close matches')} without the filters`,
      ),
    !hasClose &&
      hidden === 0 &&
      rest.trim() !== '' &&
      rest !== state.q &&
      link(site.addressOf({ ...state, q: rest }), `Search for ${quoted([rest])} alone`),
  ];
  const paragraphs = reasons.map(
    (reason) => reason && html`<p${hasClose && html` class="search-note"`}>${reason}</p>`,
  );
  return hasClose ? paragraphs : html`<div class="no-results"><h2>No notes match</h2>${paragraphs}</div>`;
}

/** What stands above the cards. */
export const preface = (outcome: Outcome, site: SearchSite): Content => [
  activeFilters(outcome, site),
  directHits(outcome.found.targets, outcome.state, site),
  readingNotes(outcome, site),
  isMiss(outcome.found) || (outcome.found.records.length === 0 && outcome.close?.records.length)
    ? whyNone(outcome, site)
    : null,
];

export const suggestionList = (suggestions: readonly Suggestion[], site: SearchSite): Content =>
  suggestions.length > 0 &&
  html`Did you mean ${suggestions.map(({ state, label }, index) => [index > 0 && ' or ', link(site.addressOf(state), label)])}?`;

export function statusOf({ found, close }: Outcome): string {
  if (found.records.length > 0) return counted(found.records.length, 'result');
  if (close?.records.length) return counted(close.records.length, 'close match', 'close matches');
  return isMiss(found) ? 'No results' : counted(found.targets.length, 'page');
}
