import { mainBranchLine, shippingOf } from '../derive/shipping';
import type { Book } from '../model';
import { prName } from '../names';
import { table, type Answer } from './answer';
import { prFacts } from './pr-api';

export function aboutPr(book: Book, pr: string): Answer | undefined {
  const shipping = shippingOf(book, pr);
  if (!shipping) return undefined;
  const facts = prFacts(shipping);
  const rows = shipping.lines.flat().flatMap(({ version, date, prs }) => {
    const own = prs.includes(pr) || prs.length === 0 ? '' : `as ${prs.map(prName).join(', ')}`;
    const remark = facts.inferred.includes(version) ? ', judged by its wording' : '';
    return facts.releases.includes(version) || version === 'unreleased'
      ? [[version, date ?? '', own + remark]]
      : [];
  });
  const mainLine = mainBranchLine(shipping.lines);
  return {
    json: { type: 'pr', id: pr, ...facts },
    paragraphs: [
      `${prName(pr)}${facts.text ? `: ${facts.text}` : ''}`,
      table('First shipped in', rows),
      mainLine && facts.revertedIn.length === 0 && `Lines after ${mainLine} have it too.`,
      facts.revertedIn.length > 0 && `Reverted in ${facts.revertedIn.join(', ')}.`,
      facts.mentionedIn &&
        `No changelog has a note of its own for it. It is named for ${facts.mentionedIn.join(', ')}.`,
    ],
    page: (urls) => urls.pr(pr),
  };
}
