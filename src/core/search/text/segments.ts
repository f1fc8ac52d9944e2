import { IDEOGRAPHIC } from './words';

const STRETCH = new RegExp(`((?:${IDEOGRAPHIC.source})+)`, 'u');

let segmenter: Intl.Segmenter | undefined;

/** The words of Chinese or Japanese text, and whatever stands between its stretches. */
export function segmentsOf(text: string): string[] {
  return text.split(STRETCH).flatMap((stretch, index) => {
    if (index % 2 === 0) return stretch || [];
    segmenter ??= new Intl.Segmenter('ja', { granularity: 'word' });
    return Array.from(segmenter.segment(stretch), ({ segment }) => segment);
  });
}

/** A character by itself is in too many words to stand for one, so it stays with its neighbour. */
export function joinedSegmentsOf(text: string): string[] {
  const isLone = (word: string): boolean => [...word].length === 1;
  const words: string[] = [];
  for (const segment of segmentsOf(text)) {
    const last = words.at(-1) ?? '';
    const joins = IDEOGRAPHIC.test(last) && IDEOGRAPHIC.test(segment) && (isLone(last) || isLone(segment));
    words.push(joins ? `${words.pop()}${segment}` : segment);
  }
  return words;
}
