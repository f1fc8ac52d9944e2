import { cardWithoutOtherAnchors, type Card } from '../../core/card';
import { groupBy, unique } from '../../core/collections';
import { changesOf, type Change } from '../../core/derive/changes';
import { kindsOf } from '../../core/derive/effects/kinds';
import { facetValues, type Facet } from '../../core/filter/model';
import type { Book, Entry, Release } from '../../core/model';
import type { ChangeRecord, SearchRecord } from '../../core/search/format';
import { keyOf, keysOfEntry, projectKey } from '../../core/search/query/terms';
import type { SearchFacet } from '../../core/search/state';
import { UNRELEASED } from '../../core/version';

export interface NamedBook {
  name: string;
  book: Book;
}

/** One thing that a search can find: a change, or a passage of a release's prose. */
export interface SearchDocument {
  /** Each distinct wording, title and topic. A phrase never runs from one into the next. */
  texts: string[];
  /** How many of the texts are wordings of one note. */
  wordings: number;
  keys: string[];
  facets: Partial<Record<Exclude<SearchFacet, 'release'>, string[]>>;
  /** Newest first. */
  releases: Release[];
  record: SearchRecord;
}

const isSame = (a: unknown, b: unknown): boolean =>
  a === b || (typeof a === 'object' && JSON.stringify(a) === JSON.stringify(b));

function recordOf(change: Change): ChangeRecord {
  // The variants give every anchor.
  const card = cardWithoutOtherAnchors(change, change.main);
  const differences = (other: Card): Partial<Card> =>
    Object.fromEntries(
      Object.entries(other).filter(([field, value]) => !isSame(value, card[field as keyof Card])),
    );
  const others = change.appearances.filter((appearance) => appearance !== change.main);
  return {
    card,
    variants: others.map((appearance) => differences(cardWithoutOtherAnchors(change, appearance))),
  };
}

function changeDocument(change: Change, { project }: Book): SearchDocument {
  const entries = change.appearances.map(({ entry }) => entry);
  const all = (valuesOf: (entry: Entry) => (string | null | undefined)[]): string[] =>
    unique(entries.flatMap(valuesOf)).filter((value): value is string => Boolean(value));
  const labels = {
    sigs: all(({ sigs }) => sigs),
    kinds: all(kindsOf),
    areas: all(({ areas }) => areas),
    authors: all(({ authors }) => authors),
    docs: entries.flatMap(({ docs }) => docs),
    actionRequired: entries.some(({ actionRequired }) => actionRequired),
  };
  const values = (facet: Facet): string[] => facetValues(labels, facet);
  return {
    texts: all(({ text, topic, advisory }) => [advisory?.cve, advisory?.title, topic, text]),
    wordings: all(({ text }) => [text]).length,
    keys: unique([
      ...keysOfEntry({ ...labels, prs: change.prs }),
      ...all(({ advisory }) => [advisory?.cve]).map(keyOf),
    ]),
    facets: {
      sig: project.grouping ? values('sig') : [],
      kind: values('kind'),
      action: values('action'),
      area: values('area'),
      docs: values('docs'),
      author: values('author'),
    },
    releases: unique(change.appearances.map(({ release }) => release)),
    record: recordOf(change),
  };
}

/** A passage that several releases repeat is one document. */
function proseDocuments({ releases }: Book): SearchDocument[] {
  const passages = releases.flatMap((release) => release.prose.map((passage) => ({ ...passage, release })));
  return [...groupBy(passages, ({ title, text }) => `${title}\n${text}`).values()].flatMap((copies) =>
    copies.slice(0, 1).map(({ title, text }) => ({
      texts: [title, text],
      wordings: 1,
      keys: [],
      facets: {},
      releases: unique(copies.map(({ release }) => release)),
      record: {
        title,
        text,
        places: copies.map(({ release: { version }, anchor }) => ({ version, anchor })),
      },
    })),
  );
}

/** Every release, newest first: by version in one project, and by date among several, whose versions do not compare. */
export function timelineOf(projects: readonly NamedBook[]): Release[] {
  if (projects.length === 1) return projects.flatMap(({ book }) => book.releases);
  const dated = projects.flatMap(({ book: { releases } }) => {
    // An undated release stays just above the next older one that has a date.
    let day = '';
    return releases
      .toReversed()
      .map((release) => ({
        release,
        day: release.version === UNRELEASED ? '9999' : (day = release.date ?? day),
      }))
      .reverse();
  });
  return dated.sort((a, b) => Number(a.day < b.day) - Number(a.day > b.day)).map(({ release }) => release);
}

/** In the order of records. */
export function documentsOf(projects: readonly NamedBook[]): SearchDocument[] {
  const documents = projects.flatMap(({ name, book }, project) => {
    const own = [
      ...Array.from(changesOf(book).values(), (change) => changeDocument(change, book)),
      ...proseDocuments(book),
    ];
    for (const { facets, keys, record } of own) {
      facets.project = [name];
      if (project > 0) record.project = project;
      if (projects.length > 1)
        keys.push(...keys.filter((key) => key.startsWith('#')).map((key) => projectKey(name, key)));
    }
    return own;
  });
  if (projects.length === 1) return documents;
  const ranks = new Map(timelineOf(projects).map((release, rank) => [release, rank]));
  const rankOf = ({ releases, record }: SearchDocument): number =>
    Math.min(...releases.map((release) => ranks.get(release) ?? 0)) + ('card' in record ? 0 : ranks.size);
  return documents
    .map((document) => ({ document, rank: rankOf(document) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ document }) => document);
}
