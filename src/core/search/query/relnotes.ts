import type { Query } from '../../urls';

/** The keys of a relnotes.k8s.io link, and what the search page calls them. */
const KEYS = {
  markdown: 'q',
  releaseVersions: 'release',
  sigs: 'sig',
  kinds: 'kind',
  areas: 'area',
  documentation: 'docs',
};

/** The search that a relnotes.k8s.io query string asks for; null when it is not one. */
export function relnotesSearch(queryString: string): Query | null {
  const given = new URLSearchParams(queryString);
  const pairs = Object.entries(KEYS)
    .map(([theirs, ours]) => [ours, given.getAll(theirs).filter(Boolean)] as const)
    .filter(([, values]) => values.length > 0);
  return pairs.length > 0 ? Object.fromEntries(pairs) : null;
}
