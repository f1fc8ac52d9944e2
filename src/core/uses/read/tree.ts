import { MAX_DEPTH } from '../limits';

/** A key or list item of YAML or JSON. Keys may repeat, as they do in the branches of a template. */
export interface Node {
  key?: string;
  line: number;
  value?: string;
  /** The line that a value of several lines starts on, when those are lines of the file. */
  textLine?: number;
  children: Node[];
}

export class TooDeep extends Error {
  constructor(readonly line: number) {
    super(`It is nested more than ${MAX_DEPTH} levels deep, so it was not read.`);
  }
}

export function addNode(parent: Node, line: number, key?: string): Node {
  const node: Node = { key, line, value: undefined, textLine: undefined, children: [] };
  parent.children.push(node);
  return node;
}

export const childOf = ({ children }: Node, key: string): Node | undefined =>
  children.find((child) => child.key === key);

/** The index of the quote that closes the one at `start`, or -1. */
export function closingQuote(text: string, start: number): number {
  const quote = text.charAt(start);
  for (let at = text.indexOf(quote, start + 1); at >= 0; at = text.indexOf(quote, at + 1)) {
    let slashes = 0;
    while (quote === '"' && text[at - 1 - slashes] === '\\') slashes++;
    if (slashes % 2 === 0) return at;
  }
  return -1;
}

/** The text between a pair of quotes. Only the escapes that can hide a name's edge matter. */
export const unquote = (quoted: string): string =>
  quoted.startsWith('"') && quoted.includes('\\')
    ? quoted.slice(1, -1).replace(/\\(?:u[\da-f]{4}|[^])/gi, (escape) => {
        if (escape.length > 2) return String.fromCharCode(parseInt(escape.slice(2), 16));
        return { n: '\n', t: ' ', r: '' }[escape.charAt(1)] ?? escape.charAt(1);
      })
    : quoted.slice(1, -1);
