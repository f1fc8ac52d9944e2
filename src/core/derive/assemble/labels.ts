import type { Labels } from '../../model';

type List = 'authors' | 'sigs' | 'kinds' | 'areas' | 'docs';

const identityOf = (label: Labels[List][number]): string => (typeof label === 'string' ? label : label.url);

/** A note's own labels of one sort, and after them those that only others have. */
function union<K extends List>(list: K, own: Labels, others: Labels[]): Labels[K] {
  if (others.every((other) => other[list].length === 0)) return own[list];
  const labels: Labels[List][number][] = [...own[list]];
  const known = new Set(labels.map(identityOf));
  for (const other of others) {
    for (const label of other[list]) {
      if (!known.has(identityOf(label))) labels.push(label);
      known.add(identityOf(label));
    }
  }
  return labels as Labels[K];
}

/**
 * A note's labels, with what others know of it. Its own kind stays first, and its own authors stay alone:
 * an attribution is a statement about that note.
 */
export const joinLabels = (own: Labels, others: Labels[]): Labels => ({
  authors: own.authors.length > 0 ? own.authors : union('authors', own, others),
  sigs: union('sigs', own, others),
  kinds: union('kinds', own, others),
  areas: union('areas', own, others),
  docs: union('docs', own, others),
  actionRequired: own.actionRequired || others.some(({ actionRequired }) => actionRequired),
});
