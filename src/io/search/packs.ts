// A word's results lie in as many files of records as there are results, and over HTTP/1.1 a browser asks for six
// at a time. So the records of a word are copied into one file too. Without that, a first search takes a fifth longer.
import { gzipSync } from 'node:zlib';
import { sum, unique } from '../../core/collections';
import { FILES_AT_ONCE } from '../../core/search/format';
import { sharedStartOf } from '../../core/search/text/english';

/** Compressed, a pack of this length takes half a round trip. A commoner word has none, and rarer words share one. */
const PACK_LENGTH = 150_000;
/** All packs hold at most this many times the text of the records, however many words a note has. */
const MOST_COPIES = 6;
const QUICK = { level: 1 };

/** The records with a word that starts with `key`. */
interface Family {
  key: string;
  records: number[];
  length: number;
}

export interface Packs {
  files: Uint8Array[];
  /** The number of each key's pack. */
  byKey: Map<string, number>;
}

function familiesOf(holders: ReadonlyMap<string, number[]>, json: readonly string[]): Family[] {
  const words = [...holders.keys()].sort();
  let first = 0;
  return unique(words.map(sharedStartOf))
    .sort()
    .flatMap((key) => {
      while ((words[first] ?? key) < key) first++;
      const records = new Set<number>();
      let length = 0;
      for (let at = first; words[at]?.startsWith(key) && length <= PACK_LENGTH; at++)
        for (const record of holders.get(words[at] ?? '') ?? []) {
          if (!records.has(record)) length += json[record]?.length ?? 0;
          records.add(record);
        }
      return length <= PACK_LENGTH && records.size > 2 * FILES_AT_ONCE
        ? { key, records: [...records], length }
        : [];
    });
}

/** `holders` has the records of each word, and `json` each record as JSON. */
export function packsOf(holders: ReadonlyMap<string, number[]>, json: readonly string[]): Packs {
  const total = sum(json, ({ length }) => length);
  // All the records of a small site come as quickly as a pack would.
  let budget = total > 2 * PACK_LENGTH ? MOST_COPIES * total : 0;
  const chosen = familiesOf(holders, json)
    .sort((a, b) => a.length - b.length)
    .filter(({ length }) => (budget -= length) >= 0);
  const packs: Packs = { files: [], byKey: new Map() };
  // The longest that is left opens a pack, and the shortest fill it.
  for (let opener = chosen.pop(); opener; opener = chosen.pop()) {
    let room = PACK_LENGTH - opener.length;
    const tooLong = chosen.findIndex(({ length }) => (room -= length) < 0);
    const families = [opener, ...chosen.splice(0, tooLong < 0 ? Infinity : tooLong)];
    for (const { key } of families) packs.byKey.set(key, packs.files.length);
    const pairs = unique(families.flatMap(({ records }) => records)).map((id) => `[${id},${json[id]}]`);
    packs.files.push(gzipSync(`[${pairs.join(',')}]`, QUICK));
  }
  return packs;
}
