import fs from 'node:fs';
import path from 'node:path';
import { groupBy } from '../../core/collections';
import type { Book } from '../../core/model';
import { FILES, type SearchManifest } from '../../core/query/format';
import { digest } from '../digest';
import { broadPrefixesOf } from './broad-prefixes';
import { packsOf } from './packs';
import { indexWithPagefind } from './pagefind-index';
import { subjectsOf } from './subjects';
import { facetDataOf, facetSizesOf, lexiconOf, shardsOf } from './tables';
import { WordList } from './word-list';

export type { SearchManifest };

const FOLDER_NAME_LENGTH = 12;

export interface IndexJob {
  book: Book;
  /** The root of the site. */
  siteDir: string;
}

/** Writes the search data into a folder under `search/data/`. */
export async function writeSearchIndex({ book, siteDir }: IndexJob): Promise<SearchManifest> {
  const subjects = subjectsOf(book);
  const words = new WordList();
  const contents = subjects.map((subject) => words.add(subject));
  const records = subjects.map(({ record }) => JSON.stringify(record));
  const shards = shardsOf(records);
  const shardStarts = shards.map(({ start }) => start);
  const [{ files, chunkStarts, recordCount }, packs] = await Promise.all([
    indexWithPagefind(contents, siteDir),
    packsOf(contents, records, shardStarts),
  ]);

  const broad = broadPrefixesOf(contents);
  const facets = facetDataOf(subjects, book);
  const lexicon = lexiconOf(book, subjects, words.dashedSpellings(), packs.byWord);
  const logins = facets.author.toSorted(([, a], [, b]) => b.length - a.length).map(([login]) => `@${login}`);
  files.set(FILES.facets, JSON.stringify(facets));
  files.set(FILES.vocabulary, JSON.stringify([...words.vocabulary(), ...logins]));
  for (const [name, prefixes] of groupBy(broad, ({ prefix }) => FILES.broad(prefix)))
    files.set(name, JSON.stringify(prefixes));
  shards.forEach(({ json }, index) => files.set(FILES.shard(index), json));
  packs.files.forEach((pack, index) => files.set(FILES.pack(index), pack));
  lexicon.forEach((part, index) => files.set(FILES.lexicon(index), JSON.stringify(part)));

  const digests = Array.from(files, (file) => digest(...file)).join();
  const folder = `search/data/${digest(digests).slice(0, FOLDER_NAME_LENGTH)}/`;
  for (const [name, content] of files) {
    const file = path.join(siteDir, folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, content);
  }
  return {
    folder,
    recordCount,
    changeCount: subjects.filter(({ record }) => 'card' in record).length,
    chunkStarts,
    shardStarts,
    lexiconStarts: ['', ...lexicon.slice(1).map(([first]) => first?.[0] ?? '')],
    broadPrefixes: broad.map(({ prefix }) => prefix),
    facetSizes: facetSizesOf(facets),
  };
}
