import type { Context } from '../context';
import { creditedLines } from '../notes/split';
import type { Block } from '../outline/blocks';
import { firstNumber, isDelimiterRow, lastNumber, textOf } from '../outline/lines';
import type { HeadingContext } from './headings';

/** One step in making whole notes of the blocks under a heading. */
export type Gatherer = (blocks: Block[], heading: HeadingContext, context: Context) => Block[];

function append(item: Block, block: Block): void {
  const gap = lastNumber(item.lines) + 1;
  if (gap < firstNumber(block.lines)) item.lines.push({ text: '', number: gap });
  for (const line of block.lines) item.lines.push(line);
}

/** Joins to each list item as many as `count` says of the blocks between it and the next one. */
export function joinFollowing(blocks: Block[], count: (item: Block, following: Block[]) => number): Block[] {
  const runs: Block[][] = [];
  for (const block of blocks) {
    if (block.type === 'item' || runs.length === 0) runs.push([]);
    runs.at(-1)?.push(block);
  }
  return runs.flatMap((run) => {
    const [first, ...following] = run;
    if (first?.type !== 'item' || following.length === 0) return run;
    const item = { ...first, lines: [...first.lines] };
    const joined = count(first, following);
    for (const block of following.slice(0, joined)) append(item, block);
    return [item, ...following.slice(joined)];
  });
}

function strayCount(item: Block, following: Block[], context: Context): number {
  const isCredited = ({ lines }: Block): boolean => creditedLines(lines, context).length > 0;
  const closing = following.findIndex(isCredited);
  if (closing >= 0 && !isCredited(item)) {
    const starts = following.slice(0, closing + 1).map(({ lines }) => lines[0]?.text ?? '');
    const isJoinedUp =
      !/(?:\.\.\.|…)$/.test(item.lines.at(-1)?.text ?? '') && starts.every((text) => /^[ (`]/.test(text));
    if (isJoinedUp || !context.isFragment) return closing + 1;
  }
  const other = following.findIndex(({ type }) => type !== 'code');
  return other < 0 ? following.length : other;
}

const CLOSING_REFERENCE = /(?:\(|\b(?:Issue|PR) )\[#\d+\]\([^\s()]+\)\)?(?: \([^()]+\))?\.?$/;

/** Under a heading such as "Breaking changes" with no list, each reference closes a note of some paragraphs. */
export const paragraphsAsItems: Gatherer = (blocks, { kind }, { isFragment }) => {
  if (!kind || isFragment || blocks.some(({ type }) => type === 'item')) return blocks;
  const gathered: Block[] = [];
  let start = 0;
  for (const block of blocks) {
    gathered.push(block);
    if (block.type === 'code' && start === gathered.length - 1) start++;
    const closing = CLOSING_REFERENCE.exec(textOf(block.lines).slice(-300))?.[0];
    if (block.type !== 'paragraph' || !closing) continue;
    if (isDelimiterRow(block.lines[1]?.text ?? '')) continue;
    // A reference in brackets ends a title, so what stands before it describes the previous note.
    const [first = block, ...rest] = gathered.splice(closing.startsWith('(') ? -1 : start);
    const item: Block = { type: 'item', level: 0, lines: [...first.lines] };
    for (const next of rest) append(item, next);
    start = gathered.push(item);
  }
  return gathered;
};

/** Gives each list item the code and paragraphs that fell out of it for want of indentation. */
export const withStrayBlocks: Gatherer = (blocks, _, context) =>
  joinFollowing(blocks, (item, following) => strayCount(item, following, context));
