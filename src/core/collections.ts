/** Most lists that it is given have one item or none, and need no set. */
export const unique = <T>(values: Iterable<T>): T[] =>
  Array.isArray(values) && values.length < 2 ? (values as T[]).slice() : [...new Set(values)];

/** Files each item under every key it has, keeping their order. */
export function groupBy<T, K>(items: Iterable<T>, keysOf: (item: T) => K | K[]): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  function file(item: T, key: K): void {
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  for (const item of items) {
    const keys = keysOf(item);
    if (Array.isArray(keys)) for (const key of keys) file(item, key);
    else file(item, keys);
  }
  return groups;
}

/** Computes once per object. For views of a book, which never changes. */
export function memoize<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as V;
  };
}

export const sum = <T>(items: readonly T[], amount: (item: T) => number): number =>
  items.reduce((total, item) => total + amount(item), 0);
