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

const LITTLE_SEGMENTS = new Set(
  '的 了 吗 嗎 呢 是 在 我 我的 我们 我們 为什么 為什麼 为何 為何 怎么 怎麼 如何 什么 什麼 时候 時候 どうして 何故 私'.split(
    ' ',
  ),
);

/** Whether a Chinese or Japanese word says nothing of what a question is about. */
export const isLittleSegment = (word: string): boolean => LITTLE_SEGMENTS.has(word);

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
