// The tables that stand beside Pagefind's index.
import { groupBy, unique } from '../../core/collections';
import { nameKey } from '../../core/fold';
import type { Release } from '../../core/model';
import type { LexiconEntry, LexiconPart } from '../../core/search/data/lexicon';
import { toSteps } from '../../core/search/data/steps';
import type { FacetData, RecordSizes } from '../../core/search/format';
import { SEARCH_FACETS, type SearchFacet } from '../../core/search/state';
import type { SearchDocument } from './documents';
import type { NamedTarget } from './targets';
import type { WordList } from './word-list';

/** A page of results may need twenty files of records, so each is a few kilobytes once compressed. */
const SHARD_LENGTH = 26_000;
const LEXICON_PART_ENTRIES = 300;

export function facetDataOf(documents: readonly SearchDocument[], timeline: readonly Release[]): FacetData {
  const column = (facet: SearchFacet): FacetData[SearchFacet] => {
    if (facet === 'release') {
      const records = groupBy(documents.keys(), (record) => documents[record]?.releases ?? []);
      return timeline.map((release) => [release.version, toSteps(records.get(release) ?? [])]);
    }
    // A login is the same in any case, so values are filed in lower case and shown as first seen.
    const values = new Map<string, [value: string, records: number[]]>();
    documents.forEach(({ facets }, record) => {
      for (const value of facets[facet] ?? []) {
        const known = values.get(value.toLowerCase());
        if (!known) values.set(value.toLowerCase(), [value, [record]]);
        else if (known[1].at(-1) !== record) known[1].push(record);
      }
    });
    return Array.from(values.values(), ([value, records]) => [value, toSteps(records)]);
  };
  return Object.fromEntries(SEARCH_FACETS.map((facet) => [facet, column(facet)])) as FacetData;
}

/** Notes of old, and those of many projects, have no kind to say it. */
const FIXES = /\bfix/i;

export function sizesOf(documents: readonly SearchDocument[], tokens: number[]): RecordSizes {
  const where = (test: (document: SearchDocument) => boolean): number[] =>
    documents.flatMap((document, record) => (test(document) ? record : []));
  const reworded = where(({ wordings }) => wordings > 1);
  const isFix = ({ facets: { kind = [] }, texts, record }: SearchDocument): boolean =>
    'card' in record &&
    (kind.includes('bug') || kind.includes('regression') || texts.some((text) => FIXES.test(text)));
  const isRetirement = ({ facets: { kind = [] } }: SearchDocument): boolean =>
    kind.includes('removal') || kind.includes('deprecation');
  return {
    tokens,
    reworded: [toSteps(reworded), reworded.map((record) => documents[record]?.wordings ?? 1)],
    purposes: { fix: toSteps(where(isFix)), retirement: toSteps(where(isRetirement)) },
  };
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

export function lexiconOf(
  words: WordList,
  targets: readonly NamedTarget[],
  packs: ReadonlyMap<string, number>,
): LexiconPart[] {
  const entries = new Map<string, LexiconEntry>();
  const add = (key: string, entry: LexiconEntry): unknown =>
    entries.set(key, { ...entries.get(key), ...entry });
  for (const [key, spellings] of groupBy(words.dashedSpellings(), nameKey)) add(key, { spellings });
  for (const [key, pack] of packs) add(key, { pack });
  for (const key of words.flags()) add(key, { isFlag: true });
  for (const [key, named] of groupBy(targets, ([name]) => nameKey(name)))
    add(key, { targets: unique(named.map(([, target]) => target)) });
  const sorted = [...entries].sort(([a], [b]) => (a < b ? -1 : 1));
  return Array.from({ length: Math.ceil(sorted.length / LEXICON_PART_ENTRIES) || 1 }, (_, index) =>
    sorted.slice(index * LEXICON_PART_ENTRIES, (index + 1) * LEXICON_PART_ENTRIES),
  );
}
