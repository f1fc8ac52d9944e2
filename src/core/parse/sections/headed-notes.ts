import type { Block } from '../outline/blocks';
import { headingSource } from '../outline/headings';
import { textOf } from '../outline/lines';
import { isAdvisoryHeading } from './advisory';

const ENDS_IN_CREDIT = / \(\[?#\d.{0,400}\)$/;
const CITES_PR = /\(\[?#\d|\/pull\/\d/;

export const citesPr = ({ type, lines }: Block): boolean => type === 'item' && CITES_PR.test(textOf(lines));

function asItem(heading: Block, body: Block[]): Block {
  const title = { number: heading.lines[0]?.number ?? 1, text: `- ${headingSource(heading)}` };
  const details = body.flatMap(({ lines }) => [
    { number: lines[0]?.number ?? title.number, text: '' },
    ...lines.map(({ number, text }) => ({ number, text: text && `  ${text}` })),
  ]);
  return { type: 'item', level: 0, lines: [title, ...details] };
}

/** A heading such as "Fix the search (#12 by @ada)" is a note, and what stands under it is its detail. */
export function withHeadedNotes(blocks: Block[]): Block[] {
  const runs: [Block, ...Block[]][] = [];
  for (const block of blocks) {
    if (block.type === 'heading' || runs.length === 0) runs.push([block]);
    else runs.at(-1)?.push(block);
  }
  return runs.flatMap(([first, ...body], index) => {
    const title = first.type === 'heading' ? headingSource(first).slice(0, 1000) : '';
    const isLeaf = (runs[index + 1]?.[0].level ?? 0) <= first.level;
    const headsNotes = !isLeaf || body[0]?.type === 'item' || body.some(citesPr);
    if (headsNotes || !ENDS_IN_CREDIT.test(title) || isAdvisoryHeading(title)) return [first, ...body];
    const isText = ({ type }: Block): boolean => ['paragraph', 'item', 'code'].includes(type);
    return [asItem(first, body.filter(isText)), ...body.filter((block) => !isText(block))];
  });
}
