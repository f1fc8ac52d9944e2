import type { Line } from '../core/derive/lines';
import { dateTag } from './dates';
import { html, type SafeHtml } from './html';

/** Whether a line still gets fixes; nothing where that is not known. */
export function supportStatus({ support, endOfLife }: Pick<Line, 'support' | 'endOfLife'>): SafeHtml {
  switch (support) {
    case 'supported':
      return html`<span class="status good">Supported${endOfLife && html`<span> until ${dateTag(endOfLife)}</span>`}</span>`;
    case 'end-of-life':
      return html`<span class="status">End of life${endOfLife && html`<span> since ${dateTag(endOfLife)}</span>`}</span>`;
    case 'upcoming':
      return html`<span class="status warn">In development</span>`;
    case 'unknown':
      return html``;
  }
}
