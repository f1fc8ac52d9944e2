import type { Card } from '../card';
import type { ChangeRecord, ProseRecord, SearchRecord } from './format';
import type { Form, Pattern } from './query/forms';
import { keysOfEntry } from './query/terms';
import { textOf } from './text/markup';
import { scannerOf, spansIn } from './text/scan';

/** What the reader asked for. `releases` is left out when no filter is set. */
export interface Wanted {
  patterns: readonly Pattern[];
  releases?: ReadonlySet<string>;
}

const appearancesOf = ({ card, variants }: ChangeRecord): Card[] =>
  [{}, ...variants].map((variant) => ({ ...card, ...variant }));

const textsOfCard = ({ advisory, topic, html }: Card): string[] =>
  [advisory?.cve, advisory?.title, topic, textOf(html)].flatMap((text) => text ?? []);

export const textsOf = (record: SearchRecord): string[] =>
  'card' in record ? appearancesOf(record).flatMap(textsOfCard) : [record.title, record.text];

function patternsShown(card: Card, patterns: readonly Pattern[]): number {
  const scanners = patterns.length > 0 ? textsOfCard(card).map(scannerOf) : [];
  return patterns.filter(
    ({ forms, keys }) =>
      keys.some((key) => keysOfEntry(card).some((own) => key === own || key.startsWith(`${own} `))) ||
      forms.some((form) => scanners.some((scan) => scan(form).length > 0)),
  ).length;
}

/** The appearance of a change that has most of the patterns and, among those, is in a release that was asked for. */
export function bestWording(record: ChangeRecord, { patterns, releases }: Wanted): Card {
  if (record.variants.length === 0) return record.card;
  const cards = appearancesOf(record);
  const isWanted = ({ version }: Card): number => Number(releases?.has(version) ?? true);
  let [best, most] = [record.card, -1];
  for (const card of cards.toSorted((a, b) => isWanted(b) - isWanted(a))) {
    const shown = patternsShown(card, patterns);
    if (shown > most) [best, most] = [card, shown];
    if (most === patterns.length) break;
  }
  const anchors = [...cards, best].map(({ version, anchor }) => [version, anchor] as const);
  return { ...best, otherAnchors: Object.fromEntries(anchors) };
}

/** Where a passage stands in a release that was asked for, or else in its newest. */
export const placeOf = ({ places }: ProseRecord, { releases }: Wanted): ProseRecord['places'][number] =>
  places.reduce((best, place) =>
    releases?.has(place.version) && !releases.has(best.version) ? place : best,
  );

const EXCERPT = { before: 100, length: 360 };

/** The stretch of a passage around its first match, cut at spaces where it has any. */
export function excerptOf(text: string, forms: readonly Form[]): string {
  const [{ start: match = 0 } = {}] = spansIn(text, forms);
  const from = text.length > EXCERPT.length ? Math.max(0, match - EXCERPT.before) : 0;
  const to = from + EXCERPT.length;
  const opening = text.slice(from, match);
  const rest = text.slice(match, to);
  return (
    (from > 0 ? opening.replace(/^(\S*\s)?/, '… ') : opening) +
    (to < text.length ? rest.replace(/\s\S{0,30}$|$/, ' …') : rest)
  );
}
