import { DomUtils, parseDocument } from 'htmlparser2';
import type { Release } from '../../core/model';
import { html } from '../../view/html';

type HtmlNode = ReturnType<typeof parseDocument>['children'][number];

/** A paragraph that announces a list or an example is of no use without it. */
const ANNOUNCES = /:\s*$/;

/** A block's markup up to `length` characters of its text, with every element that is open there closed. */
function cutBlock(block: HtmlNode, source: string, length: number): string {
  const text = DomUtils.textContent(block);
  const isCode = DomUtils.isTag(block) && block.name === 'pre';
  const gap = text.slice(0, length).search(isCode ? /\n.*$/ : /[,;:.]?\s+\S*$/);
  let room = gap > length / 2 ? gap : length;
  function startOf(node: HtmlNode): string {
    if (room <= 0) return '';
    const own = DomUtils.textContent(node);
    if (own.length < room) {
      room -= own.length;
      return source.slice(node.startIndex ?? 0, (node.endIndex ?? 0) + 1);
    }
    if (DomUtils.isTag(node)) {
      const openingTag = source.slice(node.startIndex ?? 0, node.firstChild?.startIndex ?? 0);
      return `${openingTag}${node.children.map(startOf).join('')}</${node.name}>`;
    }
    // The cut may leave half of an emoji.
    const kept = own.slice(0, room).replace(/\p{Surrogate}$/u, '');
    room = 0;
    return String(html`${kept}…`);
  }
  return startOf(block);
}

/**
 * The start of a note's HTML, in about `length` characters of text, or null if it is no longer than that.
 * It ends between blocks where it can.
 */
export function briefOf(note: { text: string; html: string }, length: number): string | null {
  if (note.text.length <= length * 1.25) return null;
  const blocks = parseDocument(note.html, { withStartIndices: true, withEndIndices: true }).children.filter(
    DomUtils.isTag,
  );
  const texts = blocks.map((block) => DomUtils.textContent(block));
  let room = length;
  let kept = texts.findIndex((text) => (room -= text.length) < 0);
  if (kept < 0) return null;
  while (kept > 1 && ANNOUNCES.test(texts[kept - 1] ?? '')) kept--;
  const start = note.html.slice(0, (blocks[kept - 1]?.endIndex ?? -1) + 1);
  // A heading alone, as an advisory has, is too little, so part of the next paragraph follows.
  const shown = texts.slice(0, kept).join('').length;
  const next = blocks[kept];
  if (!next || (kept > 0 && (shown > length / 3 || next.name !== 'p'))) return start;
  return start + cutBlock(next, note.html, length - shown);
}

/** The start of a release's own words, as HTML. */
export function introductionOf({ prose }: Release, length: number): string | null {
  const own = prose.find(({ role, title }) => role === 'theme' || (role === 'other' && !title));
  return own ? (briefOf(own, length) ?? own.html) : null;
}
