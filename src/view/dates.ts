import { html, type SafeHtml } from './html';

// Made on first use, because making one takes a phone several milliseconds.
let format: Intl.DateTimeFormat | undefined;
/** A build asks for the same few hundred days on thousands of pages. */
const formatted = new Map<string, string>();

/** "May 15, 2025" for "2025-05-15". */
export function formatDate(day: string): string {
  format ??= new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeZone: 'UTC' });
  const text = formatted.get(day) ?? format.format(new Date(day));
  formatted.set(day, text);
  return text;
}

/** A `<time>` element, or nothing for an unknown day. */
export const dateTag = (day: string | null): SafeHtml =>
  day ? html`<time datetime="${day}">${formatDate(day)}</time>` : html``;
