import { webAddress } from '../markdown/links';
import { isOwnRepository, referenceAt, type OwnRepository } from '../repository';
import { blames } from './other-numbers';
import { referencesOf, type Reference, type Token } from './tokens';

/** For a note with no credit: which of the references that it makes in passing are its own. */
export type MentionRule = (source: string, tokens: Token[], own: OwnRepository) => Reference[];

/** Not a link that only shows a number, which is a token. */
const WORDED_LINK =
  /(?:\[(?!\W{0,3}(?:PR |pull )?#?\d+\W{0,3}\])(?:[^[\]]|\[[^[\]]{0,100}\]){1,500})\]\(([^\s()]{1,300})\)/g;

/** The pull requests that words of a note link to, as in "Fix [slow starts](…/pull/12)". */
function linkedPulls(source: string, own: OwnRepository): (Reference & { start: number })[] {
  return [...source.matchAll(WORDED_LINK)].flatMap(({ 1: written = '', index: start }) => {
    const target = referenceAt(written);
    const isPull = target && isOwnRepository(target.repository, own) && !written.includes('/issues/');
    return isPull && !blames(source.slice(Math.max(0, start - 60), start))
      ? [{ id: target.number, url: webAddress(written), isOwn: true, isLinked: true, start }]
      : [];
  });
}

export const anyMention: MentionRule = (source, tokens, own) => {
  // A title's references, with details on the lines right below it, outrank any that the details make.
  const title = /^.* \(#\d[\d#, ]*\)(?=\n *\p{Lu})/u.exec(source)?.[0];
  if (title)
    return referencesOf(tokens.filter(({ start }) => start > title.lastIndexOf('(') && start < title.length));
  const pulls = linkedPulls(source, own);
  if (pulls[0]?.start === 0) return pulls;
  const code = source.indexOf('```');
  const references = referencesOf(tokens.filter(({ start }) => code < 0 || start < code)).filter(
    ({ id, isLinked, isOwn }) => isOwn && (isLinked || /^\d/.test(id)),
  );
  const belowCode = referencesOf(tokens).filter(
    ({ isOwn, isLinked, url }) => isOwn && isLinked && !url?.includes('/issues/'),
  );
  return references.length > 0 ? references : [...pulls, ...belowCode];
};
