import type { Context } from '../context';
import { creditedLines } from '../notes/split';
import type { Block } from '../outline/blocks';
import { firstNumber, isDelimiterRow, lastNumber, textOf } from '../outline/lines';
import type { Place } from './place';

function append(item: Block, block: Block): void {
  const gap = lastNumber(item.lines) + 1;
  if (gap < firstNumber(block.lines)) item.lines.push({ text: '', number: gap });
  for (const line of block.lines) item.lines.push(line);
}

/** How many of the blocks between an item and the next one belong to it. */
function strayCount(item: Block, following: Block[], place: Place, { home, style }: Context): number {
  if (following.length === 0) return 0;
  // conventional-changelog copies a commit's footer under this heading, and indents none of it.
  if (place.title === 'BREAKING CHANGES' && style.hasCommitLinks && !style.isFragment)
    return following.length;
  const isCredited = ({ lines }: Block): boolean => creditedLines(lines, home).length > 0;
  const closing = following.findIndex(isCredited);
  if (closing >= 0 && !isCredited(item)) {
    const starts = following.slice(0, closing + 1).map(({ lines }) => lines[0]?.text ?? '');
    const isJoinedUp =
      !/(?:\.\.\.|…)$/.test(item.lines.at(-1)?.text ?? '') && starts.every((text) => /^[ (`]/.test(text));
    if (isJoinedUp || !style.isFragment) return closing + 1;
  }
  const other = following.findIndex(({ type }) => type !== 'code');
  return other < 0 ? following.length : other;
}

const CLOSING_REFERENCE = /(?:\(|\b(?:Issue|PR) )\[#\d+\]\([^\s()]+\)\)?(?: \([^()]+\))?\.?$/;

/** Under a heading such as "Breaking changes" with no list, each reference closes a note of some paragraphs. */
function paragraphsAsItems(blocks: Block[], { kind }: Place, { style }: Context): Block[] {
  if (!kind || style.isKrel || style.isFragment || blocks.some(({ type }) => type === 'item')) return blocks;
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
}

/** Gives each list item the code and paragraphs that fell out of it for want of indentation. */
export function gatherItems(blocks: Block[], place: Place, context: Context): Block[] {
  const runs: Block[][] = [];
  for (const block of paragraphsAsItems(blocks, place, context)) {
    if (block.type === 'item' || runs.length === 0) runs.push([]);
    runs.at(-1)?.push(block);
  }
  return runs.flatMap((run) => {
    const [first, ...following] = run;
    if (first?.type !== 'item') return run;
    const item = { ...first, lines: [...first.lines] };
    const count = strayCount(first, following, place, context);
    for (const block of following.slice(0, count)) append(item, block);
    return [item, ...following.slice(count)];
  });
}
