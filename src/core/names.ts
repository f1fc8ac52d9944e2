import type { DocLink, Grouping, Labels } from './model';
import { proposalAt } from './proposal-address';
import { NO_SIG } from './urls';
import { UNRELEASED, UNVERSIONED } from './version';

/** "#104817", but a tracker's key as it is. */
export const prName = (pr: string): string => (/^\d+$/.test(pr) ? `#${pr}` : pr);

export const releaseName = (version: string): string =>
  version === UNRELEASED ? 'Unreleased' : version === UNVERSIONED ? 'Unversioned' : version;

/** The grouping's name inside a sentence: "scope", but "SIG". */
export const inSentence = (name: string): string => (/^.\p{Lu}/u.test(name) ? name : name.toLowerCase());

/** "API Machinery", or "No SIG". */
export function sigName(slug: string, grouping: Grouping): string {
  if (slug === NO_SIG) return `No ${inSentence(grouping.name)}`;
  return (Object.hasOwn(grouping.labels, slug) && grouping.labels[slug]) || slug;
}

/** "SIG Node", as an acronym is part of the name; a scope or component goes by its label alone. */
export function sigTitle(slug: string, grouping: Grouping): string {
  const isPrefixed = slug !== NO_SIG && /^\p{Lu}{2,}$/u.test(grouping.name);
  return isPrefixed ? `${grouping.name} ${sigName(slug, grouping)}` : sigName(slug, grouping);
}

/** The slugs that a note is filed under. */
export const sigsOrNone = ({ sigs }: Pick<Labels, 'sigs'>): string[] => (sigs.length > 0 ? sigs : [NO_SIG]);

/** "KEP-1287" where the address gives the proposal's number. */
export function proposalName({ url }: DocLink): string | undefined {
  const number = proposalAt(url);
  return number && `KEP-${number}`;
}
