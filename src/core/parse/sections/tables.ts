import type { DownloadTable } from '../../model';
import { webAddress } from '../markdown/links';
import type { Block } from '../outline/blocks';
import { isDelimiterRow, type Line } from '../outline/lines';

interface Table {
  header: string[];
  rows: { cells: string[]; number: number }[];
}

const cellsOf = (text: string): string[] =>
  text
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim());

function readTable([header, delimiter, ...rows]: Line[]): Table | null {
  if (!header || !isDelimiterRow(delimiter?.text ?? '')) return null;
  return {
    header: cellsOf(header.text),
    rows: rows.map(({ text, number }) => ({ cells: cellsOf(text), number })),
  };
}

const LINK = /\[([^[\]]{1,300})\]\(([^\s()]{1,1000})\)/g;

const cellText = (cell: string): string => cell.replace(LINK, '$1').replaceAll('`', '');

/** A third of Kubernetes' changelogs is these tables, whose cells are too plain to need the Markdown parser. */
export function readDownloads(lines: Line[], title: string): DownloadTable | null {
  const table = readTable(lines);
  if (!table || table.rows.some(({ cells }) => cells.length > table.header.length)) return null;
  const columns = table.header.slice(1).map(cellText);
  const rows = table.rows.map(({ cells: [name = '', ...details] }) => {
    const [link] = name.matchAll(LINK);
    return { name: cellText(name), url: webAddress(link?.[2] ?? ''), details: details.map(cellText) };
  });
  return { title, columns, rows };
}

/** A table such as "Version | Date | Changes", with each row written as a heading and a list item. */
export function versionRows({ type, lines }: Block): Block[] | null {
  const table = type === 'paragraph' ? readTable(lines) : null;
  if (!table || !/^(?:version|release)\|(?:date\|)?change(?:s|log)?$/i.test(table.header.join('|')))
    return null;
  const last = table.header.length - 1;
  return table.rows.flatMap(({ cells, number }): Block[] => [
    { type: 'heading', level: 2, lines: [{ text: `## ${cells.slice(0, last).join(' ')}`, number }] },
    { type: 'item', level: 0, lines: [{ text: `- ${cells.slice(last).join('|')}`, number }] },
  ]);
}

/** "[fix - 0a1b2c3](…)". */
const TYPED_COMMIT = /^\[([a-z]{2,13}) - (?=[\da-f]{7})/;

/** The rows of a table of changes, such as "Commit | Type | Description", each written as a list item. */
export function changeRows(lines: Line[]): Line[] | null {
  const table = readTable(lines);
  const column = (name: RegExp): number => table?.header.findIndex((title) => name.test(title)) ?? -1;
  const [text, type, reference] = [
    /^(?:description|change|summary)$/i,
    /^(?:type|kind)$/i,
    /^(?:commit|PR|pull request|issue)s?$/i,
  ].map(column);
  if (!table || text === -1 || reference === -1 || table.header.length > (type === -1 ? 2 : 3)) return null;
  return table.rows.map(({ cells, number }) => {
    const [words, ownKind, cited] = [text, type, reference].map((index) => cells[index ?? -1]);
    const [, citedKind] = TYPED_COMMIT.exec(cited ?? '') ?? [];
    const [kind, source] = [ownKind ?? citedKind, cited?.replace(TYPED_COMMIT, '[')];
    return { text: `- ${kind ? `[${kind}] ` : ''}${words ?? ''}${source ? ` (${source})` : ''}`, number };
  });
}
