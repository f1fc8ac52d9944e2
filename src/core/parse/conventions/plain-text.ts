import { indentOf } from '../outline/lines';

/** A line of plain text as Markdown that shows it as typed: with its `quotes', prompts and comments. */
export const asTyped = (text: string): string =>
  text
    .replace(/(`[^`' ](?:[^`']|'\w){0,200}`)|`/g, (_, code?: string) => code ?? '\\`')
    .replace(/^( *)([#>]|~(?=~~))(?!\d)/, '$1\\$2');

export const unindented = (text: string, columns: number): string =>
  text.slice(Math.min(columns, indentOf(text)));

export const isUnderline = (text = ''): boolean => /^([=~^*-])\1{2,}$/.test(text);

export const isNamedAsMarkdown = (file: string): boolean => /\.(?:md|markdown|mdx)$/i.test(file);
