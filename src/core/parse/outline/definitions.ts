import { MAX_FILE_BYTES } from '../../limits';
import { LimitError } from '../report';
import { DEFINITION, type Block } from './blocks';
import { fencedLines, type Line } from './lines';

const CODE_OR_REFERENCE =
  /`[^`]{1,500}`|(?<!\\)\[((?:[^[\]]|\[[^[\]]{0,100}\]){1,500})\](?:\[([^[\]]{0,200})\]|(?![(]))|\]\[([^[\]]{1,200})\]/g;

const keyOf = (label: string): string => label.trim().replace(/\s+/g, ' ').toLowerCase();

/** Writes each reference link as an inline one, so that a note can be read apart from its file. */
export function inlineReferenceLinks(blocks: Block[]): void {
  const urls = new Map<string, string>();
  const definitions = new Map<Line, string>();
  const users: Line[] = [];
  for (const { type, lines } of blocks) {
    if (type === 'code') continue;
    const fenced = fencedLines(lines);
    for (const line of lines.filter(({ text }, index) => !fenced[index] && text.includes(']'))) {
      const [, label, url] = DEFINITION.exec(line.text) ?? [];
      if (label && url) {
        definitions.set(line, keyOf(label));
        if (!urls.has(keyOf(label)))
          urls.set(keyOf(label), url.replaceAll('(', '%28').replaceAll(')', '%29'));
      } else users.push(line);
    }
  }
  if (urls.size === 0) return;

  const used = new Set<string>();
  let growth = 0;
  function inline(text: string, line: number): string {
    return text.replace(CODE_OR_REFERENCE, (match, shown?: string, label?: string, lastLabel?: string) => {
      // `lastLabel` ends a link whose words began on an earlier line.
      const key = keyOf(label || shown || lastLabel || '');
      const url = urls.get(key);
      if (!key || !url)
        return shown?.includes('[') ? `[${inline(shown, line)}${match.slice(shown.length + 1)}` : match;
      used.add(key);
      growth += url.length;
      if (growth > MAX_FILE_BYTES)
        throw new LimitError(
          line,
          `with its reference links written out, the file is over ${MAX_FILE_BYTES / 1e6} MB. Split it.`,
        );
      return `${shown === undefined ? '' : `[${shown}`}](${url})`;
    });
  }
  for (const line of users) line.text = inline(line.text, line.number);
  for (const block of blocks.filter(({ type }) => type === 'item')) {
    block.lines = block.lines.filter((line) => !used.has(definitions.get(line) ?? ''));
  }
}
