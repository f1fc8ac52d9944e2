// What the indexer writes and the browser reads. A record is known by its place in the order of records:
// changes newest first, then prose.
import type { Card } from '../card';
import type { Project } from '../model';
import type { Facet } from './state';
import type { Steps } from './steps';

/** What the search page is told of its data. Plain JSON. */
export interface SearchManifest {
  /** From the site's root, with a closing slash. It is named after its contents, so they never change. */
  folder: string;
  projects: ({ name: string } & Pick<Project, 'title' | 'grouping' | 'repository'>)[];
  /** In Pagefind's index. */
  recordCount: number;
  changeCount: number;
  /** The lowest token that each chunk of Pagefind's index may hold. */
  chunkStarts: string[];
  /** The first record of each file of records. */
  shardStarts: number[];
  /** The lowest key that each file of the lexicon may hold. */
  lexiconStarts: string[];
  broadPrefixes: string[];
  /** The filters that have values, and how many. Releases are counted by line. */
  facetSizes: Partial<Record<Facet, number>>;
}

export interface ChangeRecord {
  card: Card;
  /** How each other appearance of the change differs from `card`. */
  variants: Partial<Card>[];
}

export interface ProseRecord {
  title: string;
  text: string;
  /** Every release that has this passage, newest first. */
  places: { version: string; anchor: string }[];
}

export type SearchRecord = ChangeRecord | ProseRecord;

/** Copies of all the records that a few words find. */
export type Pack = [id: number, record: SearchRecord][];

/** The letters that open each word or token of a text. A pack is known by them. */
export const packWordsOf = (text: string): string[] => text.match(/(?<![^ ])[a-z]{3,}/g) ?? [];

/** For each value of each filter, its records. Releases are newest first. */
export type FacetData = Record<Facet, [value: string, records: Steps][]>;

/**
 * The ready answer to a few letters that start thousands of words. Every query begins with such letters, and
 * Pagefind would download several chunks and rank thousands of records for each key.
 */
export interface BroadPrefix {
  prefix: string;
  /** The records that have it as a whole word, and those that have it only as a word's start. */
  whole: Steps;
  rest: Steps;
}

/** What each of Pagefind's files starts with, inside its gzip. */
export const PAGEFIND_SIGNATURE = 'pagefind_dcd';

export const FILES = {
  manifest: 'manifest.json',
  engine: 'pagefind.js',
  /** The grade of each record's length, then Pagefind's WebAssembly. */
  start: 'start.pagefind',
  facets: 'facets.json',
  vocabulary: 'vocabulary.json',
  chunk: (index: number): string => `index/${index}.pf_index`,
  shard: (index: number): string => `records/${index}.json`,
  /** JSON in gzip. A host would take a name in `.gz` for its own compression. */
  pack: (index: number): string => `packs/${index}.pack`,
  broad: (prefix: string): string => `broad/${prefix.charAt(0)}.json`,
  lexicon: (index: number): string => `lexicon/${index}.json`,
};

/** The files that every search needs, which its page asks for ahead of its script. */
export const PRELOADED = [FILES.manifest, FILES.engine, FILES.start];

/** How many files a browser downloads at a time over HTTP/1.1. */
export const FILES_AT_ONCE = 6;

/** The files of Pagefind's index that may hold a token starting with `prefix`. */
export function chunksOf(prefix: string, { chunkStarts }: SearchManifest): string[] {
  const first = chunkStarts.findLastIndex((start) => start <= prefix);
  return chunkStarts.flatMap((start, index) =>
    index === first || start.startsWith(prefix) ? FILES.chunk(index) : [],
  );
}
