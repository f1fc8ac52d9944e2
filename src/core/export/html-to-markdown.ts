import { fromHtml } from 'hast-util-from-html';
import { toMdast, type Handle, type Options } from 'hast-util-to-mdast';
import type { Node, Parent, PhrasingContent, Root, RootContent } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown, type Options as WritingOptions } from 'mdast-util-to-markdown';
import QuickLRU from 'quick-lru';
import { escapeMarkdown, linked } from './markdown';

const SIMPLE_SPAN =
  /<code>(?<code>(?! )[^<&`\n]+(?<! ))<\/code>(?!<code>)|(?<!!)<a href="(?<url>[^"&]+)">(?<label>[^<&]+)<\/a>/g;
/** Sanitised HTML never has one. */
const SPAN_MARK = '\0';

/** Most notes are one paragraph of text, code and links. The libraries would take seconds over them all. */
function simpleParagraph(html: string): string | undefined {
  const text = /^<p>([^<&]+)<\/p>$/.exec(html.replace(SIMPLE_SPAN, SPAN_MARK))?.[1];
  if (text === undefined) return undefined;
  const spans = Array.from(html.matchAll(SIMPLE_SPAN), ({ groups: { code, url = '', label = '' } = {} }) =>
    code ? `\`${code}\`` : linked(label, url),
  );
  return escapeMarkdown(text).replaceAll(SPAN_MARK, () => spans.shift() ?? '');
}

/** A heading inside a note must not enter the outline of the document that quotes the note. */
const boldLine: Handle = (state, node) => ({
  type: 'paragraph',
  children: [{ type: 'strong', children: state.all(node) as PhrasingContent[] }],
});

/** A link, so that opening an export loads nothing. */
const imageLink: Handle = (_state, { properties: { src, alt } }) => ({
  type: 'link',
  url: String(src ?? ''),
  children: [{ type: 'text', value: String(alt || 'image') }],
});

const READING: Options = {
  handlers: {
    img: imageLink,
    ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((level) => [`h${level}`, boldLine])),
  },
};

const WRITING: WritingOptions = {
  bullet: '-',
  extensions: [gfmToMarkdown({ tablePipeAlign: false })],
  // Bullets follow their paragraph directly, which keeps the list that holds the note tight.
  join: [
    (left, right) => (left.type === 'paragraph' && right.type === 'list' && !right.ordered ? 0 : undefined),
  ],
};

const isMark = ({ type }: Node): boolean => type === 'strong' || type === 'emphasis' || type === 'delete';

/** Two code spans or two marks side by side would run into each other, and text is escaped by what stands beside it. */
function joinRuns(nodes: RootContent[], node: RootContent): RootContent[] {
  const last = nodes.at(-1);
  if ((node.type === 'inlineCode' || node.type === 'text') && last?.type === node.type)
    last.value += node.value;
  else if (last && isMark(last) && isMark(node)) (node as Parent).children.reduce(joinRuns, nodes);
  else nodes.push(node);
  return nodes;
}

/** Takes out what Markdown cannot write: empty items and marks, a mark in a mark, and a line break in a mark or at an end. */
function writable(parent: Parent, isInMark = false): RootContent[] {
  const isOneLine = isInMark || parent.type === 'link';
  const kept = parent.children.flatMap((child): RootContent[] => {
    if (child.type === 'break' && isOneLine) return [{ type: 'text', value: ' ' }];
    if (!('children' in child)) return 'value' in child && child.value === '' ? [] : [child];
    const children = writable(child, isInMark || isMark(child));
    if (isInMark && isMark(child)) return children;
    const isEmpty = children.length === 0 && child.type !== 'tableCell';
    return isEmpty ? [] : [{ ...child, children } as RootContent];
  });
  while (kept.at(-1)?.type === 'break') kept.pop();
  return kept.reduce(joinRuns, []);
}

interface Converted {
  markdown: string;
  endsInParagraph: boolean;
}

function convert(html: string): Converted {
  const simple = simpleParagraph(html);
  if (simple) return { markdown: simple, endsInParagraph: true };
  const children = writable(toMdast(fromHtml(html, { fragment: true }), READING) as Root);
  const markdown = toMarkdown({ type: 'root', children }, WRITING).trimEnd();
  return { markdown, endsInParagraph: children.at(-1)?.type === 'paragraph' };
}

/** A note is repeated by its pre-releases and its backports. */
const recent = new QuickLRU<string, Converted>({ maxSize: 5000 });

/**
 * The model's sanitised HTML as GitHub-flavoured Markdown that renders the same text.
 * `credit`, one line of Markdown, ends the last paragraph, or follows a closing list or code block.
 */
export function htmlToMarkdown(html: string, credit = ''): string {
  const converted = recent.get(html) ?? convert(html);
  recent.set(html, converted);
  return [converted.markdown, credit].filter(Boolean).join(converted.endsInParagraph ? ' ' : '\n\n');
}
