import type { Nodes, Root } from 'hast';
import { raw } from 'hast-util-raw';
import { toHtml } from 'hast-util-to-html';
import { toHast } from 'mdast-util-to-hast';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { parserEffort, plainEffort, type Meter } from './effort';
import { checkMarkdown, tooDeep } from './guard';
import type { LinkBases } from './links';
import { restoreLiteralText } from './literal-text';
import { plainTree } from './plain';
import { safeHtml, visibleText } from './safe-html';

export interface Rendered {
  text: string;
  html: string;
}

/** Turns a piece of Markdown that starts at `line` into safe HTML and its visible text. */
export type Render = (source: string, line: number) => Rendered;

const commonMark = unified()
  .use(remarkParse)
  // Reference links are resolved beforehand. Any other definition, such as "[KEP]: URL", must stay visible.
  .data('micromarkExtensions', [{ disable: { null: ['definition', 'gfmFootnoteDefinition'] } }])
  .freeze();
const gfm = commonMark().use(remarkGfm, { singleTilde: false }).freeze();

/** The extensions halve the parser's speed, and most texts have nothing for them. */
const needsGfm = (source: string): boolean =>
  /[|@\\]|~~|www\.|https?:|\[.\]|:-|-:|&#/i.test(
    source.replace(/\[[^[\]`<>:@]{2,300}\]\(https?:[^\s()<>]+\)/g, ' link '),
  );

/** Safe HTML by way of remark-gfm. */
export function markdownTree(source: string, line: number, bases: LinkBases): Nodes {
  try {
    const markdown = (needsGfm(source) ? gfm : commonMark).parse(source);
    restoreLiteralText(markdown, source, line);
    const tree = toHast(markdown, { allowDangerousHtml: true }) as Root;
    return safeHtml(source.includes('<') ? (raw(tree) as Root) : tree, bases, line);
  } catch (error) {
    // The libraries recurse, so a tree can overflow the stack before its depth can be measured.
    throw error instanceof RangeError ? tooDeep(line) : error;
  }
}

function measure(source: string, line: number): { plain: Root | null; effort: number } {
  const shape = checkMarkdown(source, line);
  const plain = plainTree(source);
  return { plain, effort: plain ? plainEffort(source) : parserEffort(source, shape) };
}

/** An x.y.0 repeats its pre-releases, and backports and krel's JSON repeat other files: half of all notes. */
const remembered = new Map<string, { rendered: Rendered; effort: number }>();
const MOST_REMEMBERED = 30_000;

/** How one file is rendered, and what that has taken. */
export interface Renderer {
  meter: Meter;
  withBases: (bases: LinkBases) => Render;
}

/** Renders, within the effort that a file may take. A remembered note counts in full, so that order is no matter. */
export function meteredRenderer(meter: Meter): Renderer {
  const withBases: Renderer['withBases'] = (bases) => (source, line) => {
    const key = `${bases.linkBase}\0${bases.repository}\0${source}`;
    const known = remembered.get(key);
    if (known) {
      meter.spend(known.effort, line);
      return known.rendered;
    }
    const { plain, effort } = measure(source, line);
    meter.spend(effort, line);
    const tree = plain ?? markdownTree(source, line, bases);
    const html = toHtml(tree, { characterReferences: { useNamedReferences: true } });
    const rendered = { text: visibleText(tree), html: html.trim() };
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(key, { rendered, effort });
    return rendered;
  };
  return { meter, withBases };
}

/** Only counts the effort, and gives the Markdown back as the text. */
export function countingRenderer(meter: Meter): Renderer {
  const count: Render = (source, line) => {
    meter.spend(measure(source, line).effort, line);
    return { text: source, html: '' };
  };
  return { meter, withBases: () => count };
}
