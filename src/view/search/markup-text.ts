// Reads and marks the text of markup that the sanitiser or the `html` tag made. It runs in a worker, with no DOM.
import type { Form } from '../../core/query/forms';
import { scannerOf, type Span } from '../../core/query/scan';
import { html, sanitised, type SafeHtml } from '../html';

const TAG = /(<(?:[^>"]|"[^"]*")*>)/;
const INLINE_TAG = /^<\/?(?:a|b|code|del|em|i|ins|kbd|s|samp|strong|sub|sup|tt|var)[\s>]/;
const ENTITY = /&(?:#x([\dA-Fa-f]+)|#(\d+)|(amp|lt|gt|quot));/g;
const NAMED = { amp: '&', lt: '<', gt: '>', quot: '"' };

const decode = (text: string): string =>
  text.replace(ENTITY, (_, hex?: string, decimal?: string, name?: keyof typeof NAMED) =>
    name ? NAMED[name] : String.fromCodePoint(hex ? parseInt(hex, 16) : Number(decimal)),
  );

/** Tags and the text between them, in turn. A tag that ends a line reads as a space. */
const piecesOf = (markup: string): { tag?: string; text: string }[] =>
  markup
    .split(TAG)
    .map((piece, index) =>
      index % 2 ? { tag: piece, text: INLINE_TAG.test(piece) ? '' : ' ' } : { text: decode(piece) },
    );

export const textOf = (markup: string): string =>
  piecesOf(markup)
    .map(({ text }) => text)
    .join('');

/** Where the forms are in a text, in order, with overlaps joined. */
export function spansIn(text: string, forms: readonly Form[]): Span[] {
  const joined: Span[] = [];
  const spans = forms.flatMap(scannerOf(text));
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && span.start <= last.end) last.end = Math.max(last.end, span.end);
    else joined.push(span);
  }
  return joined;
}

/** The markup with a `<mark>` around each match, or around each piece of one that crosses a tag. */
export function highlight(markup: string, forms: readonly Form[]): SafeHtml {
  if (forms.length === 0) return sanitised({ html: markup });
  const pieces = piecesOf(markup);
  const whole = pieces.map(({ text }) => text).join('');
  const spans = spansIn(whole, forms);
  let at = 0;
  let next = 0;
  const marked = pieces.map(({ tag, text }) => {
    const end = at + text.length;
    const parts: (string | SafeHtml)[] = [];
    for (let span = spans[next]; span && span.start < end && at < end; span = spans[next]) {
      const from = Math.max(span.start, at);
      const to = Math.min(span.end, end);
      parts.push(whole.slice(at, from), html`<mark>${whole.slice(from, to)}</mark>`);
      at = to;
      if (span.end <= end) next++;
    }
    parts.push(whole.slice(at, end));
    at = end;
    return tag ? sanitised({ html: tag }) : parts;
  });
  return html`${marked}`;
}
