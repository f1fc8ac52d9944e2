import { DomUtils, parseDocument } from 'htmlparser2';
import { excerpt } from '../../core/words';
import { html } from '../../view/html';

/** A paragraph that announces a list or an example is of no use without it. */
const ANNOUNCES = /:\s*$/;

/**
 * The start of a note's HTML, in about `length` characters of text, or null if it is no longer than that.
 * It ends between blocks, so that code stays code.
 */
export function briefOf(note: { text: string; html: string }, length: number): string | null {
  if (note.text.length <= length * 1.25) return null;
  const blocks = parseDocument(note.html, { withEndIndices: true }).children.filter(DomUtils.isTag);
  const texts = blocks.map((block) => DomUtils.textContent(block));
  let room = length;
  let kept = texts.findIndex((text) => (room -= text.length) < 0);
  if (kept < 0) return null;
  while (kept > 1 && ANNOUNCES.test(texts[kept - 1] ?? '')) kept--;
  const start = note.html.slice(0, (blocks[kept - 1]?.endIndex ?? -1) + 1);
  // A heading alone, as an advisory has, is too little, so part of the next paragraph follows.
  const shown = texts.slice(0, kept).join('').length;
  if (kept > 0 && (shown > length / 3 || blocks[kept]?.name !== 'p')) return start;
  const cut = excerpt(texts[kept] ?? '', length - shown);
  return start + String(blocks[kept]?.name === 'pre' ? html`<pre>${cut}</pre>` : html`<p>${cut}</p>`);
}
