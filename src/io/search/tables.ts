// The tables that stand beside Pagefind's index.
import { groupBy, unique } from '../../core/collections';
import { appearancesOf } from '../../core/derive/changes';
import { modulesOf } from '../../core/derive/dependencies/histories';
import type { Book } from '../../core/model';
import type { FacetData, SearchManifest } from '../../core/query/format';
import { nameKey, type LexiconEntry, type LexiconPart, type Target } from '../../core/query/lexicon';
import { FACETS, type Facet } from '../../core/query/state';
import { toSteps } from '../../core/query/steps';
import { NO_SIG } from '../../core/urls';
import { lineOf } from '../../core/version';
import type { Subject } from './subjects';

/** A page of results may need twenty files of records, so each is a few kilobytes once compressed. */
const SHARD_LENGTH = 26_000;
const LEXICON_PART_ENTRIES = 300;

export function facetDataOf(subjects: readonly Subject[], { releases }: Book): FacetData {
  const column = (facet: Facet): FacetData[Facet] => {
    // A login is the same in any case, so values are filed in lower case and shown as first seen.
    const values = new Map<string, [value: string, records: number[]]>();
    const recordsOf = (value: string): number[] => {
      const known = values.get(value.toLowerCase()) ?? [value, []];
      values.set(value.toLowerCase(), known);
      return known[1];
    };
    if (facet === 'release') for (const { version } of releases) recordsOf(version);
    subjects.forEach(({ facets }, record) => {
      for (const records of unique((facets[facet] ?? []).map(recordsOf))) records.push(record);
    });
    return Array.from(values.values(), ([value, records]) => [value, toSteps(records)]);
  };
  return Object.fromEntries(FACETS.map((facet) => [facet, column(facet)])) as FacetData;
}

export function facetSizesOf(data: FacetData): SearchManifest['facetSizes'] {
  const lines = unique(data.release.map(([version]) => lineOf(version) ?? version));
  const sizes = FACETS.map((facet) => [facet, (facet === 'release' ? lines : data[facet]).length] as const);
  return Object.fromEntries(sizes.filter(([, size]) => size > 0));
}

/** The records, each as JSON, in files of about equal length. */
export function shardsOf(records: readonly string[]): { start: number; json: string }[] {
  const shards: { start: number; records: string[]; length: number }[] = [];
  records.forEach((json, index) => {
    const last = shards.at(-1);
    if (last && last.length + json.length <= SHARD_LENGTH) {
      last.records.push(json);
      last.length += json.length;
    } else shards.push({ start: index, records: [json], length: json.length });
  });
  return shards.map(({ start, records }) => ({ start, json: `[${records.join(',')}]` }));
}

function namedTargets(book: Book, subjects: readonly Subject[]): [name: string, target: Target][] {
  const { project, releases } = book;
  const entries = appearancesOf(book).map(({ entry }) => entry);
  const changes = subjects.filter(({ record }) => 'card' in record);
  const bySig = groupBy(changes, ({ facets }) => facets.sig ?? []);
  const byRelease = groupBy(changes, ({ facets: { release = [] } }) =>
    unique(release.flatMap((version) => [version, lineOf(version) ?? version])),
  );
  const named = (type: Target['type'], ids: string[], members?: Map<string, Subject[]>): [string, Target][] =>
    unique(ids).map((id) => [id, { type, id, changes: members?.get(id)?.length }]);
  const sigs = named(
    'sig',
    [...bySig.keys()].filter((sig) => sig !== NO_SIG),
    bySig,
  );
  const labels = new Map(Object.entries(project.grouping?.labels ?? {}));
  const sigNames = (slug: string): string[] =>
    [slug, labels.get(slug) ?? slug].flatMap((name) => [name, `${project.grouping?.name} ${name}`]);
  const modules = modulesOf(book).map(({ module }) => module);
  return [
    ...named(
      'release',
      releases.map(({ version }) => version),
      byRelease,
    ),
    ...named(
      'line',
      releases.flatMap(({ line }) => line ?? []),
      byRelease,
    ),
    ...sigs.flatMap(([slug, target]) => sigNames(slug).map((name): [string, Target] => [name, target])),
    ...named(
      'cve',
      entries.flatMap(({ cves }) => cves),
    ),
    ...named(
      'gate',
      entries.flatMap(({ gates }) => gates),
    ),
    ...named('module', modules),
  ];
}

export function lexiconOf(
  book: Book,
  subjects: readonly Subject[],
  spellings: Iterable<string>,
  packs: ReadonlyMap<string, number>,
): LexiconPart[] {
  const entries = new Map<string, LexiconEntry>();
  for (const [key, dashed] of groupBy(spellings, nameKey)) entries.set(key, { spellings: dashed });
  for (const [key, named] of groupBy(namedTargets(book, subjects), ([name]) => nameKey(name)))
    entries.set(key, { ...entries.get(key), targets: unique(named.map(([, target]) => target)) });
  for (const [word, pack] of packs) entries.set(word, { ...entries.get(word), pack });
  const sorted = [...entries].sort(([a], [b]) => (a < b ? -1 : 1));
  return Array.from({ length: Math.ceil(sorted.length / LEXICON_PART_ENTRIES) || 1 }, (_, index) =>
    sorted.slice(index * LEXICON_PART_ENTRIES, (index + 1) * LEXICON_PART_ENTRIES),
  );
}
