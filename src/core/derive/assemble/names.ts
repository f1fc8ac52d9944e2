/** Words that capitalising the first letter would spell wrongly. */
const SPELLINGS = new Map(
  [
    ...['API', 'AWS', 'CI', 'CLI', 'CNI', 'CRI', 'CSI', 'CSS', 'DNS', 'GCP', 'GPU', 'HTML', 'HTTP', 'IBM'],
    ...['LTS', 'SDK', 'SQL', 'UI', 'UX', 'GitHub', 'etcd'],
  ].map((word) => [word.toLowerCase(), word]),
);

const SMALL_WORDS = new Set(['a', 'an', 'and', 'for', 'of', 'the', 'to']);

/** "API Machinery" for "api-machinery". A name that has capitals or a scope is already as it should be. */
export function displayName(slug: string): string {
  if (!/^[\p{Ll}\p{N}_-]+$/u.test(slug)) return slug;
  const spell = (word: string, position: number): string =>
    SPELLINGS.get(word) ??
    (position > 0 && SMALL_WORDS.has(word) ? word : word.charAt(0).toUpperCase() + word.slice(1));
  return slug.split(/[-_]+/).map(spell).join(' ').trim() || slug;
}
