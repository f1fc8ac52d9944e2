import type { Filter } from '../../core/derive/upgrade/filter';

/** All that the page shows follows from this, which is all in its URL. */
export interface Request extends Filter {
  from: string;
  to: string;
}

export function readAddress(): Request {
  const query = new URLSearchParams(location.search);
  // A "+" typed into an address, as in 1.31.4+k3s1, arrives as a space.
  const version = (key: string): string => (query.get(key) ?? '').trim().replace(/(?<=\d) (?=\w+$)/, '+');
  const values = (key: string): string[] => query.getAll(key).filter(Boolean);
  return {
    from: version('from'),
    to: version('to'),
    sig: values('sig'),
    kind: values('kind'),
    area: values('area'),
    text: query.get('q') ?? '',
  };
}

export const queryOf = ({ from, to, sig, kind, area, text }: Request): Record<string, string | string[]> => ({
  from: from || [],
  to: to || [],
  sig,
  kind,
  area,
  q: text || [],
});
