import type { Report } from '../report';
import { fencedLines, textOf, type Line } from './lines';

/** The comments of MDX, Hugo, Jinja and Liquid, and a link definition that stands for one. */
const COMMENTS = [
  /\{\{?-? ?\/\*(?:(?!\{\{?-? ?\/\*)[^])*?\*\/ ?-?\}\}?/,
  /\{#\s(?:(?!\{#)[^])*?\s#\}/,
  /\{%-? ?comment ?-?%\}(?:(?!\{%-? ?comment)[^])*?\{%-? ?endcomment ?-?%\}/,
  /^ *\[(?:\/\/|comment)\]: *(?:#|<>).*/,
];
const CODE_OR_COMMENT = new RegExp(
  `\`[^\`\\n]{1,300}\`|(${COMMENTS.map(({ source }) => source).join('|')})`,
  'gm',
);
const OPENING = /\{[{ -]{0,3}\/\*|\{#\s|\{%|\[(?:\/\/|comment)\]:/;

/** Blanks the comments that a site generator would have removed, and reports them. */
export function withoutTemplateComments(lines: Line[], report: Report): Line[] {
  if (!lines.some(({ text }) => OPENING.test(text))) return lines;
  const fenced = fencedLines(lines);
  const outsideCode = lines.map((line, index) => (fenced[index] ? { ...line, text: '' } : line));
  // Each line of a comment keeps a mark, which shows the lines of code that were inside it too.
  const marked = textOf(outsideCode)
    .replace(CODE_OR_COMMENT, (match, comment?: string) => comment?.replace(/^.*$/gm, '\0') ?? match)
    .split('\n');
  return lines.flatMap((line, index) => {
    const rest = marked[index] ?? '';
    if (!rest.includes('\0')) return [line];
    report.skip(line.number, line.number, 'a comment');
    const text = rest.replaceAll('\0', '').trimEnd();
    return text ? [{ ...line, text }] : [];
  });
}
