// The records that answer much of a question, though they lack some of its words.
import { sum } from '../../collections';
import type { Hits, RecordTable } from '../data/record-table';
import { Vocabulary } from '../data/vocabulary';
import type { Pattern } from '../query/forms';
import { hasWords, topicsOf, type Topic } from '../query/question';
import type { Term } from '../query/terms';
import { unionOf, type Finder } from './finder';

export const RANKING = {
  /** A record is listed when it scores this share of the best, or has every topic. */
  cutOff: 0.45,
  /** What two neighbours of the question add when they stand together, as a share of the commoner's rarity. */
  together: 0.4,
  /** How many positions apart they may then be. */
  reach: 3,
  /** People mostly ask about something that went wrong. */
  fix: 1.1,
  coverage: 0,
};

export interface TopicMatch extends Topic, Pattern {
  scores: Map<number, number>;
  hits: Hits;
  rarity: number;
  /** What was searched for in its place, when no note has it as typed. */
  searchedAs?: string;
}

export interface CloseMatches {
  topics: TopicMatch[];
  /** Best first. The exact matches are among them. */
  records: number[];
}

async function matchTopic(finder: Finder, table: RecordTable, topic: Topic): Promise<TopicMatch> {
  const found = await Promise.all(
    topic.wordings.map(async (wording) => ({ ...wording, hits: await finder.pattern(wording) })),
  );
  const present = found.filter(({ hits }) => hits.size > 0);
  const scores = new Map<number, number>();
  let holders = 0;
  for (const { hits, weight } of present) {
    // A stand-in never counts as rarer than what it stands for.
    holders = Math.max(holders, hits.size);
    const worth = weight * table.rarity(holders);
    for (const [record, { length }] of hits)
      scores.set(record, Math.max(scores.get(record) ?? 0, worth * table.emphasis(record, length)));
  }
  const hits = unionOf(present.map((wording) => wording.hits));
  return {
    ...topic,
    forms: present.flatMap(({ forms }) => forms),
    keys: present.flatMap(({ keys }) => keys),
    scores,
    hits,
    rarity: (present[0]?.weight ?? 0) * table.rarity(hits.size),
    searchedAs: present[0]?.name,
  };
}

function standTogether(first: number[] = [], second: number[] = []): boolean {
  return first.some((a) => second.some((b) => Math.abs(a - b) <= RANKING.reach));
}

/** `unwanted` tells the records that have an excluded term. */
export async function matchClosely(
  finder: Finder,
  terms: readonly Term[],
  isUnwanted: (record: number) => boolean,
): Promise<CloseMatches> {
  const { tables } = finder;
  const [table, vocabulary] = await Promise.all([
    tables.sizes(),
    hasWords(terms) ? tables.words() : new Vocabulary([]),
  ]);
  const topics = await Promise.all(
    topicsOf(terms, vocabulary, tables.manifest.shortNames).map((topic) => matchTopic(finder, table, topic)),
  );
  const main = topics.filter(({ isPart }) => !isPart);

  const totals = new Map<number, number>();
  const add = (record: number, score: number): unknown =>
    totals.set(record, (totals.get(record) ?? 0) + score);
  for (const { scores } of topics) for (const [record, score] of scores) add(record, score);
  main.forEach((topic, at) => {
    const before = main[at - 1];
    if (!before) return;
    const bonus = RANKING.together * Math.min(before.rarity, topic.rarity);
    for (const [record, positions] of topic.hits)
      if (standTogether(before.hits.get(record), positions)) add(record, bonus);
  });

  const required = topics.filter(({ isRequired }) => isRequired);
  const ranked = Array.from(totals, ([record, total]) => ({
    record,
    score:
      total *
      (table.isFix(record) ? RANKING.fix : 1) *
      (RANKING.coverage ? sum(main, ({ hits }) => Number(hits.has(record))) ** RANKING.coverage : 1),
  }))
    .filter(({ record }) => !isUnwanted(record) && required.every(({ hits }) => hits.has(record)))
    .sort((a, b) => b.score - a.score || a.record - b.record);
  const least = RANKING.cutOff * (ranked[0]?.score ?? 0);
  const records = ranked
    .filter(({ record, score }) => score >= least || main.every(({ hits }) => hits.has(record)))
    .map(({ record }) => record);
  return { topics, records };
}
