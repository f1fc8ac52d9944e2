// A word's results lie in as many files of records as there are results, and over HTTP/1.1 a browser asks for six
// at a time. So the records of a word are copied into one file too, which several words share.
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { groupBy, sum, unique } from '../../core/collections';
import { FILES_AT_ONCE, packWordsOf } from '../../core/query/format';

/** Compressed, this much is what twenty files of records weigh. A commoner word has no pack. */
const LONGEST_FAMILY = 320_000;
/** Rarer words share packs of this length, because hosts limit the number of files. */
const SHARED_LENGTH = 190_000;
/** All packs hold at most this many times the text of the records, however many words a note has. */
const MOST_COPIES = 11;
const QUICK = { level: 3 };

const compress = promisify(gzip);

/** The records that a word finds, and the longer words that find some of them. */
interface Family {
  words: string[];
  records: number[];
  length: number;
}

export interface Packs {
  files: Uint8Array[];
  /** The number of each word's pack. */
  byWord: Map<string, number>;
}

/** `contents` are what Pagefind is given. */
function holdersOf(contents: readonly string[]): [word: string, records: number[]][] {
  const wordsOf = (record: number): string[] => unique(packWordsOf(contents[record] ?? ''));
  return [...groupBy(contents.keys(), wordsOf)].sort(([a], [b]) => (a < b ? -1 : 1));
}

function familiesOf(contents: readonly string[], json: readonly string[], shardStarts: number[]): Family[] {
  const holders = holdersOf(contents);
  const shards = shardStarts.flatMap((start, shard) =>
    Array<number>((shardStarts[shard + 1] ?? json.length) - start).fill(shard),
  );
  const families: Family[] = [];
  for (const [first, [word]] of holders.entries()) {
    let end = first;
    while (holders[end]?.[0].startsWith(word)) end++;
    const records = unique(holders.slice(first, end).flatMap(([, each]) => each));
    const length = sum(records, (record) => json[record]?.length ?? 0);
    if (length > LONGEST_FAMILY) continue;
    if (unique(records.map((record) => shards[record])).length <= 2 * FILES_AT_ONCE) continue;
    const last = families.at(-1);
    if (last?.words[0] && word.startsWith(last.words[0])) last.words.push(word);
    else families.push({ words: [word], records, length });
  }
  return families;
}

/** `json` is each record as JSON. */
export async function packsOf(
  contents: readonly string[],
  json: readonly string[],
  shardStarts: number[],
): Promise<Packs> {
  let budget = MOST_COPIES * sum(json, ({ length }) => length);
  const chosen = familiesOf(contents, json, shardStarts)
    .sort((a, b) => a.length - b.length)
    .filter(({ length }) => (budget -= length) >= 0);
  const packs: Packs = { files: [], byWord: new Map() };
  // The longest that is left opens a pack, and the shortest fill it.
  for (let opener = chosen.pop(); opener; opener = chosen.pop()) {
    let room = SHARED_LENGTH - opener.length;
    const tooLong = chosen.findIndex(({ length }) => (room -= length) < 0);
    const families = [opener, ...chosen.splice(0, tooLong < 0 ? Infinity : tooLong)];
    for (const word of families.flatMap(({ words }) => words)) packs.byWord.set(word, packs.files.length);
    const pairs = unique(families.flatMap(({ records }) => records)).map((id) => `[${id},${json[id]}]`);
    // One at a time, because all threads share one queue for such work and for files.
    packs.files.push(await compress(`[${pairs.join(',')}]`, QUICK));
  }
  return packs;
}
