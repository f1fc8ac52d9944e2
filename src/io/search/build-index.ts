import { FILES, type SearchManifest } from '../../core/search/format';
import { documentsOf, timelineOf, type NamedBook } from './documents';
import { packsOf } from './packs';
import { indexWithPagefind } from './pagefind-index';
import { shortNamesOf } from './short-names';
import { facetDataOf, lexiconOf, shardsOf, sizesOf } from './tables';
import { targetsOf } from './targets';
import { wordCountsOf, WordList } from './word-list';

export interface IndexJob {
  projects: NamedBook[];
}

export type SearchFiles = Map<string, string | Uint8Array>;

/** The files of one search over all of `projects`, by their paths in its data folder. */
export async function buildSearchIndex({ projects }: IndexJob): Promise<SearchFiles> {
  const documents = documentsOf(projects);
  const list = new WordList();
  const indexed = documents.map((document, record) => list.add(document, record));
  const { files, manifest: pagefind } = await indexWithPagefind(indexed.map(({ content }) => content));
  const write = (file: string, value: unknown): unknown => files.set(file, JSON.stringify(value));

  const records = documents.map(({ record }) => JSON.stringify(record));
  const shards = shardsOf(records);
  shards.forEach(({ json }, index) => files.set(FILES.shard(index), json));
  const packs = packsOf(list.holders(), records);
  packs.files.forEach((pack, index) => files.set(FILES.pack(index), pack));
  const lexicon = lexiconOf(list, targetsOf(projects, documents), packs.byKey);
  lexicon.forEach((part, index) => write(FILES.lexicon(index), part));

  const facets = facetDataOf(documents, timelineOf(projects));
  const { words, names } = list.uses();
  for (const [login, { length }] of facets.author) names.set(`@${login}`, length);
  write(FILES.facets, facets);
  write(FILES.words, wordCountsOf(words));
  write(FILES.names, wordCountsOf(names));
  write(
    FILES.sizes,
    sizesOf(
      documents,
      indexed.map(({ tokenCount }) => tokenCount),
    ),
  );
  write(FILES.manifest, {
    projects: projects.map(
      ({
        name,
        book: {
          project: { title, grouping, repository },
        },
      }) => ({ name, title, grouping, repository }),
    ),
    changeCount: documents.filter(({ record }) => 'card' in record).length,
    shardStarts: shards.map(({ start }) => start),
    lexiconStarts: ['', ...lexicon.slice(1).map(([first]) => first?.[0] ?? '')],
    shortNames: shortNamesOf(projects, documents),
    pagefind,
  } satisfies SearchManifest);
  return files;
}
