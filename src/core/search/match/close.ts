// The records that answer much of a question, though they lack some of its words. They are ranked by BM25.
import type { Hits, RecordTable } from '../data/record-table';
import { Vocabulary } from '../data/vocabulary';
import type { Pattern } from '../query/forms';
import { needsVocabulary, purposeOf, topicsOf, type Topic } from '../query/question';
import type { Term } from '../query/terms';
import type { Wording } from '../query/wordings';
import { PAGE_SIZE } from '../state';
import { unionOf, type Finder } from './finder';

const RANKING = {
  /** Past the first page, a record is listed when it scores this share of the best, or has every topic. */
  cutOff: 0.45,
  /** What two neighbours of the question add when they stand together, as a share of the commoner's worth. */
  together: 0.3,
  /** For a note of the sort that the question is after. */
  purpose: 1.15,
  /** For a note that has every word in some form. Otherwise a short one with the rarest would often pass it. */
  complete: 1.3,
};

/** The pattern holds every wording and part that some note has. */
export interface TopicMatch extends Pattern, Pick<Topic, 'name' | 'isRequired'> {
  /** For each record that has the topic or a part of it. */
  scores: Map<number, number>;
  /** The records that have all of it, in some wording. */
  hits: Hits;
  /** Whether one of them has only another word for it. */
  isByRelative(record: number): boolean;
  /** What it scores in a note of usual length. */
  worth: number;
  /** What else was searched for that the reader could not guess, and whether no note has it as it was typed. */
  standIn?: { names: string[]; isOnly: boolean };
  /** What to call it on a record's card: the stand-in, if that is what the record has. */
  nameIn(record: number): string;
}

export interface CloseMatches {
  topics: TopicMatch[];
  /** Best first. The exact matches are among them. */
  records: number[];
}

async function matchTopic(
  finder: Finder,
  table: RecordTable,
  { name, isRequired, ...topic }: Topic,
): Promise<TopicMatch> {
  const present = async (all: Wording[]): Promise<(Wording & { hits: Hits })[]> =>
    (await Promise.all(all.map(async (each) => ({ ...each, hits: await finder.pattern(each) })))).filter(
      ({ hits }) => hits.size > 0,
    );
  const [wordings, parts] = await Promise.all([present(topic.wordings), present(topic.parts ?? [])]);
  const hits = unionOf(wordings.map((wording) => wording.hits));
  const worth = (wordings[0]?.weight ?? 0) * table.rarity(hits.size);

  const scores = new Map<number, number>();
  // Of its wordings only the best counts, and none as rarer than a surer one.
  let holders = 0;
  for (const wording of wordings) {
    holders = Math.max(holders, wording.hits.size);
    const each = wording.weight * table.rarity(holders);
    for (const [record, { length }] of wording.hits)
      scores.set(record, Math.max(scores.get(record) ?? 0, each * table.emphasis(record, length)));
  }
  // Its parts count as well, so an identifier weighs more than a word.
  for (const part of parts) {
    const each = part.weight * table.rarity(part.hits.size);
    for (const [record, { length }] of part.hits)
      scores.set(record, (scores.get(record) ?? 0) + each * table.emphasis(record, length));
  }
  const names = wordings.flatMap((wording) => wording.name ?? []);
  return {
    name,
    isRequired,
    forms: [...wordings, ...parts].flatMap(({ forms }) => forms),
    keys: wordings.flatMap(({ keys }) => keys),
    scores,
    hits,
    isByRelative: (record) => !wordings.some((each) => !each.isRelative && each.hits.has(record)),
    worth,
    standIn: names.length > 0 ? { names, isOnly: wordings[0]?.name !== undefined } : undefined,
    nameIn: (record) => (wordings.find((each) => each.hits.has(record)) ?? wordings[0])?.name ?? name,
  };
}

/** One little word may stand between them. */
const standTogether = (first: number[] = [], second: number[] = []): boolean =>
  first.some((a) => second.some((b) => Math.abs(a - b) <= 2));

function totalsOf(topics: readonly TopicMatch[]): Map<number, number> {
  const totals = new Map<number, number>();
  const add = (record: number, score: number): unknown =>
    totals.set(record, (totals.get(record) ?? 0) + score);
  topics.forEach((topic, at) => {
    for (const [record, score] of topic.scores) add(record, score);
    const before = topics[at - 1];
    if (!before) return;
    const bonus = RANKING.together * Math.min(before.worth, topic.worth);
    for (const [record, positions] of topic.hits)
      if (standTogether(before.hits.get(record), positions)) add(record, bonus);
  });
  return totals;
}

/** `isUnwanted` tells the records that have an excluded term. */
export async function matchClosely(
  finder: Finder,
  terms: readonly Term[],
  isUnwanted: (record: number) => boolean,
): Promise<CloseMatches> {
  const { tables } = finder;
  const [table, vocabulary] = await Promise.all([
    tables.sizes(),
    needsVocabulary(terms) ? tables.words() : new Vocabulary([]),
  ]);
  const topics = await Promise.all(
    topicsOf(terms, vocabulary, tables.manifest.shortNames).map((topic) => matchTopic(finder, table, topic)),
  );
  const hasAll = (record: number, some: TopicMatch[]): boolean => some.every(({ hits }) => hits.has(record));
  const required = topics.filter(({ isRequired }) => isRequired);
  const isComplete = (record: number): boolean =>
    hasAll(record, topics) && !topics.some(({ isByRelative }) => isByRelative(record));
  const favoured = table.withPurpose(purposeOf(terms));
  const ranked = [...totalsOf(topics)]
    .filter(([record]) => !isUnwanted(record) && hasAll(record, required))
    .map(([record, total]) => ({
      record,
      score:
        total * (favoured.has(record) ? RANKING.purpose : 1) * (isComplete(record) ? RANKING.complete : 1),
    }))
    .sort((a, b) => b.score - a.score || a.record - b.record);
  const least = RANKING.cutOff * (ranked[0]?.score ?? 0);
  return {
    topics,
    records: ranked.flatMap(({ record, score }, rank) =>
      score >= least || rank < PAGE_SIZE || hasAll(record, topics) ? record : [],
    ),
  };
}
