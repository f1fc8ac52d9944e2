// Writes a digest's Markdown. It is a worker because the converter is large and seldom wanted.
import { htmlToMarkdown } from '../../core/export/html-to-markdown';
import { escapeMarkdown, linked, listItem } from '../../core/export/markdown';

export interface DigestNote {
  html: string;
  /** Its PRs. */
  references: { text: string; href: string }[];
  authors: string[];
}

export interface DigestJob {
  title: string;
  address: string;
  /** Each a line of the summary. */
  facts: { title: string; text: string }[];
  sections: { title: string; notes: DigestNote[] }[];
}

function noteItem({ html, references, authors }: DigestNote): string {
  const credits = [...references.map(({ text, href }) => linked(text, href)), ...authors.map(escapeMarkdown)];
  return listItem(htmlToMarkdown(html, credits.length > 0 ? `(${credits.join(', ')})` : ''));
}

const digestMarkdown = ({ title, address, facts, sections }: DigestJob): string =>
  [
    `# ${escapeMarkdown(title)}`,
    `${linked('Read on the web', address)}.`,
    facts
      .map((fact) => listItem(`**${escapeMarkdown(fact.title)}:** ${escapeMarkdown(fact.text)}`))
      .join('\n'),
    ...sections.flatMap((section) => [
      `## ${escapeMarkdown(section.title)}`,
      section.notes.map(noteItem).join('\n'),
    ]),
  ]
    .filter(Boolean)
    .join('\n\n');

addEventListener('message', ({ data }: MessageEvent<DigestJob>) => postMessage(`${digestMarkdown(data)}\n`));
