import type { SearchFacet } from '../state';

/** A page of the site that a query names. */
export interface PageTarget {
  type: 'release' | 'line' | 'sig' | 'cve' | 'gate' | 'module' | 'proposal' | 'component';
  id: string;
  /** Its place in the manifest's list. Left out for the first. */
  project?: number;
  /** What the page is about, where its id does not say. */
  title?: string;
  /** How many changes it has, where a filter can list them. */
  changes?: number;
}

/** A filter that a query describes, as "breaking" does. */
export interface FilterTarget {
  type: 'filter';
  key: SearchFacet;
  id: string;
  changes: number;
}

export type Target = PageTarget | FilterTarget;

/** What is known of a name, beside the notes that have it. */
export interface LexiconEntry {
  /** The ways that the notes write it with dashes. */
  spellings?: string[];
  targets?: Target[];
  /** Whether the notes write it as a flag more often than as a word. */
  isFlag?: true;
  /** The pack that holds every record with a word that starts so. */
  pack?: number;
}

/** One file of the lexicon. */
export type LexiconPart = [key: string, entry: LexiconEntry][];
