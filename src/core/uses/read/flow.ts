import { MAX_DEPTH } from '../limits';
import { addNode, closingQuote, TooDeep, unquote, type Node } from './tree';

const SKIPPED = /[ \t\r]+|#[^\n]*|\/\/[^\n]*|\/\*[^]*?(?:\*\/|$)/y;
const PLAIN = /\{\{[^{}\n]*\}\}|[^,:[\]{}\n#]+|:(?![\s,[\]{}"'])|(?<=\S)#/y;

function endOfMatch(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

/**
 * Reads JSON, or YAML's `{ a: [b] }`, into `root`, as far as it makes sense.
 * Gives the line of a bracket or quote that is never closed, or of one that was never opened.
 */
export function readFlow(text: string, firstLine: number, root: Node): number | undefined {
  const open: Node[] = [];
  let line = firstLine;
  /** The key whose value comes next. */
  let keyed: Node | undefined = root;
  /** The last text, which a colon turns into a key. */
  let last: Node | undefined;
  let fault: number | undefined;
  const nextNode = (): Node => {
    const node = keyed ?? addNode(open.at(-1) ?? root, line);
    keyed = undefined;
    return node;
  };

  for (let at = 0; at < text.length;) {
    const character = text.charAt(at);
    const skipped = ' \t\r#/'.includes(character) ? endOfMatch(SKIPPED, text, at) : at;
    let end = at + 1;
    if (skipped > at) {
      end = skipped;
      if (character === '/') line += text.slice(at, end).split('\n').length - 1;
    } else if (character === '\n') line++;
    else if (character === ',') keyed = last = undefined;
    else if (character === ':' && last) {
      [last.key, last.value, keyed] = [last.value, undefined, last];
      last = undefined;
    } else if (character === '[' || (character === '{' && endOfMatch(PLAIN, text, at) === at)) {
      if (open.push(nextNode()) > MAX_DEPTH) throw new TooDeep(line);
      last = undefined;
    } else if (character === ']' || character === '}') {
      if (!open.pop()) fault ??= line;
      keyed = last = undefined;
    } else {
      const isQuoted = character === '"' || character === "'";
      if (isQuoted) end = closingQuote(text, at) + 1;
      else
        for (let next = endOfMatch(PLAIN, text, at); next > end; next = endOfMatch(PLAIN, text, end))
          end = next;
      if (end === 0) return line;
      const [written, isValue] = [text.slice(at, end), keyed !== undefined];
      const node = nextNode();
      node.value = isQuoted ? unquote(written) : written.trim();
      last = isValue ? undefined : node;
      if (isQuoted && written.includes('\n')) {
        node.textLine = line;
        line += written.split('\n').length - 1;
      }
    }
    at = end;
  }
  return fault ?? open.at(-1)?.line;
}
