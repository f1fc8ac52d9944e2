export interface Page<T> {
  items: T[];
  /** From 1. */
  number: number;
  count: number;
  /** The `[...page]` part of its route. */
  param: string | undefined;
}

/** Always at least one page, so that an empty list has an address too. */
export function pagesOf<T>(items: T[], size: number): Page<T>[] {
  const count = Math.max(1, Math.ceil(items.length / size));
  return Array.from({ length: count }, (_, index) => ({
    items: items.slice(index * size, (index + 1) * size),
    number: index + 1,
    count,
    param: index > 0 ? `page/${index + 1}` : undefined,
  }));
}

export const pageTitle = (title: string, { number }: Page<unknown>): string =>
  number > 1 ? `${title}, page ${number}` : title;

/** An item of a list that runs from newest to oldest, with those beside it. */
export interface Placed<T> {
  item: T;
  older: T | undefined;
  newer: T | undefined;
}

export const withNeighbours = <T>(newestFirst: T[]): Placed<T>[] =>
  newestFirst.map((item, index) => ({ item, older: newestFirst[index + 1], newer: newestFirst[index - 1] }));
