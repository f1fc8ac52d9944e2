import type { Emphasis, Parents, RootContent, Strong } from 'mdast';
import { checkNesting, NODES_PER_LEVEL } from './guard';
import { TAG_NAMES } from './safe-html';

const TAG_OR_COMMENT = /<!--(?:(?!<!--)[^])*?-->|<(\/?)([a-z][\w-]*)([^<>]*)>|</gi;

/** Notes are typed without a preview, so some of what Markdown takes for markup was meant as text. */
class Restorer {
  readonly #source: string;
  readonly #line: number;
  readonly #paired: Set<string>;

  constructor(source: string, line: number) {
    this.#source = source;
    this.#line = line;
    const names = (pattern: RegExp): Set<string> => new Set(source.toLowerCase().match(pattern));
    const opened = names(/(?<=<)[a-z\d]+(?=[\s>])/g);
    this.#paired = new Set([...names(/(?<=<\/)[a-z\d]+(?=>)/g)].filter((name) => opened.has(name)));
  }

  #isElement(name: string, attributes: string): boolean {
    if (name === 'img') return attributes.includes('src');
    return name === 'br' || (TAG_NAMES.includes(name) && this.#paired.has(name));
  }

  /** Drops comments and escapes every tag, such as "<podname>", that is not an element. */
  #html(value: string): string {
    return value.replace(TAG_OR_COMMENT, (match, _slash, name?: string, attributes?: string) => {
      if (match.startsWith('<!--')) return '';
      if (!name || !this.#isElement(name.toLowerCase(), attributes ?? '')) return `&lt;${match.slice(1)}`;
      return match;
    });
  }

  /** The marks of emphasis that is really a pair of wildcards, as in "/livez/*, /readyz/*", or a "__name__". */
  #wildcard({ type, position }: Emphasis | Strong): string | null {
    const [start = 0, end = 0] = [position?.start.offset, position?.end.offset];
    const mark = this.#source.slice(start, start + (type === 'strong' ? 2 : 1));
    const inner = this.#source.slice(start + mark.length, end - mark.length);
    const [before = ' ', after = ' '] = [this.#source[start - 1], this.#source[end]];
    if (mark === '__') return /^[a-z]+$/.test(inner) ? mark : null;
    if (mark === '_') return /[}>/]/.test(before) ? mark : null;
    if (mark === '**') return before === '/' || (inner.startsWith('/') && inner.endsWith('/')) ? mark : null;
    const isWildcard =
      /[a-z\d/.=:-]/i.test(before) ||
      /[a-z\d]/i.test(after) ||
      (/^[.,/)\]"']/.test(inner) && !/^["'][a-z]/i.test(inner)) ||
      /[/[(=-]/.test(inner.slice(-1));
    return isWildcard ? mark : null;
  }

  restore(parent: Parents, depth: number): void {
    checkNesting(depth / NODES_PER_LEVEL, this.#line);
    parent.children = parent.children.flatMap((node): RootContent[] => {
      if ('children' in node) this.restore(node, depth + 1);
      if (node.type === 'html') {
        const value = this.#html(node.value);
        const isBlock = ['root', 'listItem', 'blockquote'].includes(parent.type);
        if (!value.trim()) return [];
        return [{ type: 'html', value: isBlock && !value.includes('<') ? `<p>${value}</p>` : value }];
      }
      if (node.type !== 'emphasis' && node.type !== 'strong') return [node];
      const value = this.#wildcard(node);
      return value ? [{ type: 'text', value }, ...node.children, { type: 'text', value }] : [node];
    }) as typeof parent.children;
  }
}

/** Gives back the placeholders and wildcards that Markdown would swallow. */
export const restoreLiteralText = (tree: Parents, source: string, line: number): void =>
  new Restorer(source, line).restore(tree, 0);
