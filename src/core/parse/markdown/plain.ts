// Nineteen notes in twenty are paragraphs and flat lists of words, code spans and links. Their tree is built here, many
// times faster than by the Markdown parser. A property test holds the two to the same result.
import type { ElementContent, Root } from 'hast';
import { webAddress } from './links';
import { element, text } from './safe-html';

/** A line of text starts with a word, a bracket, a code span or bold words. */
const TEXT_START = /^(?:[\p{L}"'([]|\d+(?![\d.)])|`(?!`)|--[a-z]|\*\*\p{L})/u;
const ITEM_START = /^( {0,3}[-*] )(?!\[.\])/;
/** A line break, a tab, or a code span of several backticks. */
const NEVER_PLAIN = / {2}\n|\s$|\t|``/;
/** Whatever could start emphasis, a link, a tag, an entity or an escape. */
const INLINE_SYNTAX = /[\\*<@`]|~~|&#?\w+;|\]\(|\[\^|https?:\/\/|www\.|(?<![a-z\d])_|_(?![a-z\d])/i;

const ADDRESS = 'https?://[a-z\\d-]+(?:\\.[a-z\\d-]+)+(?:/[\\w./#?=&+-]*)?';
const INLINE = new RegExp(
  [
    '`(?<code>[^` \\n](?:[^`\\n]*[^` \\n])?)`',
    `(?<!!)\\[(?<shown>(?:[^[\\]\`\\n]|\`[^[\\]\`\\n]+\`){1,300})\\]\\((?<target>${ADDRESS})\\)`,
    `(?<=^|[ \\n(])(?<address>${ADDRESS}(?<=[a-z\\d/]))(?=\\)?[.,]?(?:[ \\n]|$))`,
    '(?<=^|[ \\n])\\*\\*(?<bold>[A-Za-z][A-Za-z :-]{0,60}[A-Za-z:])\\*\\*(?=[ \\n]|$)',
  ].join('|'),
  'g',
);

function link(url: string, children: ElementContent[] | null): ElementContent | null {
  const href = webAddress(url);
  return href && children ? element('a', children, { href }) : null;
}

function inlineNode({
  code,
  shown,
  target = '',
  address,
  bold = '',
}: Partial<Record<string, string>>): ElementContent | null {
  if (code) return element('code', [text(code)]);
  if (shown) return link(target, shown.trim() && !shown.includes('://') ? inlineNodes(shown) : null);
  return address ? link(address, [text(address)]) : element('strong', [text(bold)]);
}

function inlineNodes(source: string): ElementContent[] | null {
  const nodes: ElementContent[] = [];
  let offset = 0;
  const addWords = (end: number): boolean => {
    const words = source.slice(offset, end);
    if (words) nodes.push(text(words));
    return !INLINE_SYNTAX.test(words);
  };
  if (/[`*]|:\/\//.test(source)) {
    for (const { 0: written, index, groups = {} } of source.matchAll(INLINE)) {
      // After an open bracket, an address may be part of a link.
      const node = groups.address && source.includes('[') ? null : inlineNode(groups);
      if (!addWords(index) || !node) return null;
      nodes.push(node);
      offset = index + written.length;
    }
  }
  return addWords(source.length) ? nodes : null;
}

/** The lines of a paragraph, or those of each item of a list with the bullet that they share. */
interface PlainBlock {
  bullet: string | null;
  texts: string[][];
}

function blocksOf(source: string): PlainBlock[] | null {
  const blocks: PlainBlock[] = [];
  let open: PlainBlock | undefined;
  for (const line of source.split('\n')) {
    if (line === '') {
      open = undefined;
      continue;
    }
    const bullet = ITEM_START.exec(line)?.[1] ?? null;
    const content = (bullet ? line.slice(bullet.length) : line).replace(
      open && !bullet ? /^ +| $/g : / $/,
      '',
    );
    if (!TEXT_START.test(content)) return null;
    // A blank line between items, or another bullet, makes another sort of list.
    if (bullet && blocks.at(-1)?.bullet && open?.bullet !== bullet) return null;
    if (!open || (bullet && !open.bullet)) blocks.push((open = { bullet, texts: [[content]] }));
    else if (bullet) open.texts.push([content]);
    else open.texts.at(-1)?.push(content);
  }
  return blocks;
}

const onLines = (nodes: ElementContent[]): ElementContent[] => nodes.flatMap((node) => [text('\n'), node]);

/** Null for a text that needs the Markdown parser. */
export function plainTree(source: string): Root | null {
  const blocks = NEVER_PLAIN.test(source) ? null : blocksOf(source);
  if (!blocks) return null;
  const nodes: ElementContent[] = [];
  for (const { bullet, texts } of blocks) {
    const contents = texts.map((lines) => inlineNodes(lines.join('\n')));
    if (!contents.every((content) => content !== null)) return null;
    const parts = contents.map((content) => element(bullet ? 'li' : 'p', content));
    nodes.push(...(bullet ? [element('ul', [...onLines(parts), text('\n')])] : parts));
  }
  return { type: 'root', children: onLines(nodes).slice(1) };
}
