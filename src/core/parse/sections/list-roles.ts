// Not every bullet is a note: some end a sentence, and some only group the notes under them.
import { kindNamed } from '../notes/kind-words';
import { childrenOf, groupName } from '../notes/split';
import type { Block } from '../outline/blocks';
import { BULLET, firstNumber, lastNumber, textOf } from '../outline/lines';
import type { Gatherer } from './gather';

const ANNOUNCES_NOTES =
  /\b(?:change[sd]?|features?|fix(?:e[sd])?|highlights|improvements|includes?|new|added|removed|deprecat\w+|breaking)\b/i;
const REFERENCE = /#\d|\/(?:pull|issues)\/\d/;

const markOf = (block: Block | undefined): string | undefined =>
  block?.type === 'item' ? BULLET.exec(textOf(block.lines))?.[0].replace(/[\d ]/g, '') : undefined;

/** The items from `start` on, up to another sort of bullet, or to a blank line after items that had none between them. */
function listAt(blocks: Block[], start: number): Block[] {
  const touches = (at: number): boolean =>
    lastNumber(blocks[at - 1]?.lines ?? []) + 1 === firstNumber(blocks[at]?.lines ?? []);
  const mark = markOf(blocks[start]);
  let end = start;
  while (mark && markOf(blocks[end]) === mark && (end < start + 2 || touches(end) || !touches(start + 1)))
    end++;
  return blocks.slice(start, end);
}

/** Among notes that cite their PRs, a list that cites none and ends a sentence is part of that sentence. */
export const listsInSentences: Gatherer = (blocks, { urgency }) => {
  const cites = ({ type, lines }: Block): boolean => type === 'item' && REFERENCE.test(textOf(lines));
  if (urgency === 'all' || !blocks.some(cites)) return blocks;
  const inSentence = new Set<Block>();
  for (const [index, { type, lines }] of blocks.entries()) {
    const sentence =
      type === 'paragraph'
        ? (textOf(lines)
            .slice(-300)
            .split(/[.!?]\s/)
            .at(-1) ?? '')
        : '';
    if (!/ .* .*:$/s.test(sentence) || ANNOUNCES_NOTES.test(sentence)) continue;
    const list = listAt(blocks, index + 1);
    if (!list.some(cites)) for (const item of list) inSentence.add(item);
  }
  return blocks.map((block) => (inSentence.has(block) ? { ...block, role: 'prose' } : block));
};

const STATES_A_CHANGE =
  /^(?:add|allow|bump|chang|deprecat|drop|enabl|fix|implement|improv|introduc|mak|mov|new|refactor|remov|renam|replac|revert|support|updat|upgrad|us)(?:e|e?s|ed|ped)?\b|\b(?:is|are|now|for|to|in|of|with|\w{3,}ed)\b|`/i;

/** "Libraries" above sentences may only group them, where "Add options" above names is the note. */
function mayGroup({ lines }: Block): boolean {
  const { head, children } = childrenOf(lines);
  const name = children.length > 0 ? groupName(head) : null;
  if (!name) return false;
  if (/^[\w ]+$/.test(name) && kindNamed(name)) return kindNamed(name) !== 'dependency';
  const sentences = children.filter((child) => textOf(child).trim().split(/\s+/, 4).length > 3);
  return name.split(' ').length <= 3 && !STATES_A_CHANGE.test(name) && sentences.length * 2 > children.length;
}

/** One such bullet among others is the title of a note with details. Where most are such, they are its headings. */
export const groupingBullets: Gatherer = (blocks) => {
  const items = blocks.filter(({ type, role }) => type === 'item' && !role);
  const groups = new Set(items.filter((item) => item.lines.length > 1 && mayGroup(item)));
  if (groups.size < 2 || groups.size * 2 <= items.length) return blocks;
  return blocks.map((block) => (groups.has(block) ? { ...block, role: 'group' } : block));
};
