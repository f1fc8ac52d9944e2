import type { Nodes, Root } from 'hast';
import { raw } from 'hast-util-raw';
import { toHtml } from 'hast-util-to-html';
import { toHast } from 'mdast-util-to-hast';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { checkMarkdown, tooDeep } from './guard';
import type { LinkBases } from './links';
import { restoreLiteralText } from './literal-text';
import { plainParagraph } from './plain';
import { safeHtml, visibleText } from './safe-html';

export interface Rendered {
  text: string;
  html: string;
}

/** Turns a piece of Markdown that starts at `line` into safe HTML and its visible text. */
export type Render = (source: string, line: number) => Rendered;

const parser = unified()
  .use(remarkParse)
  .use(remarkGfm, { singleTilde: false })
  // Reference links are resolved beforehand. Any other definition, such as "[KEP]: URL", must stay visible.
  .data('micromarkExtensions', [{ disable: { null: ['definition', 'gfmFootnoteDefinition'] } }])
  .freeze();

/** Safe HTML by way of remark-gfm. */
export function markdownTree(source: string, line: number, bases: LinkBases): Nodes {
  try {
    const markdown = parser.parse(source);
    restoreLiteralText(markdown, source, line);
    const tree = toHast(markdown, { allowDangerousHtml: true }) as Root;
    return safeHtml(source.includes('<') ? (raw(tree) as Root) : tree, bases, line);
  } catch (error) {
    // The libraries recurse, so a tree can overflow the stack before its depth can be measured.
    throw error instanceof RangeError ? tooDeep(line) : error;
  }
}

function renderMarkdown(source: string, line: number, bases: LinkBases): Rendered {
  checkMarkdown(source, line);
  const tree = plainParagraph(source) ?? markdownTree(source, line, bases);
  const html = toHtml(tree, { characterReferences: { useNamedReferences: true } });
  return { text: visibleText(tree), html: html.trim() };
}

/** A renderer for one file. It remembers, because an x.y.0 repeats the notes of its pre-releases. */
export function createRenderer(bases: LinkBases): Render {
  const known = new Map<string, Rendered>();
  return (source, line) => {
    const rendered = known.get(source) ?? renderMarkdown(source, line, bases);
    known.set(source, rendered);
    return rendered;
  };
}
