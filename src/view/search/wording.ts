import type { Card } from '../../core/card';
import type { ChangeRecord, SearchRecord } from '../../core/query/format';
import type { Sought } from '../../core/query/forms';
import { scannerOf } from '../../core/query/scan';
import { keysOfEntry } from '../../core/query/syntax';
import { textOf } from './markup-text';

/** What the reader asked for. `releases` is left out when no filter is set. */
export interface Wanted {
  terms: readonly Sought[];
  releases?: ReadonlySet<string>;
}

const appearancesOf = ({ card, variants }: ChangeRecord): Card[] =>
  [{}, ...variants].map((variant) => ({ ...card, ...variant }));

const textsOfCard = ({ advisory, topic, html }: Card): string[] =>
  [advisory?.cve, advisory?.title, topic, textOf(html)].flatMap((text) => text ?? []);

export const textsOf = (record: SearchRecord): string[] =>
  'card' in record ? appearancesOf(record).flatMap(textsOfCard) : [record.title, record.text];

function termsShown(card: Card, terms: readonly Sought[]): number {
  const scanners = terms.length > 0 ? textsOfCard(card).map(scannerOf) : [];
  return terms.filter(
    ({ forms, keys }) =>
      keys.some((key) => keysOfEntry(card).includes(key)) ||
      forms.some((form) => scanners.some((scan) => scan(form).length > 0)),
  ).length;
}

/** The appearance of a change that has most of the terms and, among those, is in a release that was asked for. */
export function bestWording(record: ChangeRecord, { terms, releases }: Wanted): Card {
  if (record.variants.length === 0) return record.card;
  const cards = appearancesOf(record);
  const isWanted = ({ version }: Card): number => Number(releases?.has(version) ?? true);
  let [best, most] = [record.card, -1];
  for (const card of cards.toSorted((a, b) => isWanted(b) - isWanted(a))) {
    const shown = termsShown(card, terms);
    if (shown > most) [best, most] = [card, shown];
    if (most === terms.length) break;
  }
  const anchors = [...cards, best].map(({ version, anchor }) => [version, anchor] as const);
  return { ...best, otherAnchors: Object.fromEntries(anchors) };
}
