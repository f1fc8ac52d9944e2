import { PLAN_FACETS, type PlanFilter } from '../../core/derive/upgrade/filter';
import { readFilter } from '../../core/filter/model';
import type { Query } from '../../core/urls';

/** All that the page shows follows from this, which is all in its URL. The reader's files never are. */
export interface Request extends PlanFilter {
  from: string;
  to: string;
  /** The name of the checklist. Empty for the default one. */
  checklist: string;
}

export function readAddress(): Request {
  const query = new URLSearchParams(location.search);
  // A "+" typed into an address, as in 1.31.4+k3s1, arrives as a space.
  const version = (key: string): string => (query.get(key) ?? '').trim().replace(/(?<=\d) (?=\w+$)/, '+');
  return {
    from: version('from'),
    to: version('to'),
    ...readFilter(query, PLAN_FACETS),
    text: query.get('q') ?? '',
    checklist: query.get('checklist')?.trim() ?? '',
  };
}

export const queryOf = ({ from, to, sig, kind, area, text, checklist }: Request): Query => ({
  from: from || [],
  to: to || [],
  sig,
  kind,
  area,
  q: text || [],
  checklist: checklist || [],
});
