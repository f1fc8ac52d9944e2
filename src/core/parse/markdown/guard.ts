import {
  MAX_NESTING,
  MAX_NOTE_CHARACTERS,
  MAX_NOTE_LINES,
  MAX_PARAGRAPH_MARKS,
  MAX_TABLE_COLUMNS,
} from '../../limits';
import { indentOf, isDelimiterRow } from '../outline/lines';
import { LimitError } from '../report';

const figure = (limit: number): string => limit.toLocaleString('en');

export function checkSize(characters: number, lines: number, line: number): void {
  if (characters <= MAX_NOTE_CHARACTERS && lines <= MAX_NOTE_LINES) return;
  const limit = `${figure(MAX_NOTE_CHARACTERS)} characters or ${figure(MAX_NOTE_LINES)} lines`;
  throw new LimitError(line, `this note or paragraph is over ${limit}. Split it, or link to the full text.`);
}

/** In a tree, one level of a list is the list and its item. */
export const NODES_PER_LEVEL = 2;

export const tooDeep = (line: number): LimitError =>
  new LimitError(line, `this text is nested over ${MAX_NESTING} deep. Flatten it.`);

export function checkNesting(depth: number, line: number): void {
  if (depth > MAX_NESTING) throw tooDeep(line);
}

const CONTAINER_MARK = / *(?:>|(?:[-*+]|\d{1,9}[.)])(?= ))/gy;
/** A run of punctuation counts, because in an address the parser looks from each mark of it to its end. */
const INLINE_MARK = /[[\]<`*~]|(?<![a-z\d])_|_(?![a-z\d])|[!"'),.:;?](?<=[!"'),.:;?]{4})|;&/gi;

/** What decides how long a text takes to parse. */
export interface Shape {
  /** Lines, list items and levels of quotation. */
  blocks: number;
  cells: number;
  /** The sum over paragraphs of marks times characters: from each mark, the parser may search all of one. */
  markReach: number;
}

/** Refuses Markdown that would take the parser long, before it is parsed. */
export function checkMarkdown(source: string, firstLine: number): Shape {
  const lines = source.split('\n');
  checkSize(source.length, lines.length, firstLine);
  const shape = { blocks: 0, cells: 0, markReach: 0 };
  let [marks, characters, columns] = [0, 0, 0];
  for (const [index, text] of lines.entries()) {
    const depth = text.match(CONTAINER_MARK)?.length ?? 0;
    checkNesting(depth, firstLine + index);
    if (isDelimiterRow(text)) columns = Math.max(columns, text.match(/-+/g)?.length ?? 0);
    if (columns > MAX_TABLE_COLUMNS) {
      throw new LimitError(firstLine + index, `this table has over ${MAX_TABLE_COLUMNS} columns. Split it.`);
    }
    if (/^ {0,3}(?:$|[-*+] +\S)/.test(text)) {
      shape.markReach += marks * characters;
      marks = characters = columns = 0;
    }
    marks += text.match(INLINE_MARK)?.length ?? 0;
    characters += text.length;
    shape.blocks += 1 + depth + Math.floor(indentOf(text) / 4);
    shape.cells += columns && Math.max(columns, text.split('|').length - 2);
    if (marks > MAX_PARAGRAPH_MARKS) {
      const message = `this paragraph has over ${figure(MAX_PARAGRAPH_MARKS)} brackets, asterisks and other marks. Split it with blank lines.`;
      throw new LimitError(firstLine + index, message);
    }
  }
  shape.markReach += marks * characters;
  return shape;
}
