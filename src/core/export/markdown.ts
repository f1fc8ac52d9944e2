import { DomUtils, parseDocument } from 'htmlparser2';
import {
  escapeMarkdown,
  fenceFor,
  inlineMarkdown,
  markdownLink,
  type HtmlElement,
  type HtmlNode,
} from './markdown-inline';

export { escapeMarkdown, markdownLink };

interface Block {
  kind: 'paragraph' | 'bullets' | 'other';
  markdown: string;
}

const CONTAINERS = /^(p|div|section|details|summary|li|dl|dt|dd|figure|figcaption)$/;

const other = (markdown: string): Block[] => (markdown ? [{ kind: 'other', markdown }] : []);

/** Bullets may follow their paragraph directly, which keeps the list that holds both tight. */
const join = (blocks: Block[]): string =>
  blocks
    .map(({ kind, markdown }, index) => {
      if (index === 0) return markdown;
      return (kind === 'bullets' && blocks[index - 1]?.kind === 'paragraph' ? '\n' : '\n\n') + markdown;
    })
    .join('');

/** Plain text, as a link if it has an address. */
export const linked = (text: string, url: string | null): string =>
  url ? markdownLink(escapeMarkdown(text), url) : escapeMarkdown(text);

/** Any Markdown as one item of a list. */
export const listItem = (markdown: string, marker = '-'): string =>
  `${marker} ${markdown.replace(/\n(?!\n)/g, `\n${' '.repeat(marker.length + 1)}`)}`;

/** A table whose first row is its header. Every cell is one line of Markdown. */
export function markdownTable(rows: string[][]): string {
  const [header = [], ...body] = rows;
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  const across = (cell: (column: number) => string): string[] =>
    Array.from({ length: width }, (_, column) => cell(column));
  if (width === 0) return '';
  return [across((column) => header[column] ?? ''), across(() => '---'), ...body].map(line).join('\n');
}

function list({ name, attribs, children }: HtmlElement): Block[] {
  const start = /^\d{1,6}$/.test(attribs.start ?? '') ? Number(attribs.start) : 1;
  const markdown = children
    .map((item) => join(blocksOf([item])))
    .filter(Boolean)
    .map((item, index) => listItem(item, name === 'ol' ? `${start + index}.` : '-'))
    .join('\n');
  return markdown ? [{ kind: name === 'ol' ? 'other' : 'bullets', markdown }] : [];
}

function rowsOf({ name, children }: HtmlElement): string[][] {
  const parts = children.filter(DomUtils.isTag);
  if (name === 'caption') return [[inlineMarkdown(children, true)]];
  return name === 'tr' ? [parts.map((cell) => inlineMarkdown(cell.children, true))] : parts.flatMap(rowsOf);
}

function codeBlock(element: HtmlElement): string {
  const code = DomUtils.textContent(element).replace(/\r\n?/g, '\n').trimEnd();
  const fence = fenceFor(code, 3);
  const classes = element.children.find(DomUtils.isTag)?.attribs.class ?? '';
  return code && `${fence}${/language-([\w+-]+)/.exec(classes)?.[1] ?? ''}\n${code}\n${fence}`;
}

/** Undefined for an element that belongs inside a paragraph. */
function blocksOfElement(element: HtmlElement): Block[] | undefined {
  const { name, children } = element;
  if (CONTAINERS.test(name)) return blocksOf(children);
  if (name === 'ul' || name === 'ol') return list(element);
  if (name === 'pre') return other(codeBlock(element));
  if (name === 'table') return other(markdownTable(rowsOf(element)));
  if (name === 'hr') return other('***');
  if (name === 'blockquote') return other(join(blocksOf(children)).replace(/^(?=[^])|(?<=\n)/g, '> '));
  if (!/^h[1-6]$/.test(name)) return undefined;
  // A heading inside a note must not enter the outline of the document that quotes the note.
  element.name = 'strong';
  return other(inlineMarkdown([element]));
}

function blocksOf(nodes: HtmlNode[]): Block[] {
  const blocks: Block[] = [];
  let inline: HtmlNode[] = [];
  const endParagraph = (): void => {
    const markdown = inline.length > 0 && inlineMarkdown(inline);
    if (markdown) blocks.push({ kind: 'paragraph', markdown });
    inline = [];
  };
  for (const node of nodes) {
    const own = DomUtils.isTag(node) && blocksOfElement(node);
    if (own) {
      endParagraph();
      for (const block of own) blocks.push(block);
    } else inline.push(node);
  }
  endParagraph();
  return blocks;
}

/**
 * The model's sanitised HTML as GitHub-flavoured Markdown that renders the same text.
 * `credit`, one line of Markdown, ends the last paragraph, or follows a closing list or code block.
 */
export function htmlToMarkdown(html: string, credit = ''): string {
  const blocks = blocksOf(parseDocument(html).children);
  const last = blocks.at(-1);
  if (credit && last?.kind === 'paragraph') last.markdown += ` ${credit}`;
  else blocks.push(...other(credit));
  return join(blocks);
}
