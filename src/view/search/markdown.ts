import { escapeMarkdown, markdownLink } from '../../core/export/markdown';
import { prName, releaseName } from '../../core/names';
import type { SearchRecord } from '../../core/search/format';
import { textOf } from '../../core/search/text/markup';
import { bestWording, excerptOf, placeOf, type Wanted } from '../../core/search/wording';
import { isPrerelease } from '../../core/version';
import type { ProjectView } from './site';

/** A result as one item of a Markdown list, for an issue or a chat. Its links start with `origin`. */
export function resultMarkdown(
  record: SearchRecord,
  wanted: Wanted,
  { urls, label }: ProjectView,
  origin: string,
): string {
  const linkTo = (name: string, path: string): string => markdownLink(escapeMarkdown(name), origin + path);
  const item = (text: string, links: string[]): string =>
    `- ${escapeMarkdown(label === null ? text : `${label}: ${text}`)} (${links.join(', ')})`;
  if (!('card' in record)) {
    const { version, anchor } = placeOf(record, wanted);
    const excerpt = excerptOf(
      record.text,
      wanted.patterns.flatMap(({ forms }) => forms),
    );
    return item(record.title ? `${record.title}: ${excerpt}` : excerpt, [
      linkTo(releaseName(version), urls.entry(version, anchor)),
    ]);
  }
  const card = bestWording(record, wanted);
  const stable = card.versions.filter((version) => !isPrerelease(version));
  return item(textOf(card.html), [
    ...card.prs.map((pr) => linkTo(prName(pr), urls.pr(pr))),
    ...(stable.length > 0 ? stable : card.versions).map((version) =>
      linkTo(releaseName(version), urls.entry(version, card.otherAnchors?.[version] ?? card.anchor)),
    ),
  ]);
}
