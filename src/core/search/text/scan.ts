import { lower } from '../../fold';
import type { Form } from '../query/forms';
import { plainWord, readWord, RUN, wordPatternFor, type Word } from './words';

/** From `start` up to `end` in a text. */
export interface Span {
  start: number;
  end: number;
}

interface PlacedWord extends Span {
  written: string;
  folded: string;
}

/** The offset in a written word of an offset in its plain form. */
function writtenOffset(written: string, offset: number): number {
  if (plainWord(written) === written) return offset;
  let length = 0;
  for (const { 0: character, index } of written.matchAll(/\P{M}\p{M}*/gu)) {
    length += plainWord(character).length;
    if (length > offset) return index;
  }
  return written.length;
}

/** Two characters on either side are enough to tell. */
function endsRun({ text }: Word, end: number): boolean {
  const at = Math.min(end, 2);
  const runs = [...text.slice(end - at, end + 2).matchAll(RUN)];
  return runs.every(({ 0: run, index }) => at <= index || at >= index + run.length);
}

/** Where one word of a form lies in one word of a text. */
function spansInWord(placed: PlacedWord, form: Form, position: number): Span[] {
  const sought = form.words[position] ?? '';
  const word = placed.folded.includes(sought) && readWord(plainWord(placed.written));
  if (!word) return [];
  const isLast = position === form.words.length - 1;
  const runs = word.starts.filter(({ opensRun }) => opensRun);
  const starts = form.words.length === 1 ? word.starts : position === 0 ? runs : runs.slice(0, 1);
  const reaches = (end: number): boolean => {
    if (!isLast) return end === word.text.length;
    const endsPart = form.reach === 'part' && word.starts.some(({ at }) => at === end);
    return form.reach === 'prefix' || endsPart || endsRun(word, end);
  };
  const inText = (offset: number): number => placed.start + writtenOffset(placed.written, offset);
  return starts
    .filter(({ at }) => word.text.startsWith(sought, at) && reaches(at + sought.length))
    .filter(({ lead }) => !form.lead || lead === form.lead)
    .map(({ at }) => ({ start: inText(at - form.lead.length), end: inText(at + sought.length) }));
}

/** Finds forms in one text by reading it, under the same rules as the index. */
export function scannerOf(text: string): (form: Form) => Span[] {
  const words = Array.from(text.matchAll(wordPatternFor(text)), ({ 0: written, index }) => ({
    written,
    folded: lower(plainWord(written)),
    start: index,
    end: index + written.length,
  })).filter(({ folded }) => /[a-z\d]/.test(folded) || folded.search(RUN) >= 0);

  return (form) =>
    words.flatMap((word, index) =>
      spansInWord(word, form, 0).flatMap(({ start, end }) => {
        for (let position = 1; position < form.words.length; position++) {
          const next = words[index + position];
          const [span] = next ? spansInWord(next, form, position) : [];
          if (!span) return [];
          end = span.end;
        }
        return { start, end };
      }),
    );
}

/** Where the forms are in a text, in order, with overlaps joined. */
export function spansIn(text: string, forms: readonly Form[]): Span[] {
  const joined: Span[] = [];
  const spans = forms.flatMap(scannerOf(text));
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && span.start <= last.end) last.end = Math.max(last.end, span.end);
    else joined.push(span);
  }
  return joined;
}
