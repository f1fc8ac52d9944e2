import type { Root } from 'hast';
import { element, text } from './safe-html';

/** A paragraph: every line starts with a word, a bracket or a code span, and none ends in a space. */
const BLOCK_SYNTAX = /(?:^|\n)(?![\p{L}"'([]|\d+(?![\d.)])|`(?!`)|--[a-z])|[ \t]\n|\s$|``/u;
/** Whatever could start emphasis, a link, a tag, an entity or an escape. */
const INLINE_SYNTAX = /[\\*<@\t]|~~|&#?\w+;|\]\(|\[\^|https?:\/\/|www\.|(?<![a-z\d])_|_(?![a-z\d])/i;

/**
 * Nine notes in ten are a paragraph of words and code spans. Their tree is built here, a hundred times
 * faster than by the Markdown parser. Null for any other text.
 */
export function plainParagraph(source: string): Root | null {
  if (BLOCK_SYNTAX.test(source)) return null;
  const pieces = source.split('`');
  const isCode = (index: number): boolean => index % 2 === 1;
  const isPlain = (piece: string, index: number): boolean =>
    !(isCode(index) ? /^ | $|\n/ : INLINE_SYNTAX).test(piece);
  if (pieces.length % 2 === 0 || !pieces.every(isPlain)) return null;
  const children = pieces.map((piece, index) =>
    isCode(index) ? element('code', [text(piece)]) : text(piece),
  );
  return { type: 'root', children: [element('p', children)] };
}
