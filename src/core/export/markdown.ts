// The pieces from which a Markdown document is put together.

// A bare address is escaped too, because GFM would show the backslashes inside one that it links.
const SYNTAX =
  /[\\`*[\]<~|$]|_(?<![\p{L}\p{N}]_)|_(?![\p{L}\p{N}])|&(?=#|\w{1,32};)|:(?=\/\/)|\.(?<=[wW]{3}\.)|!$/gu;
const BLOCK_START = /^(\d{1,9}(?=[.)](?: |$))|(?=[>=:]|#+(?: |$)|\+(?: |$)|-[-: ]*$|- ))/gm;

const collapse = (text: string): string => text.replace(/\s{2,}|[^\S ]/g, ' ');
const escapeInline = (text: string): string => text.replace(SYNTAX, '\\$&');
const escapeLineStarts = (markdown: string): string => markdown.replace(BLOCK_START, '$1\\');

/** The hashes that end a heading's line are not part of its text. */
const escapeClosingHashes = (markdown: string): string => markdown.replace(/(?<=[ #])#$/, '\\#');

/** One line that renders as the given text in a paragraph, heading, list item, link or table cell. */
export const escapeMarkdown = (text: string): string =>
  escapeClosingHashes(escapeLineStarts(escapeInline(collapse(text).trim())));

const percentEncode = (character: string): string =>
  character === '(' ? '%28' : character === ')' ? '%29' : encodeURIComponent(character);

/** A link whose label is already Markdown. */
export const markdownLink = (label: string, url: string): string =>
  `[${label}](${url.replace(/[\s\p{Cc}<>()\\|`]/gu, percentEncode).replace(/&(?=#|\w{1,32};)/g, '\\&')})`;

/** Plain text, as a link if it has an address. */
export const linked = (text: string, url: string | null): string =>
  url ? markdownLink(escapeMarkdown(text), url) : escapeMarkdown(text);

/** Any Markdown as one item of a list. */
export const listItem = (markdown: string, marker = '-'): string =>
  `${marker} ${markdown.replace(/\n(?!\n)/g, `\n${' '.repeat(marker.length + 1)}`)}`;

/** A table whose first row is its header. Every cell is one line of Markdown. */
export function markdownTable(rows: string[][]): string {
  const [header = [], ...body] = rows;
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  const across = (cell: (column: number) => string): string[] =>
    Array.from({ length: width }, (_, column) => cell(column));
  if (width === 0) return '';
  return [across((column) => header[column] ?? ''), across(() => '---'), ...body].map(line).join('\n');
}
