import type { Block } from './blocks';

const MOST_CHARACTERS = 600;
const EMOJI = /(?<![\w:]):[a-z_+\d]{1,40}:(?![\w])|[\p{Extended_Pictographic}\ufe0f\u200d]/gu;

/** A short line of Markdown without its links, emphasis, tags and emoji: enough to tell what it means. */
export function plainWords(markdown: string): string {
  return markdown
    .slice(0, MOST_CHARACTERS)
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, '$1')
    .replace(
      /<\/?(?:a|b|br|code|em|i|small|span|strong|sub|sup|summary|details|h\d)\b[^<>]*>|\{#[\w.-]+\}/gi,
      '',
    )
    .replace(EMOJI, '')
    .replace(/&(?:nb|e[mn])sp;/g, ' ')
    .replace(/&[mn]dash;/g, '–')
    .replaceAll('&amp;', '&')
    .replace(/\*\*|[`\\]|(?<![\w/])[*_]{1,3}(?=\S)|(?<=[^\s/])[*_]{1,3}(?![\w])/g, '')
    .replaceAll('’', "'")
    .replace(/\s+/g, ' ')
    .trim();
}

/** A heading's Markdown without the marks that make it a heading. */
export const headingSource = ({ lines }: Block): string =>
  (lines[0]?.text ?? '')
    .replace(/^ *#{1,6}/, '')
    .replace(/ #{1,6}$/, '')
    .trim();

export const headingTitle = (heading: Block): string =>
  plainWords(headingSource(heading)).replace(/ ?:$/, '');
