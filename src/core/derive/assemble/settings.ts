import { unique } from '../../collections';
import type { Config } from '../../config';
import { referenceUrl } from '../../forge';
import type { Note } from '../../model';
import { toSlug } from '../../parse/notes/groups';

/** Gives a bare "#123" its address. */
export function withPrUrls(note: Note, repository: string | null): Note {
  const bare = note.prs.filter((pr) => /^\d+$/.test(pr) && !Object.hasOwn(note.prUrls, pr));
  if (repository === null || bare.length === 0) return note;
  const urls = Object.fromEntries(bare.map((pr) => [pr, referenceUrl(repository, pr)]));
  return { ...note, prUrls: { ...note.prUrls, ...urls } };
}

/** From slug to slug, however the configuration spells them. */
export const aliasesOf = ({ grouping }: Config): Map<string, string> =>
  new Map(Object.entries(grouping?.aliases ?? {}).map(([from, to]) => [toSlug(from), toSlug(to)]));

export const withAliases = (note: Note, aliases: Map<string, string>): Note =>
  aliases.size === 0 ? note : { ...note, sigs: unique(note.sigs.map((sig) => aliases.get(sig) || sig)) };
