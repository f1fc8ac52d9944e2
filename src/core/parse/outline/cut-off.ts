import type { Line } from './lines';

/** A number, name or address after a bracket that is never closed. */
const IN_OPEN_BRACKET = /(?<=[([][^()[\]]{0,200}?)`?(?:(?<!\w)[#!]\d*|(?<!\w)@[\w-]*|https?:[^\s()[\]]*)`?$/;
const NUMBER = /(?:#|https?:\/\/\S{1,200}\/(?:pull|issues|merge_requests)\/)([1-9]\d*)/g;
const NEIGHBOURS = 5;

/** With no line end after it, a number that is shorter than each of those before it has lost its last digits. */
function halfNumber(text: string): string | undefined {
  const numbers = [...text.slice(-5_000).matchAll(NUMBER)].slice(-NEIGHBOURS - 1);
  const { 0: written, 1: digits = '' } = numbers.pop() ?? [];
  const isShort =
    numbers.length === NEIGHBOURS && numbers.every(([, other = '']) => other.length > digits.length);
  return written && isShort && text.endsWith(written) ? written : undefined;
}

/** If the file ends in the middle of a credit, puts "…" in place of the part that is not whole. */
export function markCutOff(last: Line, text: string): boolean {
  const half = IN_OPEN_BRACKET.exec(last.text.slice(-400))?.[0] ?? halfNumber(text);
  if (!half || !last.text.endsWith(half) || /(?:\.\.\.|…)$/.test(half)) return false;
  last.text = `${last.text.slice(0, -half.length)}…`;
  return true;
}
