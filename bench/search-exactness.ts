import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import type { Book } from '../src/core/model';
import { SearchEngine } from '../src/core/search/engine';
import { readState } from '../src/core/search/state';
import { memorySource } from '../src/io/search/memory-source';
import { hasWord, scannedRecords, type ScannedRecord } from './search-scan';

const IDENTIFIER_COUNT = 1000;
const SEED = 1;

const WORD = /(?:--)?[a-z\d]+(?:[-_./=][a-z\d]+)*/gi;
const LOOKS_LIKE_CODE = /[-_./=]|[a-z][A-Z\d]/;
/** These ask for a PR, not for text. */
const PR_ADDRESS = /\/(?:pull|issues)\/\d/;

interface Exactness {
  /** The identifiers, and a near miss of each. */
  queries: number;
  /** The share of the scan's hits that the search has too, from 0 to 1. */
  recall: number;
  falseHits: number;
  /** The queries on which the two disagree. */
  disagreements: string[];
}

/** The results of a query, in order, named as the scan names them. */
export async function namesFound(engine: SearchEngine, q: string): Promise<string[]> {
  const { records } = await engine.find({ ...readState(''), q });
  const found = await Promise.all(records.map((id) => engine.tables.records.get(id)));
  return found.map((record) =>
    'card' in record ? `${record.card.version}#${record.card.anchor}` : `${record.title}\n${record.text}`,
  );
}

/** The word with one letter changed, doubled or left out. */
export const nearMissOf = (word: string): fc.Arbitrary<string> =>
  fc.tuple(fc.nat(), fc.constantFrom('', '$&$&', 'e', 's', '1')).map(([choice, replacement]) => {
    const letters = [...word.matchAll(/[\p{L}\d]{2,}/gu)].flatMap(({ 0: run, index }) =>
      Array.from({ length: run.length }, (_, offset) => index + offset),
    );
    const at = letters[choice % letters.length] ?? word.length;
    return word.slice(0, at) + word.slice(at).replace(/./, replacement);
  });

function engineOf(siteDir: string): Promise<SearchEngine> {
  const data = path.join(siteDir, 'search/data');
  const [folder = ''] = fs.readdirSync(data);
  return SearchEngine.open(memorySource((file) => fs.readFileSync(path.join(data, folder, file))));
}

function identifiersOf(records: ScannedRecord[]): string[] {
  const words = new Set(
    records.flatMap(({ texts }) => texts.flatMap(({ written }) => written.match(WORD) ?? [])),
  );
  const identifiers = [...words].filter((word) => LOOKS_LIKE_CODE.test(word) && !PR_ADDRESS.test(word));
  const size = Math.min(IDENTIFIER_COUNT, identifiers.length);
  const drawn = fc.shuffledSubarray(identifiers, { minLength: size, maxLength: size });
  return fc.sample(drawn, { seed: SEED, numRuns: 1 }).flat();
}

/** Searches a built site for identifiers drawn from its book, and compares the results with a plain scan. */
export async function measureExactness(book: Book, siteDir: string): Promise<Exactness> {
  const engine = await engineOf(siteDir);
  const records = scannedRecords(book);
  const queries = identifiersOf(records).flatMap((word, index) => [
    word,
    ...fc.sample(nearMissOf(word), { seed: SEED + index, numRuns: 1 }),
  ]);
  const tally = { expected: 0, missed: 0, falseHits: 0, disagreements: [] as string[] };
  for (const query of queries) {
    const expected = new Set(records.filter(hasWord(query)).map(({ name }) => name));
    const found = new Set(await namesFound(engine, query));
    const missed = [...expected].filter((name) => !found.has(name)).length;
    const falseHits = [...found].filter((name) => !expected.has(name)).length;
    tally.expected += expected.size;
    tally.missed += missed;
    tally.falseHits += falseHits;
    if (missed + falseHits > 0) tally.disagreements.push(query);
  }
  const { expected, missed, falseHits, disagreements } = tally;
  return {
    queries: queries.length,
    recall: 1 - missed / expected,
    falseHits,
    disagreements,
  };
}
