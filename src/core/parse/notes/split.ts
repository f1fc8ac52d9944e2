import type { CreditContext } from '../context';
import type { Block } from '../outline/blocks';
import { plainWords } from '../outline/headings';
import { BULLET, fencedLines, indentOf, isBullet, textOf, type Line } from '../outline/lines';
import { fullCredits } from './attribution';
import { creditsIn } from './credits';
import { referencesOf, tokensIn } from './tokens';

/** The lines of one note, and the grouping bullet that it stood under. */
export interface Draft {
  lines: Line[];
  group: string | null;
}

/** Where each full attribution ends, as an index into `lines`, and the references that it gives. */
export function creditedLines(lines: Line[], context: CreditContext): { index: number; ids: string }[] {
  const source = textOf(lines);
  if (!source.includes('@') && !source.includes('](')) return [];
  let index = 0;
  let lineEnd = lines[0]?.text.length ?? 0;
  return fullCredits(creditsIn(source, tokensIn(source, context))).map(({ tokens }) => {
    while (lineEnd < (tokens.at(-1)?.end ?? 0)) lineEnd += (lines[++index]?.text.length ?? 0) + 1;
    return {
      index,
      ids: referencesOf(tokens)
        .map(({ id }) => id)
        .join(),
    };
  });
}

/** Parts notes that lost the line end between them: "…(@ada))* Next note". */
function unglue(lines: Line[]): Line[][] {
  const items: Line[][] = [[]];
  for (const { text, number } of lines) {
    const [first = '', ...glued] = text.includes('))*') ? text.split(/(?<=\)\))(?=\* \S)/) : [text];
    items.at(-1)?.push({ text: first, number });
    for (const next of glued) items.push([{ text: next, number }]);
  }
  return items;
}

/** In generated notes the attribution ends a note, whatever the indentation says. */
function splitAfterCredits(lines: Line[], context: CreditContext): Draft[] {
  const credits = creditedLines(lines, context);
  const ends = credits.filter(({ index, ids }, at) => {
    const next = credits[at + 1];
    return next && next.index > index && next.ids !== ids;
  });
  const starts = [0, ...ends.map(({ index }) => index + 1)];
  return starts.map((start, at) => ({ lines: lines.slice(start, starts[at + 1]), group: null }));
}

export function childrenOf(lines: Line[]): { head: Line[]; children: Line[][] } {
  const fenced = fencedLines(lines);
  const head: Line[] = [];
  const children: Line[][] = [];
  let indent = Infinity;
  for (const [index, line] of lines.entries()) {
    if (index > 0 && !fenced[index] && isBullet(line.text) && indentOf(line.text) < indent + 2) {
      indent = indentOf(line.text);
      children.push([]);
    }
    (children.at(-1) ?? head).push(line);
  }
  return { head, children };
}

/** The words of a bullet that only names what its children are about, such as "kubelet:". */
export function groupName(head: Line[]): string | null {
  const source = textOf(head).replace(BULLET, '').trim();
  const name = plainWords(source).replace(/:$/, '');
  const isCodeList = /^(?:`[^`]+`(?:, )?)+$/.test(source);
  return name && (isCodeList || (name.split(' ').length <= 4 && !/[.#]\d|\.$|#/.test(name))) ? name : null;
}

/** Each level reads the levels below it again, so bullets that are deeper still stay in their parent. */
const DEEPEST_NOTE = 3;

/** In edited notes the nesting is meant: a child with an attribution of its own is a note of its own. */
function splitByNesting(
  { lines, group }: Draft,
  context: CreditContext,
  depth: number,
  isGroup = false,
): Draft[] {
  const { head, children } = childrenOf(lines);
  if (children.length === 0 || depth === DEEPEST_NOTE) return [{ lines, group }];
  const split = (child: Line[], name: string | null): Draft[] =>
    splitByNesting({ lines: child, group: name }, context, depth + 1);
  const credits = creditedLines(lines, context);
  const refers = (part: Line[]): boolean => referencesOf(tokensIn(textOf(part), context)).length > 0;

  const name = groupName(head);
  if (
    name &&
    !refers(head) &&
    (isGroup || credits.length > 0 || children.filter(refers).length * 2 > children.length)
  ) {
    return children.flatMap((child) => split(child, group ? `${group}: ${name}` : name));
  }
  const headIds = credits.find(({ index }) => index < head.length)?.ids;
  const others = credits.filter(({ index, ids }) => index >= head.length && ids !== headIds);
  const lastChildStart = lines.length - (children.at(-1)?.length ?? 0);
  // The only attribution, on the last child, is that of the whole.
  if (headIds === undefined && others.every(({ index }) => index >= lastChildStart) && others.length < 2)
    return [{ lines, group }];

  const credited = new Set(others.map(({ index }) => lines[index]));
  const isOwnNote = (child: Line[]): boolean => child.some((line) => credited.has(line));
  const parent = { lines: [...head, ...children.filter((child) => !isOwnNote(child)).flat()], group };
  return [parent, ...children.filter(isOwnNote).flatMap((child) => split(child, group))];
}

/** The notes in one top-level list item. */
export function splitItem(item: Block, context: CreditContext, endsAtCredits: boolean): Draft[] {
  return unglue(item.lines).flatMap((lines) => {
    if (lines.length === 1) return [{ lines, group: null }];
    return endsAtCredits
      ? splitAfterCredits(lines, context)
      : splitByNesting({ lines, group: null }, context, 0, item.role === 'group');
  });
}
