import { html, type SafeHtml } from './html';

// Made on first use, because making one takes a phone several milliseconds.
let format: Intl.DateTimeFormat | undefined;

/** "May 15, 2025" for "2025-05-15". */
export function formatDate(day: string): string {
  format ??= new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeZone: 'UTC' });
  return format.format(new Date(day));
}

/** A `<time>` element, or nothing for an unknown day. */
export const dateTag = (day: string | null): SafeHtml =>
  day ? html`<time datetime="${day}">${formatDate(day)}</time>` : html``;
