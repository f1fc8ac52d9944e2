import { x } from 'xastscript';
import { prFileOf } from '../../core/answers/pr-api';
import { linesOf } from '../../core/derive/lines';
import { canPlan } from '../../core/derive/upgrade/known-releases';
import { escapeMarkdown, markdownLink } from '../../core/export/markdown';
import { xmlDocument } from '../../core/export/xml';
import { releaseName } from '../../core/names';
import { counted, excerpt } from '../../core/words';
import type { Site } from '../sites';
import type { Publication } from './publication';

const MOST_RELEASES = 50;

/** Lets a browser search the site from its address bar. The two lengths are the format's limits. */
export const openSearch = ({ frame, urls, origin }: Site): string =>
  xmlDocument(
    x('OpenSearchDescription', { xmlns: 'http://a9.com/-/spec/opensearch/1.1/' }, [
      x('ShortName', excerpt(frame.title, 16)),
      x('Description', excerpt(`Search ${frame.fullTitle}`, 1024)),
      x('InputEncoding', 'UTF-8'),
      x('Url', { type: 'text/html', method: 'get', template: `${origin}${urls.search()}?q={searchTerms}` }),
    ]),
  );

/** A map of the site for language models, in the llms.txt format. */
export function llmsText({ book, urls, origin }: Publication): string {
  const { project, releases } = book;
  const item = (label: string, address: string, remark: string | null): string =>
    `- ${markdownLink(escapeMarkdown(label), origin + address)}${remark ? `: ${remark}` : ''}`;
  const newest = new Set(linesOf(book).map(({ latest }) => latest));
  const listed = releases.filter(
    (release) => releases.length <= MOST_RELEASES || release.line === null || newest.has(release),
  );
  const address = (url: string): string => `\`${origin}${url}\``;
  const pr = releases
    .find(({ entries }) => entries.some(({ prs }) => prs.length > 0))
    ?.entries.flatMap(({ prs }) => prs)[0];
  const blocks = [
    `# ${escapeMarkdown(project.title)} release notes`,
    `> The notes of ${counted(releases.length, 'release')}, as Markdown and JSON.`,
    project.notice && escapeMarkdown(project.notice.replaceAll('`', '')),
    `Every release is at ${address(urls.releaseMarkdown('VERSION'))} and ${address(urls.releaseJson('VERSION'))}, ` +
      'where VERSION starts with its "v". An x.y.0 and its pre-releases may list the same change.',
    pr &&
      `To learn where a pull request shipped, fetch ${address(urls.prsJson('NN'))}, where NN is the last two digits of its number: ` +
        `${escapeMarkdown(pr)} is under that key in ${address(urls.prsJson(prFileOf(pr)))}. ` +
        '`releases` names the first release of each line that has it, and `revertedIn` those that take it back. ' +
        'A missing key or file means that no note names it, not that it never shipped.',
    canPlan(book) &&
      `The planner at ${address(`${urls.upgrade()}?from=VERSION&to=VERSION`)} needs a browser. ` +
        'With the changelogs at hand, `changebook upgrade FROM TO --json` prints the same plan, and `changebook show` and `changebook search` answer other questions.',
    listed.length < releases.length ? '## The newest release of each line' : '## Releases',
    listed
      .slice(0, MOST_RELEASES)
      .map(({ version, date }) => item(releaseName(version), urls.releaseMarkdown(version), date))
      .join('\n'),
    '## Lists',
    [
      item('Every release', urls.releasesJson(), 'JSON, newest version first'),
      item('Feature gates', urls.gatesJson(), 'JSON, the stage and default of each by line'),
      item('CVEs', urls.securityJson(), 'JSON, with the releases that fix each'),
      item('Recent releases', urls.releasesFeed(), 'Atom'),
      item('Recent security and urgent notes', urls.securityFeed(), 'Atom'),
    ].join('\n'),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
