// Underlined headings, lists, literal blocks and directives, as Python's projects write them. No parser for JavaScript
// is both kept up and able to pass over a project's own roles, so the part that changelogs use is rewritten here.
import { BULLET, indentOf, isBullet, textOf, type Line } from '../outline/lines';
import type { TextConvention } from './convention';
import { markdown } from './markdown';
import { isNamedAsMarkdown, unindented } from './plain-text';
import { inlineToMarkdown, targetName, type Targets } from './restructuredtext-inline';
import { checkNesting } from '../markdown/guard';

const ADORNMENT = /^([=~^"'`#*+_:.-])\1{2,}$/;
const EXPLICIT = /^ *\.\.(?: +(?:([\w:-]+)::(?: +(.*))?$)?|$)/;
const TARGET = /^ *\.\. _`?([^`:\n]{1,200})`?:\s{1,40}(https?:\S+)$/gm;
const OWN_MARKUP = /[ (]:[a-z]{2,10}:`|>`_|^\.\. \S/gm;
const UNDERLINED_TITLE = /\S\n[=~*#-]{4,}$/m;
const OPTION = /^ *:[\w-]+:(?: |$)/;
const CODE = /^(?:code|code-block|sourcecode|parsed-literal|doctest)$/;
/** These have no text for a reader, or take it from another file. */
const UNSHOWN =
  /^(?:include|literalinclude|toctree|contents|image|figure|raw|meta|index|(?:py:)?(?:current)?module|highlight|only|todo|towncrier-draft-entries)$/;
const ADMONITION =
  /^(?:note|warning|caution|important|attention|danger|tip|hint|seealso|deprecated|version\w+)$/;

class Converter {
  readonly #targets: Targets;
  /** A heading's level is the order in which its adornment first appears. */
  readonly #styles: string[] = [];

  constructor(lines: Line[]) {
    this.#targets = new Map(
      Array.from(textOf(lines).matchAll(TARGET), ([, name = '', url = '']) => [targetName(name), url]),
    );
  }

  /** The heading that starts at a line, and how many lines it takes. */
  #headingAt(lines: Line[], at: number): [Line, number] | null {
    const [first = '', second = '', third] = lines.slice(at, at + 3).map(({ text }) => text);
    const hasOverline = ADORNMENT.test(first) && second !== '' && third === first;
    if (!hasOverline && (!ADORNMENT.test(second) || first.startsWith(' ') || isBullet(first))) return null;
    const style = hasOverline ? first.slice(0, 2) : second.charAt(0);
    if (!this.#styles.includes(style)) this.#styles.push(style);
    const marks = '#'.repeat(Math.min(6, this.#styles.indexOf(style) + 1));
    const title = inlineToMarkdown((hasOverline ? second : first).trim(), this.#targets);
    return [
      { text: `${marks} ${title}`, number: lines[at + Number(hasOverline)]?.number ?? 1 },
      hasOverline ? 3 : 2,
    ];
  }

  #explicit({ text, number }: Line, body: Line[], depth: number): Line[] {
    const [, name = '', argument = ''] = EXPLICIT.exec(text) ?? [];
    const margin = ' '.repeat(indentOf(text));
    const start = body.findIndex((line) => !OPTION.test(line.text));
    const content = atMargin(start < 0 ? [] : body.slice(start), margin);
    if (CODE.test(name)) return fenced(content, margin, number, argument);
    // A footnote is text, where anything else after ".." is a comment or a link's target.
    const footnote = /^ *\.\. (\[[\w#*]+\] .*)/.exec(text)?.[1];
    if (!footnote && (!name || UNSHOWN.test(name)))
      return text.includes('.. _') ? [] : [{ text: `${margin}<!-- -->`, number }];
    const label = ADMONITION.test(name) ? `**${name.charAt(0).toUpperCase()}${name.slice(1)}:** ` : '';
    return this.convert(
      [{ text: `${margin}${label}${footnote ?? argument}`.trimEnd(), number }, ...content],
      depth + 1,
    );
  }

  #paragraph(lines: Line[]): Line[] {
    const source = textOf(lines)
      .replace(/^( *)#\. /, '$11. ')
      .replace(/(?:^|\s)::$/, '')
      .replace(/::$/, ':');
    return inlineToMarkdown(source, this.#targets)
      .split('\n')
      .map((text, index) => ({
        text: text.replace(/^( *)([#>])(?!\d)/, '$1\\$2'),
        number: (lines[index] ?? lines.at(-1))?.number ?? 1,
      }));
  }

  /** The Markdown for what starts at a line, and how many lines that takes. */
  #next(lines: Line[], at: number, line: Line, depth: number): [Line[], number] {
    if (line.text === '') return [[line], 1];
    const heading = this.#headingAt(lines, at);
    if (heading) return [[heading[0]], heading[1]];
    if (ADORNMENT.test(line.text)) return [[{ ...line, text: '' }], 1];
    if (EXPLICIT.test(line.text)) {
      const body = indentedBelow(lines, at + 1, indentOf(line.text));
      return [this.#explicit(line, body, depth), 1 + body.length];
    }
    let end = at + 1;
    while (lines[end]?.text && !isBullet(lines[end]?.text ?? '') && !EXPLICIT.test(lines[end]?.text ?? ''))
      end++;
    const paragraph = lines.slice(at, end);
    const last = paragraph.at(-1) ?? line;
    const margin = BULLET.exec(last.text)?.[0].length ?? indentOf(last.text);
    const literal = last.text.endsWith('::') ? indentedBelow(lines, end, margin) : [];
    const spaces = ' '.repeat(margin);
    return [
      [...this.#paragraph(paragraph), ...fenced(atMargin(literal, spaces), spaces, last.number)],
      paragraph.length + literal.length,
    ];
  }

  convert(lines: Line[], depth = 0): Line[] {
    checkNesting(depth, lines[0]?.number ?? 1);
    const parts: Line[][] = [];
    for (let at = 0, line = lines[0]; line; line = lines[at]) {
      const [part, length] = this.#next(lines, at, line, depth);
      parts.push(part);
      at += length;
    }
    return parts.flat();
  }
}

/** The lines from `start` on that are indented by more than `margin`, without the blank ones after them. */
function indentedBelow(lines: Line[], start: number, margin: number): Line[] {
  let end = start;
  for (let at = start; at < lines.length; at++) {
    const text = lines[at]?.text ?? '';
    if (text && indentOf(text) <= margin) break;
    if (text) end = at + 1;
  }
  return lines.slice(start, end);
}

function atMargin(lines: Line[], margin: string): Line[] {
  const indent = lines.reduce(
    (least, { text }) => (text ? Math.min(least, indentOf(text)) : least),
    Infinity,
  );
  return lines.map(({ text, number }) => ({ text: text && margin + unindented(text, indent), number }));
}

function fenced(lines: Line[], margin: string, number: number, language = ''): Line[] {
  const code = lines.slice(
    Math.max(
      0,
      lines.findIndex(({ text }) => text !== ''),
    ),
  );
  const text = `${margin}~~~~`;
  return code.length > 0
    ? [{ text: text + language, number }, ...code, { text, number: code.at(-1)?.number ?? number }]
    : [];
}

export const rstToMarkdown = (lines: Line[]): Line[] => new Converter(lines).convert(lines);

export const restructuredText: TextConvention = {
  ...markdown,
  name: 'restructuredtext',
  recognises({ file, text }) {
    if (/\.rst$/i.test(file)) return true;
    const signs = isNamedAsMarkdown(file) ? 0 : (text.match(OWN_MARKUP)?.length ?? 0);
    // A short file has few, and its comments must not be read as text.
    return signs > 2 || (signs > 0 && UNDERLINED_TITLE.test(text.slice(0, 500)));
  },
  toMarkdown: rstToMarkdown,
};
