import os from 'node:os';
import { groupBy } from '../../core/collections';
import type { Book } from '../../core/model';
import { FILES, type SearchManifest } from '../../core/query/format';
import { broadPrefixesOf } from './broad-prefixes';
import { packsOf } from './packs';
import { indexWithPagefind } from './pagefind-index';
import { subjectsOf } from './subjects';
import { facetDataOf, facetSizesOf, lexiconOf, shardsOf } from './tables';
import { WordList } from './word-list';

export interface IndexJob {
  projects: { name: string; book: Book }[];
}

/** The files of a search, by their paths in its data folder. */
export async function buildSearchIndex({ projects }: IndexJob): Promise<Map<string, string | Uint8Array>> {
  const [{ book }] = projects as [IndexJob['projects'][number]];
  const subjects = projects.flatMap((project) => subjectsOf(project.book));
  const words = new WordList();
  const contents = subjects.map((subject) => words.add(subject));
  const records = subjects.map(({ record }) => JSON.stringify(record));
  const shards = shardsOf(records);
  const shardStarts = shards.map(({ start }) => start);
  const [{ files, chunkStarts, recordCount }, packs] = await Promise.all([
    indexWithPagefind(contents, os.tmpdir()),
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

  const manifest: Omit<SearchManifest, 'folder'> = {
    recordCount,
    changeCount: subjects.filter(({ record }) => 'card' in record).length,
    chunkStarts,
    shardStarts,
    lexiconStarts: ['', ...lexicon.slice(1).map(([first]) => first?.[0] ?? '')],
    broadPrefixes: broad.map(({ prefix }) => prefix),
    facetSizes: facetSizesOf(facets),
    projects: projects.map(({ name, book: { project } }) => ({
      name,
      title: project.title,
      grouping: project.grouping,
      repository: project.repository,
    })),
  };
  return files.set(FILES.manifest, JSON.stringify(manifest));
}
