import type { ReleaseHeading } from './release-heading';

/** A line of the file, with its leading tabs expanded and nothing trailing. */
export interface Line {
  text: string;
  number: number;
  /** Set where a convention knows the line for the heading of a release. */
  release?: ReleaseHeading;
}

function withPlainMargin(text: string): string {
  if (!/[\t•●▪–]/.test(text)) return text;
  return text
    .replace(/^[ \t]+/, (indent) => indent.replace(/ {0,3}\t| {4}/g, '    '))
    .replace(/^( *)(?:[•●▪–][ \t]|([-*+])\t)/, (_, indent: string, mark = '-') => `${indent}${mark} `);
}

export const toLines = (text: string): Line[] =>
  text.split('\n').map((written, index) => ({ text: withPlainMargin(written.trimEnd()), number: index + 1 }));

export const indentOf = (text: string): number => text.length - text.trimStart().length;

/** A list item's marker with the space around it, so that its length is where the content starts. */
export const BULLET = /^ *(?:[-*+]|\d{1,3}[.)])(?: +|$)/;

export const isRule = (text: string): boolean => /^ *([-*_=])(?: *\1){2,}$/.test(text);

/** The line under a table's header. */
export const isDelimiterRow = (text: string): boolean =>
  /^[ >|:-]+$/.test(text) && text.includes('|') && text.includes('-');

export const isBullet = (text: string): boolean => BULLET.test(text) && !isRule(text);

export const textOf = (lines: Line[]): string => lines.map(({ text }) => text).join('\n');

export const firstNumber = (lines: Line[]): number => lines[0]?.number ?? 1;

export const lastNumber = (lines: Line[]): number => lines.at(-1)?.number ?? 1;

/** The run of backticks or tildes with which a line opens or closes a code block. */
export const fenceOf = (text: string): string | undefined =>
  /^ *(`{3,}(?=[^`]*$)|~{3,})/.exec(text.length > 200 ? '' : text)?.[1];

export const closesFence = (text: string, fence: string): boolean =>
  text.trimStart().startsWith(fence) && text.trim() === fenceOf(text);

/** For each line, whether it is part of a fenced code block that is closed. */
export function fencedLines(lines: Line[]): boolean[] {
  const fenced = lines.map(() => false);
  let open: { fence: string; at: number } | null = null;
  for (const [index, { text }] of lines.entries()) {
    if (open && closesFence(text, open.fence)) {
      fenced.fill(true, open.at, index + 1);
      open = null;
    } else if (!open) {
      const fence = fenceOf(text.replace(BULLET, ''));
      if (fence) open = { fence, at: index };
    }
  }
  return fenced;
}

/** "-Add berths" is a list item as people type it, but "-v is the flag" and "*Ada Marlin*" are text. */
export function withSpacedBullets(lines: Line[]): Line[] {
  const unspaced = lines.some(({ text }) => /^[-*+] /.test(text))
    ? /^(?:-|\*(?!.*\*))(?=\p{Lu}\p{Ll}+ )/u
    : /^(?:-|\*(?!.*\*))(?=\p{L}{2}|[`[])/u;
  if (!lines.some(({ text }) => unspaced.test(text))) return lines;
  const fenced = fencedLines(lines);
  return lines.map((line, index) =>
    fenced[index] ? line : { ...line, text: line.text.replace(unspaced, '$& ') },
  );
}
