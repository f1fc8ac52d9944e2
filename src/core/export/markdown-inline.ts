import { DomUtils, ElementType, type parseDocument } from 'htmlparser2';

export type HtmlNode = ReturnType<typeof parseDocument>['children'][number];
export type HtmlElement = Extract<HtmlNode, { attribs: unknown }>;

/** A run of inline content. Neighbouring runs of text or of code are joined before they are written. */
type Piece =
  | { type: 'text' | 'code'; text: string }
  | { type: 'break' }
  | { type: 'link'; url: string; pieces: Piece[] }
  | { type: 'mark'; tag: string; delimiter: string; pieces: Piece[] };

const CODE_TAGS = new Set(['code', 'pre', 'kbd', 'samp', 'tt']);
const SPACED_TAGS = /^(p|div|li|tr|td|th|dt|dd|pre|h[1-6])$/;
const DELIMITERS = new Map(Object.entries({ strong: '**', b: '**', em: '*', i: '*', del: '~~', s: '~~' }));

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

/** More backticks than the code has in a row. */
export const fenceFor = (code: string, least: number): string =>
  '`'.repeat((code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));

function codeSpan(code: string): string {
  const fence = fenceFor(code, 1);
  const padding = /^`|`$|^ .* $/.test(code) && code.trim() ? ' ' : '';
  return fence + padding + code + padding + fence;
}

const percentEncode = (character: string): string =>
  character === '(' ? '%28' : character === ')' ? '%29' : encodeURIComponent(character);

/** A link whose label is already Markdown. */
export const markdownLink = (label: string, url: string): string =>
  `[${label}](${url.replace(/[\s\p{Cc}<>()\\|`]/gu, percentEncode).replace(/&(?=#|\w{1,32};)/g, '\\&')})`;

interface Place {
  inCell?: boolean;
  inLink?: boolean;
  inMark?: boolean;
}

function addRun(pieces: Piece[], type: 'text' | 'code', text: string): void {
  const last = pieces.at(-1);
  if (last?.type === type) last.text += text;
  else if (text) pieces.push({ type, text });
}

function addElement(pieces: Piece[], element: HtmlElement, place: Place): void {
  const { name, attribs, children } = element;
  const url = attribs.href ?? attribs.src;
  const delimiter = DELIMITERS.get(name);
  const inner = (within: Place): Piece[] => piecesOf(children, { ...place, ...within });
  if (name === 'br' && !place.inCell && !place.inLink) pieces.push({ type: 'break' });
  else if (name === 'br') addRun(pieces, 'text', ' ');
  else if (CODE_TAGS.has(name)) {
    const code = DomUtils.textContent(element);
    // Markdown finds the end of a cell or of a label before it looks for code.
    const endsItsPlace = (place.inCell && code.includes('|')) || (place.inLink && code.includes(']'));
    addRun(pieces, endsItsPlace ? 'text' : 'code', code);
  } else if (name === 'img') {
    // A link, so that opening an export loads nothing.
    const label: Piece = { type: 'text', text: attribs.alt?.trim() || 'image' };
    if (url && !place.inLink) pieces.push({ type: 'link', url, pieces: [label] });
    else addRun(pieces, 'text', label.text);
  } else if (url && !place.inLink) pieces.push({ type: 'link', url, pieces: inner({ inLink: true }) });
  else if (delimiter && !place.inMark)
    pieces.push({ type: 'mark', tag: name, delimiter, pieces: inner({ inMark: true }) });
  else piecesOf(children, place, pieces);
  if (SPACED_TAGS.test(name)) addRun(pieces, 'text', ' ');
}

function piecesOf(nodes: HtmlNode[], place: Place, pieces: Piece[] = []): Piece[] {
  for (const node of nodes) {
    if (node.type === ElementType.Text) addRun(pieces, 'text', node.data);
    else if (DomUtils.isTag(node)) addElement(pieces, node, place);
  }
  return pieces;
}

/** Delimiters count only beside certain characters; anywhere else the tag itself is written. */
function marked({ tag, delimiter, pieces }: Piece & { type: 'mark' }, before?: Piece, after?: Piece): string {
  const inner = write(pieces);
  const opens = !before || (before.type === 'text' && /[\s("']$/.test(before.text));
  const closes = !after || (after.type === 'text' && /^[\s.,;:!?)"']/.test(after.text));
  if (opens && closes && /^\S(.*\S)?$/.test(inner)) return delimiter + inner + delimiter;
  return inner.trim() ? `<${tag}>${inner.replaceAll('\n', ' ')}</${tag}>` : `<${tag}></${tag}>${inner}`;
}

function write(pieces: Piece[]): string {
  const written = pieces.map((piece, index) => {
    if (piece.type === 'break') return '\n';
    if (piece.type === 'link') return markdownLink(write(piece.pieces), piece.url);
    if (piece.type === 'mark') return marked(piece, pieces[index - 1], pieces[index + 1]);
    return (piece.type === 'code' ? codeSpan : escapeInline)(collapse(piece.text));
  });
  return written.join('');
}

/** The nodes as one paragraph, or as the one line of a table cell. */
export function inlineMarkdown(nodes: HtmlNode[], inCell = false): string {
  return write(piecesOf(nodes, { inCell }))
    .split('\n')
    .map((line) => escapeLineStarts(line.trim()))
    .filter(Boolean)
    .join('\\\n');
}
