import type { Context } from '../context';
import { creditedLines } from '../notes/split';
import type { Block } from '../outline/blocks';
import { firstNumber, lastNumber } from '../outline/lines';

function append(item: Block, block: Block): void {
  const gap = lastNumber(item.lines) + 1;
  if (gap < firstNumber(block.lines)) item.lines.push({ text: '', number: gap });
  for (const line of block.lines) item.lines.push(line);
}

/** How many of the blocks between an item and the next one belong to it. */
function strayCount(item: Block, following: Block[], { home, style }: Context): number {
  if (following.length === 0) return 0;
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

/** Gives each list item the code and paragraphs that fell out of it for want of indentation. */
export function gatherItems(blocks: Block[], context: Context): Block[] {
  const runs: Block[][] = [];
  for (const block of blocks) {
    if (block.type === 'item' || runs.length === 0) runs.push([]);
    runs.at(-1)?.push(block);
  }
  return runs.flatMap((run) => {
    const [first, ...following] = run;
    if (first?.type !== 'item') return run;
    const item = { ...first, lines: [...first.lines] };
    const count = strayCount(first, following, context);
    for (const block of following.slice(0, count)) append(item, block);
    return [item, ...following.slice(count)];
  });
}
