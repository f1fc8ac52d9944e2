import type { Block } from '../outline/blocks';
import { headingSource } from '../outline/headings';
import { firstNumber } from '../outline/lines';
import { isAdvisoryHeading } from './advisory';
import { isUsualSection } from './headings';

const ENDS_IN_CREDIT = / \(\[?#\d.{0,400}\)$/;

function asItem(heading: Block, body: Block[]): Block {
  const title = { number: firstNumber(heading.lines), text: `- ${headingSource(heading)}` };
  const details = body.flatMap(({ lines }) => [
    { number: firstNumber(lines), text: '' },
    ...lines.map(({ number, text }) => ({ number, text: text && `  ${text}` })),
  ]);
  return { type: 'item', level: 0, lines: [title, ...details] };
}

type Run = [first: Block, ...body: Block[]];

function runsOf(blocks: Block[]): Run[] {
  const runs: Run[] = [];
  for (const block of blocks) {
    if (block.type === 'heading' || runs.length === 0) runs.push([block]);
    else runs.at(-1)?.push(block);
  }
  return runs;
}

function isNote([first, ...body]: Run): boolean {
  const title = first.type === 'heading' ? headingSource(first).slice(0, 1000) : '';
  return (
    ENDS_IN_CREDIT.test(title) &&
    !body.some(({ type }) => type === 'item') &&
    !isUsualSection(title.replace(ENDS_IN_CREDIT, '')) &&
    !isAdvisoryHeading(title)
  );
}

const isText = ({ type }: Block): boolean => type === 'paragraph' || type === 'code';

/** A heading such as "Fix the search (#12 by @ada)" is a note, and what stands under it is its detail. */
export function withHeadedNotes(blocks: Block[]): Block[] {
  let sectionLevel = 0;
  return runsOf(blocks).flatMap((run, index, runs) => {
    const [first, ...body] = run;
    // One that closes a section, or opens others, is still needed as a heading.
    const isLeaf = first.level > sectionLevel && (runs[index + 1]?.[0].level ?? 0) <= first.level;
    if (isLeaf && isNote(run))
      return [asItem(first, body.filter(isText)), ...body.filter((block) => !isText(block))];
    sectionLevel = first.level;
    return run;
  });
}
