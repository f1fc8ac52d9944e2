// A YAML library refuses Helm templates and a file with one slip, and needs ten seconds for 20 MB.
// Names and their nesting are all that is wanted here, and indentation gives those.
import { MAX_DEPTH } from '../limits';
import { withoutComment } from './comments';
import { readFlow } from './flow';
import { addNode, closingQuote, TooDeep, unquote, type Node } from './tree';

const KEY = /^(?:"([^"]*)"|'([^']*)'|([\w./@<$-][^\s#]*?)) ?:(?:\s+|$)/;
const DOCUMENT_MARK = /^(?:---|\.\.\.)(?:\s|$)/;
const ANCHOR_OR_TAG = /^(?:[&!]\S*(?:\s+|$)){1,2}/;
const TEMPLATE_COMMENT = /\{\{-?\s*\/\*[^]*?(?:\*\/\s*-?\}\}|$)|\{#\s[^]*?(?:#\}|$)/g;

const indentOf = (line: string): number => line.search(/\S/);

/** Reads each document into a child of `root`. Gives the first line that YAML does not allow. */
export function readYaml(text: string, firstLine: number, root: Node): number | undefined {
  const lines = text.replace(TEMPLATE_COMMENT, (comment) => comment.replace(/[^\n]+/g, '')).split('\n');
  let open = [{ indent: -1, node: addNode(root, firstLine), isItem: false }];
  let fault: number | undefined;

  /** The lines after `index` that belong to a value whose key is at `indent`. */
  const linesUnder = (index: number, indent: number, inFlow: boolean): string[] => {
    let end = index + 1;
    for (let next = lines[end]; next !== undefined && !DOCUMENT_MARK.test(next); next = lines[++end]) {
      const own = indentOf(next);
      if (own >= 0 && own <= indent && !(inFlow ? /^\s*[\]}#]/ : /^\s*\{[{%]/).test(next)) break;
    }
    return lines.slice(index + 1, end);
  };

  for (let index = 0; index < lines.length; index++) {
    const whole = lines[index] ?? '';
    const line = firstLine + index;
    let indent = indentOf(whole);
    if (indent < 0 || whole[indent] === '#') continue;
    if (DOCUMENT_MARK.test(whole)) {
      open = [{ indent: -1, node: addNode(root, line), isItem: false }];
      continue;
    }
    let rest = whole.slice(indent);
    const parent = (): Node => open.at(-1)?.node ?? root;
    // A template's directive stands at any indentation, and closes nothing.
    if (/^\{[{%]/.test(rest)) {
      addNode(parent(), line).value = rest;
      continue;
    }
    // A list may stand as far in as its key.
    const isItem = /^-(?:\s|$)/.test(rest);
    for (let top = open.at(-1); top && top.indent >= indent; top = open.at(-1)) {
      if (isItem && !top.isItem && top.indent === indent) break;
      open.pop();
    }
    let node: Node | undefined;
    for (let dash = /^-(?:\s+|$)/.exec(rest); dash; dash = /^-(?:\s+|$)/.exec(rest)) {
      node = addNode(parent(), line);
      if (open.push({ indent, node, isItem: true }) > MAX_DEPTH) throw new TooDeep(line);
      indent += dash[0].length;
      rest = rest.slice(dash[0].length);
    }
    const key = KEY.exec(rest);
    if (key) {
      node = addNode(parent(), line, key[1] ?? key[2] ?? key[3]);
      if (open.push({ indent, node, isItem: false }) > MAX_DEPTH) throw new TooDeep(line);
      rest = rest.slice(key[0].length);
    }
    node ??= addNode(parent(), line);
    rest = rest.replace(ANCHOR_OR_TAG, '');
    const ownIndent = open.at(-1)?.indent ?? -1;

    if (/^[|>][-+\d]*\s*(?:#.*)?$/.test(rest)) {
      const block = linesUnder(index, ownIndent, false);
      Object.assign(node, { value: block.join('\n'), textLine: line + 1 });
      index += block.length;
    } else if (/^(?:\[|\{(?![{%]))/.test(rest)) {
      const more = linesUnder(index, ownIndent, true);
      const broken = readFlow([rest, ...more].join('\n'), line, node);
      fault ??= broken;
      index += more.length;
    } else {
      const end = /^["']/.test(rest) ? closingQuote(rest, 0) : -1;
      const isQuoted = end > 0 && /^\s*(?:#.*)?$/.test(rest.slice(end + 1));
      node.value = (isQuoted ? unquote(rest.slice(0, end + 1)) : withoutComment(rest).trim()) || undefined;
    }
  }
  return fault;
}
