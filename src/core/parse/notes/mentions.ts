import { webAddress } from '../markdown/links';
import { isOwnRepository, referenceAt, type OwnRepository } from '../repository';
import { referencesOf, type Reference, type Token } from './tokens';

/** For a note with no credit: which of the references that it makes in passing are its own. */
export type MentionRule = (source: string, tokens: Token[], own: OwnRepository) => Reference[];

/** The pull requests that words of a note link to, as in "Fix [slow starts](…/pull/12)". */
function linkedPulls(source: string, own: OwnRepository): Reference[] {
  return [...source.matchAll(/\]\(([^\s()]{1,300})\)/g)].flatMap(([, written = '']) => {
    const [url, target] = [webAddress(written), referenceAt(written)];
    const isPull = target && isOwnRepository(target.repository, own) && !written.includes('/issues/');
    return isPull ? [{ id: target.number, url, isOwn: true, isLinked: true }] : [];
  });
}

/** After these words, a reference is to the change that a note mends or undoes. */
const ANOTHER_CHANGE =
  /\b(?:(?:introduced|caused|broken|regressed) (?:in|by|with)|regressions? (?:from|in|of|since)|follow[ -]?up (?:to|of|on|for)|(?<=^\W*|[(.,:] ?|this )revert(?:s|ed)?(?: of)?) (?:PR )?$/i;

export const anyMention: MentionRule = (source, tokens, own) => {
  // A title's references, with details on the lines right below it, outrank any that the details make.
  const title = /^.* \(#\d[\d#, ]*\)(?=\n *\p{Lu})/u.exec(source)?.[0];
  if (title)
    return referencesOf(tokens.filter(({ start }) => start > title.lastIndexOf('(') && start < title.length));
  const outsideCode = source.includes('```')
    ? tokens.filter(({ start }) => start < source.indexOf('```'))
    : tokens;
  const kept = outsideCode.filter(
    ({ start }) => !ANOTHER_CHANGE.test(source.slice(Math.max(0, start - 40), start)),
  );
  const references = referencesOf(kept).filter(({ id, isLinked }) => isLinked || /^\d/.test(id));
  return references.length > 0 || kept.length < outsideCode.length ? references : linkedPulls(source, own);
};
