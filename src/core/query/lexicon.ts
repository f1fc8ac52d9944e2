export { nameKey } from '../fold';

/** A page of the site that a whole query names. */
export interface Target {
  type: 'release' | 'line' | 'sig' | 'cve' | 'gate' | 'module';
  id: string;
  /** How many changes it has, where a filter can list them. */
  changes?: number;
}

/** What is known of a name, beside the notes that have it. */
export interface LexiconEntry {
  /** The ways that the notes write it with dashes. */
  spellings?: string[];
  targets?: Target[];
  /** The pack that holds all the records that it finds. */
  pack?: number;
}

/** One file of the lexicon. */
export type LexiconPart = [key: string, entry: LexiconEntry][];
