// A paragraph for each change, under headings such as "Bug fixes", and hardly a bullet.
import type { Block } from '../outline/blocks';
import type { Gatherer } from '../sections/gather';
import type { MarkdownConvention } from './convention';
import { markdown } from './markdown';

const isText = ({ type, lines }: Block): boolean => type === 'paragraph' && !lines[0]?.text.includes('|');

const asItems: Gatherer = (blocks, { kind, isInDependencies }) =>
  kind && !isInDependencies
    ? blocks.map((block) => (isText(block) ? { ...block, type: 'item' } : block))
    : blocks;

export const paragraphs: MarkdownConvention = {
  ...markdown,
  name: 'paragraphs',
  recognises: ({ blocks, bullets, isFragment }) =>
    !isFragment && bullets.length * 5 < blocks.filter(({ type }) => type === 'paragraph').length,
  gatherers: [asItems, ...markdown.gatherers],
};
