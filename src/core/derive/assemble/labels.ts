import { unique } from '../../collections';
import type { Labels } from '../../model';

/**
 * Adds what others know to a note's labels. Its own kind stays first, and its own authors stay alone:
 * an attribution is a statement about that note.
 */
export function withLabels<T extends Labels>(own: T, others: Labels[]): T {
  const all = [own, ...others];
  const docs = new Map(
    all
      .flatMap((labels) => labels.docs)
      .reverse()
      .map((doc) => [doc.url, doc]),
  );
  return {
    ...own,
    authors: own.authors.length > 0 ? own.authors : unique(others.flatMap(({ authors }) => authors)),
    sigs: unique(all.flatMap(({ sigs }) => sigs)),
    kinds: unique(all.flatMap(({ kinds }) => kinds)),
    areas: unique(all.flatMap(({ areas }) => areas)),
    docs: unique(all.flatMap((labels) => labels.docs.flatMap(({ url }) => docs.get(url) ?? []))),
    actionRequired: all.some(({ actionRequired }) => actionRequired),
  };
}
