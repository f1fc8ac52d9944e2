import type { Prose } from '../../model';
import type { Context } from '../context';
import type { Block } from '../outline/blocks';
import { firstNumber, indentOf, lastNumber, type Line } from '../outline/lines';
import type { HeadingContext } from './headings';

/** Long prose is parsed a part at a time, as notes are. */
const PART_CHARACTERS = 10_000;
const WARNS = /\bdo not use\b|^\W*(?:warning|caution|important)\b|\brelease candidate\b.*\btesting\b/i;

function unindented({ type, lines }: Block): Line[] {
  const indent = type === 'item' ? indentOf(lines[0]?.text ?? '') : 0;
  return lines.map(({ text, number }) => ({ text: text.slice(Math.min(indent, indentOf(text))), number }));
}

/** Blocks as Markdown again. Those that touched in the file still touch. */
export function blocksSource(blocks: Block[]): string {
  return blocks
    .map((block, index) => {
      const previous = blocks[index - 1];
      const touches =
        previous?.type === block.type && lastNumber(previous.lines) + 1 === firstNumber(block.lines);
      return (
        (previous ? (touches ? '\n' : '\n\n') : '') +
        unindented(block)
          .map(({ text }) => text)
          .join('\n')
      );
    })
    .join('');
}

function inParts(blocks: Block[]): Block[][] {
  const parts: Block[][] = [];
  let size = Infinity;
  for (const block of blocks) {
    const length = block.lines.reduce((total, { text }) => total + text.length + 20, 0);
    if (size + length > PART_CHARACTERS) {
      parts.push([]);
      size = 0;
    }
    parts.at(-1)?.push(block);
    size += length;
  }
  return parts;
}

/** The text under one heading that is not a note. */
export function readProse(
  blocks: Block[],
  { title, role }: HeadingContext,
  { render, report }: Context,
): Prose {
  const parts = inParts(blocks).map((part) => render(blocksSource(part), firstNumber(part[0]?.lines ?? [])));
  const text = parts
    .map((part) => part.text)
    .join('\n')
    .trim();
  return {
    title,
    role: role === 'other' && WARNS.test(text.slice(0, 300)) ? 'warning' : role,
    text,
    html: parts.map((part) => part.html).join('\n'),
    source: report.at(firstNumber(blocks[0]?.lines ?? [])),
  };
}
