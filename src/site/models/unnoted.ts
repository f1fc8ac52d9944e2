import { cardOf, type Card } from '../../core/card';
import { unique } from '../../core/collections';
import { changesByPr } from '../../core/derive/changes';
import { cvesOf } from '../../core/derive/security/cves';
import type { UnnotedRelease } from '../../core/derive/unnoted-releases';
import type { Book } from '../../core/model';

/** What the page of a release with no notes can still show. */
export interface UnnotedPage {
  /** The changes that it is on record as having picked. */
  cards: Card[];
  /** The picked PRs that no note tells of. */
  otherPrs: string[];
  /** The CVEs whose advisory or record names it as a fix. */
  fixedCves: string[];
}

export function unnotedPage(book: Book, { version, cherryPicks }: UnnotedRelease): UnnotedPage {
  const picked = unique(cherryPicks.flatMap(({ originals }) => originals));
  const byPr = changesByPr(book);
  return {
    cards: unique(picked.flatMap((pr) => byPr.get(pr)?.slice(0, 1) ?? [])).map((change) => cardOf(change)),
    otherPrs: picked.filter((pr) => !byPr.has(pr)),
    fixedCves: cvesOf(book).flatMap(({ facts: { id, components, recorded } }) =>
      [...components, ...(recorded?.packages ?? [])].some(({ fixed }) => fixed.includes(version)) ? id : [],
    ),
  };
}
