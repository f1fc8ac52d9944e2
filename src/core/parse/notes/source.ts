import { BULLET, fencedLines, fenceOf, indentOf, isBullet, type Line } from '../outline/lines';

/** A link or a list of SIGs that the end of its line cuts short. */
const CUT_LINK =
  /\[([^[\]]{1,200})\](?:\((?:h[^\s()]{0,500})?(?:\.\.\.|…)|\(h[^\s()]{0,500}|(?<=[#@][\w-]+\])(?:\.\.\.|…))$/;
const CUT_LABEL = /\[(?:[#@][\w-]{0,40}|S|SI|SIG( [\w ,-]{0,300})?)?(?:\.\.\.|…)$/;
const TAIL = 800;

export const isCutOff = (text: string): boolean => /(?:\.\.\.|…)$/.test(text) && mendCut(text) !== text;

/** Keeps what is whole of a line that was cut off, and never half a number or name. */
function mendCut(text: string): string {
  if (text.endsWith(')') || text.endsWith(']')) return text;
  const tail = text
    .slice(-TAIL)
    .replace(CUT_LINK, (_, shown: string) =>
      /^`?(?:[#@]|[A-Z]+-\d)/.test(shown) ? shown.replaceAll('`', '') : `${shown}…`,
    )
    .replace(CUT_LABEL, (_, names = '') =>
      names.includes(',') ? `[SIG${names.slice(0, names.lastIndexOf(','))}]` : '',
    )
    .replace(/ \($/, '');
  return (text.slice(0, -TAIL) + tail).trimEnd();
}

/** An item's lines as Markdown that stands alone, without its bullet and indentation. */
export function itemSource(item: Line[]): string {
  const [first, ...rest] = item.slice(
    Math.max(
      0,
      item.findIndex(({ text }) => text !== ''),
    ),
  );
  if (!first) return '';
  const margin = BULLET.exec(first.text)?.[0].length ?? indentOf(first.text);
  const next = rest.find(({ text }) => text !== '')?.text ?? '';
  // Only after a blank line, and by four more spaces, is deeper text meant as code.
  const isCode = rest[0]?.text === '' && !isBullet(next) && !fenceOf(next) && indentOf(next) >= margin + 4;
  const indent = isCode || indentOf(next) === 0 ? margin : indentOf(next);
  const fenced = fencedLines(rest);
  let fenceIndent = 0;
  const lines = rest.map(({ text }, index) => {
    if (fenced[index]) {
      if (!fenced[index - 1]) fenceIndent = Math.min(indent, indentOf(text));
      return text.slice(Math.min(fenceIndent, indentOf(text)));
    }
    // An old generator put a bullet before every later line, even before a bullet or indented text.
    return mendCut(
      text
        .slice(Math.min(indent, indentOf(text)))
        .replace(/^( *)\* +([-*] )?/, (_, lead: string, inner = '* ') => lead + inner),
    );
  });
  return [mendCut(first.text.slice(margin)), ...lines].join('\n').trimEnd();
}
