import { isDeepStrictEqual } from 'node:util';
import { cardWithoutOtherAnchors, type Card } from '../../core/card';
import { groupBy, unique } from '../../core/collections';
import { changesOf, type Change } from '../../core/derive/changes';
import type { Book, Entry } from '../../core/model';
import { sigsOrNone } from '../../core/names';
import type { ChangeRecord, SearchRecord } from '../../core/query/format';
import { ACTION_REQUIRED, type Facet } from '../../core/query/state';
import { keyOf, keysOfEntry } from '../../core/query/syntax';

/** One thing that a search can find: a change, or a passage of a release's prose. */
export interface Subject {
  /** Each distinct wording, title and topic. A phrase never runs from one into the next. */
  texts: string[];
  keys: string[];
  facets: Partial<Record<Facet, string[]>>;
  record: SearchRecord;
}

function recordOf(change: Change): ChangeRecord {
  // The variants give every anchor.
  const card = cardWithoutOtherAnchors(change, change.main);
  const differences = (other: Card): Partial<Card> =>
    Object.fromEntries(
      Object.entries(other).filter(([field, value]) => !isDeepStrictEqual(value, card[field as keyof Card])),
    );
  const others = change.appearances.filter((appearance) => appearance !== change.main);
  return {
    card,
    variants: others.map((appearance) => differences(cardWithoutOtherAnchors(change, appearance))),
  };
}

function changeSubject(change: Change, { project }: Book): Subject {
  const all = (valuesOf: (entry: Entry) => (string | null | undefined)[]): string[] =>
    unique(change.appearances.flatMap(({ entry }) => valuesOf(entry))).flatMap((value) => value || []);
  const sigs = all((entry) => entry.sigs);
  const authors = all((entry) => entry.authors);
  const docs = change.appearances.flatMap(({ entry }) => entry.docs);
  const cves = all(({ advisory }) => [advisory?.cve]);
  return {
    texts: all(({ text, topic, advisory }) => [advisory?.cve, advisory?.title, topic, text]),
    keys: unique([...keysOfEntry({ prs: change.prs, docs, authors }), ...cves.map(keyOf)]),
    facets: {
      sig: project.grouping ? sigsOrNone({ sigs }) : [],
      kind: all((entry) => entry.kinds),
      release: unique(change.appearances.map(({ release }) => release.version)),
      action: all((entry) => (entry.actionRequired ? [ACTION_REQUIRED] : [])),
      area: all((entry) => entry.areas),
      docs: unique(docs.map(({ type }) => type)),
      author: authors,
    },
    record: recordOf(change),
  };
}

/** A passage that several releases repeat is one subject. */
function proseSubjects({ releases }: Book): Subject[] {
  const passages = releases.flatMap(({ version, prose }) =>
    prose.map((passage) => ({ ...passage, version })),
  );
  return [...groupBy(passages, ({ title, text }) => `${title}\n${text}`).values()].flatMap((copies) =>
    copies.slice(0, 1).map(({ title, text }) => ({
      texts: [title, text],
      keys: [],
      facets: { release: unique(copies.map(({ version }) => version)) },
      record: { title, text, places: copies.map(({ version, anchor }) => ({ version, anchor })) },
    })),
  );
}

/** In the order of records. */
export const subjectsOf = (book: Book): Subject[] => [
  ...Array.from(changesOf(book).values(), (change) => changeSubject(change, book)),
  ...proseSubjects(book),
];
