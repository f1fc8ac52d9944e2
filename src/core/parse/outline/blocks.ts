import { MAX_NOTE_LINES } from '../../limits';
import type { Report } from '../report';
import { BOLD_LABEL, isPlainLabel } from './labels';
import { closesFence, fenceOf, indentOf, isBullet, isDelimiterRow, isRule, textOf, type Line } from './lines';

/**
 * A top-level piece of a file. Files are cut up before they reach the Markdown parser, which would take
 * quadratic time over a long list, and would lose the notes that follow a stray fence.
 */
export interface Block {
  type: 'heading' | 'item' | 'paragraph' | 'code' | 'definition' | 'divider';
  lines: Line[];
  /** A heading's level; 0 for any other block. */
  level: number;
  /** For a list item that is no note: it is part of the text around it, or only groups the notes nested in it. */
  role?: 'prose' | 'group';
}

const ATX_HEADING = /^ {0,3}(?:(#{1,6})(?: |\t|$)|(#{2,6})(?=[^#\s])|(#)(?=\[?v?\d+\.\d+\.\d))/;
const UNDERLINE = /^ {0,3}(?:={2,}|-{3,})$/;
export const DEFINITION = /^ *\[(?!\^)([^[\]]{1,200})\]:[ \t]*<?([^\s<>]{1,2000})>?(?: +["'(].*)?$/;
/** Tags that only fold or space the text around them, and anchors to link to. */
const LAYOUT_TAGS = /^(?: *<\/?(?:details|br|hr|div|p|a(?= (?:name|id)=)|a(?=>))\b[^<>]{0,200}>){1,9}$/i;
/** In plain text, a line such as "1.2:" or "1.2 (2024-05-01)" above a list. */
const VERSION_LABEL = /^(?:version |v)?\d+\.\d[\w.-]{0,30}(?::| \([^()]{1,40}\):?)$/i;
const CREDITED_ITEM = /^[-*] .*\]\([^\s()]{1,200}\), \[@/;

const headingLevel = (text: string): number => ATX_HEADING.exec(text)?.slice(1).find(Boolean)?.length ?? 0;

/** Whether the blank line between two lines ends a list item, however the second is indented. */
type EndsItem = (last: string, next: string) => boolean;

class Scanner {
  readonly #lines: Line[];
  readonly #report: Report;
  readonly #endsItem: EndsItem;

  constructor(lines: Line[], report: Report, endsItem: EndsItem) {
    this.#lines = lines;
    this.#report = report;
    this.#endsItem = endsItem;
  }

  #text(index: number): string {
    return this.#lines[index]?.text ?? '';
  }

  /** The line that closes what `start` opens, unless one that cannot be inside comes first. */
  #closer(
    start: number,
    closes: (text: string) => boolean,
    isOutside: (text: string) => boolean,
  ): number | null {
    const last = Math.min(start + MAX_NOTE_LINES, this.#lines.length - 1);
    for (let index = start + 1; index <= last; index++) {
      if (closes(this.#text(index))) return index;
      if (isOutside(this.#text(index))) break;
    }
    return null;
  }

  #fenceCloser(start: number, fence: string, isOutside: (text: string) => boolean): number | null {
    const opensAnother = (text: string): boolean => fenceOf(text)?.startsWith(fence) ?? false;
    return this.#closer(
      start,
      (text) => closesFence(text, fence),
      (text) => opensAnother(text) || isOutside(text),
    );
  }

  #interrupts(index: number): boolean {
    const text = this.#text(index);
    return (
      headingLevel(text) > 0 ||
      isRule(text) ||
      /^ {0,3}<!--/.test(text) ||
      DEFINITION.test(text) ||
      LAYOUT_TAGS.test(text) ||
      this.#isLabel(index) ||
      fenceOf(text) !== undefined
    );
  }

  /** Markdown would join it to the text above, for want of a blank line. */
  #isLabel(index: number): boolean {
    const [text, next] = [this.#text(index), this.#text(index + 1)];
    return isBullet(next) && indentOf(next) < 2 && (isPlainLabel(text) || BOLD_LABEL.test(text));
  }

  #isUnderlined(index: number): boolean {
    return UNDERLINE.test(this.#text(index + 1)) && !this.#text(index).includes('|');
  }

  #itemEnd(start: number): number {
    const indent = indentOf(this.#text(start));
    // krel starts an urgent note with one space, and its later lines with two.
    const inside = indent === 1 ? 2 : indent + 2;
    const isOutside = (text: string): boolean =>
      indentOf(text) < inside && (isBullet(text) || headingLevel(text) > 1);
    let end = start;
    for (let index = start + 1; index < this.#lines.length; index++) {
      const text = this.#text(index);
      if (!text) continue;
      const followsBlank = index > end + 1;
      if (followsBlank && this.#endsItem(this.#text(end), text)) break;
      if (indentOf(text) < inside) {
        const startsRelease =
          (/^\W{0,2}v?\d+\.\d/.test(text) && this.#isUnderlined(index)) ||
          (VERSION_LABEL.test(text) && isBullet(this.#text(index + 1)));
        if (followsBlank || isBullet(text) || this.#interrupts(index) || startsRelease) break;
      }
      const fence = fenceOf(text);
      end = index = (fence ? this.#fenceCloser(index, fence, isOutside) : null) ?? index;
    }
    return end;
  }

  #paragraphEnd(start: number): number {
    const continues = (index: number): boolean =>
      this.#text(index) !== '' &&
      !isBullet(this.#text(index)) &&
      !this.#isUnderlined(index) &&
      !isDelimiterRow(this.#text(index + 1)) &&
      (!this.#interrupts(index) ||
        (this.#text(start).startsWith('<t') && LAYOUT_TAGS.test(this.#text(index))));
    let end = start;
    while (continues(end + 1)) end++;
    return end;
  }

  #unclosed(start: number, what: string, closer: string): void {
    const line = this.#lines[start]?.number ?? 1;
    this.#report.warn(
      line,
      `this ${what} is never closed, so what follows is read as text. End it with ${closer}.`,
    );
  }

  /** The type of the block that starts at a line, the index of its last line, and its level. */
  #blockAt(start: number): [Block['type'], number, number?] {
    const text = this.#text(start);
    const level = headingLevel(text);
    if (level) return ['heading', start, level];
    if (isRule(text) || LAYOUT_TAGS.test(text)) return ['divider', start];
    if (isBullet(text)) return ['item', this.#itemEnd(start)];
    if (DEFINITION.test(text)) return ['definition', start];
    const fence = fenceOf(text);
    if (fence) {
      const end = this.#fenceCloser(start, fence, (inner) => CREDITED_ITEM.test(inner));
      if (end !== null) return ['code', end];
      this.#unclosed(start, 'code block', fence);
      return [text.trim() === fence ? 'divider' : 'paragraph', start];
    }
    // A comment that is closed has been taken out before.
    if (
      /^ {0,3}<!--/.test(text) &&
      !textOf(this.#lines.slice(start, this.#paragraphEnd(start) + 1)).includes('-->')
    )
      this.#unclosed(start, 'comment', '-->');
    if (this.#isUnderlined(start) && text.length < 200)
      return ['heading', start + 1, this.#text(start + 1).includes('=') ? 1 : 2];
    return ['paragraph', this.#paragraphEnd(start)];
  }

  scan(): Block[] {
    const blocks: Block[] = [];
    for (let start = 0; start < this.#lines.length; start++) {
      if (!this.#text(start)) continue;
      const [type, end, level = 0] = this.#blockAt(start);
      blocks.push({ type, level, lines: this.#lines.slice(start, end + 1) });
      start = end;
    }
    return blocks;
  }
}

/** Cuts lines into blocks. Every line that is not blank is in exactly one. */
export const toBlocks = (lines: Line[], report: Report, endsItem: EndsItem = () => false): Block[] =>
  new Scanner(lines, report, endsItem).scan();
