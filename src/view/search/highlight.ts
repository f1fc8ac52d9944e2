import type { Form } from '../../core/search/query/forms';
import { piecesOf } from '../../core/search/text/markup';
import { spansIn } from '../../core/search/text/scan';
import { html, sanitised, type SafeHtml } from '../html';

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
