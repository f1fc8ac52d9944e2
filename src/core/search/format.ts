// What the indexer writes and the engine reads. A record is known by its place in the order of records:
// changes newest first, then prose.
import type { Card } from '../card';
import type { Project } from '../model';
import type { Steps } from './data/steps';
import type { SearchFacet } from './state';

export interface SearchProject extends Pick<Project, 'title' | 'grouping' | 'repository'> {
  name: string;
}

/** What the engine needs to know before it can ask for any other file. */
export interface SearchManifest {
  projects: SearchProject[];
  /** The records before this number are changes, and the rest prose. */
  changeCount: number;
  /** The first record of each file of records. */
  shardStarts: number[];
  /** The lowest key that each file of the lexicon may hold. */
  lexiconStarts: string[];
  /** Each short name, with the words of the long one: `["pvc", "persistent volume claim"]`. */
  shortNames: [short: string, long: string][];
  pagefind: {
    /** The text of Pagefind's `pagefind-entry.json`. */
    entry: string;
    /** Each chunk of the index, with the lowest token that it holds. */
    chunks: [file: string, firstToken: string][];
  };
}

interface InProject {
  /** Its place in the manifest's list. Left out for the first. */
  project?: number;
}

export interface ChangeRecord extends InProject {
  card: Card;
  /** How each other appearance of the change differs from `card`. */
  variants: Partial<Card>[];
}

export interface ProseRecord extends InProject {
  title: string;
  text: string;
  /** Every release that has this passage, newest first. */
  places: { version: string; anchor: string }[];
}

export type SearchRecord = ChangeRecord | ProseRecord;

/** Copies of all the records that a few words find. */
export type Pack = [id: number, record: SearchRecord][];

/**
 * For each value of each filter, its records. Releases are newest first, and a version is listed once for each
 * project that has it.
 */
export type FacetData = Record<SearchFacet, [value: string, records: Steps][]>;

export type Purpose = 'fix' | 'retirement';

/** What ranking knows of each record without downloading it. */
export interface RecordSizes {
  /** How many positions of Pagefind's index it takes up. */
  tokens: number[];
  /** The records that have several wordings, and how many each has. */
  reworded: [records: Steps, wordings: number[]];
  /** The records that fix something, and those that deprecate or remove something. */
  purposes: Record<Purpose, Steps>;
}

/** Words with a space between them, by how often each is used. The most used are first. */
export type WordCounts = [uses: number, words: string][];

/**
 * Pagefind is given this many records as one page. It names a result by a hash, and lists every page before its
 * first answer, so a page for each record would triple what a reader waits for.
 */
export const RECORDS_PER_PAGE = 64;

export const FILES = {
  manifest: 'manifest.json',
  pagefind: 'pagefind.js',
  wasm: 'wasm.pagefind',
  pages: 'pages.pf_meta',
  sizes: 'sizes.json',
  facets: 'facets.json',
  /** Plain words. */
  words: 'words.json',
  /** Identifiers and logins. */
  names: 'names.json',
  shard: (index: number): string => `records/${index}.json`,
  /** JSON in gzip. A host would take a name in `.gz` for its own compression. */
  pack: (index: number): string => `packs/${index}.pack`,
  lexicon: (index: number): string => `lexicon/${index}.json`,
};

/** How many files a browser downloads at a time over HTTP/1.1. */
export const FILES_AT_ONCE = 6;

/** The files that every search needs, which its page asks for ahead of its script. */
export const PRELOADED = [FILES.manifest, FILES.pagefind, FILES.wasm, FILES.pages, FILES.sizes];
