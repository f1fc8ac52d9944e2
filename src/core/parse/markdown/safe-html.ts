import type { Element, ElementContent, Nodes, Parents, Root } from 'hast';
import { sanitize, type Schema } from 'hast-util-sanitize';
import { checkNesting, NODES_PER_LEVEL } from './guard';
import { resolveLink, type LinkBases } from './links';

const HEADINGS = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'summary'];
const BLOCKS = 'p div pre blockquote ul ol li dl dt dd table thead tbody tr hr'.split(' ');
const INLINES = 'a code em strong b i del s ins kbd sub sup br td th'.split(' ');
/** Their content is kept and shown, without the element. */
const WRAPPERS = 'span small samp mark abbr u tt font center details picture'.split(' ');

/** The tags that are taken as HTML in a note. */
export const TAG_NAMES = [...HEADINGS, ...BLOCKS, ...INLINES, ...WRAPPERS];

const SCHEMA: Schema = {
  tagNames: [...BLOCKS, ...INLINES, 'span'],
  attributes: {
    a: ['href'],
    code: [['className', /^language-[\w+#-]{1,20}$/]],
    span: ['dataImage', 'dataAlt'],
    ol: ['start'],
    td: ['colSpan', 'rowSpan'],
    th: ['colSpan', 'rowSpan'],
  },
  protocols: { href: ['http', 'https'] },
  ancestors: {
    li: ['ul', 'ol'],
    dt: ['dl'],
    dd: ['dl'],
    thead: ['table'],
    tbody: ['table'],
    tr: ['table'],
    td: ['table'],
    th: ['table'],
  },
  required: {},
  strip: [],
};

const LOCAL_IMAGE = /^(?![a-z][\w+.-]*:|\/\/)[^?#]*\.(?:png|jpe?g|gif|webp)(?:[?#]|$)/i;

/** "language-js", from a fence such as "```JS{2}" or "```js:config.js". */
function languageOf({ properties }: Element): string[] | undefined {
  const name = /(?<=^|,)language-[\w+#-]{1,20}(?![\w+#-])/.exec(String(properties.className));
  return name ? [name[0].toLowerCase()] : undefined;
}

export const text = (value: string): ElementContent => ({ type: 'text', value });

export const element = (tagName: string, children: ElementContent[], properties = {}): Element => ({
  type: 'element',
  tagName,
  properties,
  children,
});

function rawText(node: Nodes, isPreformatted: boolean): string {
  if (node.type === 'text') return isPreformatted ? node.value : node.value.replace(/\s+/g, ' ');
  if (!('children' in node)) return '';
  const name = node.type === 'element' ? node.tagName : '';
  const inner = node.children.map((child) => rawText(child, isPreformatted || name === 'pre')).join('');
  if (name === 'br' || BLOCKS.includes(name)) return `\n${inner}\n`;
  return name === 'td' || name === 'th' ? `${inner} ` : inner;
}

/** What a reader sees, with a line for each block. */
export const visibleText = (node: Nodes): string =>
  rawText(node, false)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n');

/** Makes a note fit to stand in any page: no outline of its own, no dead link, nothing loaded from elsewhere. */
export function safeHtml(tree: Root, bases: LinkBases, line: number): Nodes {
  function link(url: unknown, children: ElementContent[], isInLink: boolean): ElementContent[] {
    const href = isInLink || typeof url !== 'string' ? null : resolveLink(url, bases);
    if (!href) return children;
    const hasText = children.some((child) => visibleText(child) !== '');
    return [element('a', hasText ? children : [text(href)], { href })];
  }

  /** A link to the image, inside the mark of core/images.ts if it may lie beside the changelog. */
  function image(src: string, alt: string, isInLink: boolean): ElementContent[] {
    const standIn = link(src, [text(alt ? `Image: ${alt}` : 'Image')], isInLink);
    if (!LOCAL_IMAGE.test(src)) return standIn;
    const dataImage = encodeURIComponent(src.toWellFormed()).replaceAll("'", '%27');
    return [element('span', standIn, { dataImage, dataAlt: alt.replace(/[<>]/g, '') || 'Image' })];
  }

  function adapt(node: Element, isInLink: boolean): ElementContent[] {
    const { tagName, properties, children } = node;
    if (tagName === 'a') return link(properties.href, children, isInLink);
    if (tagName === 'img') return image(String(properties.src ?? ''), String(properties.alt ?? ''), isInLink);
    if (tagName === 'span') return children;
    if (tagName === 'code') return [element('code', children, { className: languageOf(node) })];
    if (tagName === 'input') return [text(properties.checked ? '☑' : '☐')];
    if (HEADINGS.includes(tagName)) return [element('p', [element('strong', children)])];
    if (tagName === 'th' && visibleText(node) === '') return [element('td', [])];
    return tagName === 'p' && visibleText(node) === '' ? [] : [node];
  }

  function adaptChildren(parent: Parents, depth: number, isInLink: boolean): void {
    checkNesting(depth / NODES_PER_LEVEL, line);
    parent.children = parent.children.flatMap((node) => {
      if (node.type !== 'element') return node.type === 'text' ? [node] : [];
      adaptChildren(node, depth + 1, isInLink || node.tagName === 'a');
      return adapt(node, isInLink);
    });
  }

  adaptChildren(tree, 0, false);
  return sanitize(tree, SCHEMA);
}
