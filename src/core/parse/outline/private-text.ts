import type { Report } from '../report';
import { fencedLines, textOf, type Line } from './lines';

/** An opener that is never closed must not reach for the end of the next comment, nor for an arrow in a later note. */
const HTML_COMMENT =
  /(?<!\\)<!--(?:(?:(?!<!--|-->).)*-->|(?:(?!<!--|-->)[^])*(?:-->$|^ *-->))|^<!--(?:(?!^ *<!--|-->)[^])*^ *-->/;
/** Those of MDX and Hugo, Jinja and Liquid, and a link definition that stands for one. */
const OTHER_COMMENTS = [
  /\{\{?-? ?\/\*(?:(?!\{\{?-? ?\/\*)[^])*?\*\/ ?-?\}\}?/,
  /\{#\s(?:(?!\{#)[^])*?\s#\}/,
  /\{%-? ?comment ?-?%\}(?:(?!\{%-? ?comment)[^])*?\{%-? ?endcomment ?-?%\}/,
  /^ *\[[^[\]\n]{1,200}\]: *(?:#|<>)(?: .*|$)/,
];
const MDX_CODE = /^(?:import|export) .*(?:\n.+)*/;
const OPENING = /<!--|\{[{ -]{0,3}\/\*|\{#\s|\{%|\]: *[#<]|^(?:import|export) /;

const codeOr = (comments: RegExp[]): RegExp =>
  new RegExp(`\`[^\`\\n]{1,300}\`|(${comments.map(({ source }) => source).join('|')})`, 'gm');
const IN_MARKDOWN = codeOr([HTML_COMMENT, ...OTHER_COMMENTS]);
const IN_MDX = codeOr([HTML_COMMENT, ...OTHER_COMMENTS, MDX_CODE]);

/** Stands for each line of a comment, and so shows the lines of code that were inside it too. */
const MARK = '\0';

/** In brackets or after a dash, unlike the words of "Do not publish source maps". */
export const NOT_FOR_READERS =
  /[([,:–—-] ?(?:(?:do not|don't) (?:publish|share)|not for (?:publication|the public)|confidential|internal (?:use )?only|embargoed)(?: yet)?[!.)\]*]*$/i;

const levelOf = ({ text }: Line): number => /^#{1,6}(?= )/.exec(text)?.[0].length ?? Infinity;

const opensPrivateSection = (line: Line): boolean =>
  line.text.startsWith('#') && levelOf(line) < Infinity && NOT_FOR_READERS.test(line.text);

function withoutPrivateSections(lines: Line[], report: Report): Line[] {
  if (!lines.some(opensPrivateSection)) return lines;
  const fenced = fencedLines(lines);
  let open: Line | null = null;
  return lines.filter((line, index) => {
    if (fenced[index]) return !open;
    if (open && (line.release || (levelOf(line) < Infinity && levelOf(line) <= levelOf(open)))) open = null;
    if (!open && !line.release && opensPrivateSection(line)) {
      open = line;
      report.warn(line.number, 'this section is left out, as its heading asks. Reword that to publish it.');
    }
    return !open;
  });
}

/** Takes out what was not written for readers, before any of it can pass for a note or a credit, and reports it. */
export const withoutPrivateText = (lines: Line[], report: Report): Line[] =>
  withoutPrivateSections(withoutComments(lines, report), report);

function withoutComments(lines: Line[], report: Report): Line[] {
  if (!lines.some(({ text }) => OPENING.test(text))) return lines;
  const fenced = fencedLines(lines);
  const marked = textOf(lines.map((line, index) => (fenced[index] ? { ...line, text: '' } : line)))
    .replace(
      /\.mdx$/i.test(report.file) ? IN_MDX : IN_MARKDOWN,
      (match, comment?: string) => comment?.replace(/^.*$/gm, MARK) ?? match,
    )
    .split('\n');
  const isMarked = (index: number): boolean => marked[index]?.includes(MARK) ?? false;
  let start = 1;
  return lines.flatMap((line, index) => {
    if (!isMarked(index)) return [line];
    if (!isMarked(index - 1)) start = line.number;
    if (!isMarked(index + 1)) report.skip(start, line.number, 'a comment');
    const text = marked[index]?.replaceAll(MARK, '').trimEnd();
    if (text) return [{ ...line, text }];
    // At the margin, a comment parts the text above it from that below.
    return line.number === start && !line.text.startsWith(' ') ? [{ ...line, text: '' }] : [];
  });
}
