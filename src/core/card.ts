import { memoize, unique } from './collections';
import type { Appearance, Change } from './derive/changes';
import type { Entry } from './model';

/** All that the entry card shows. Plain JSON, so that the browser can be sent it. */
export interface Card extends Pick<
  Entry,
  | 'anchor'
  | 'prs'
  | 'html'
  | 'topic'
  | 'authors'
  | 'sigs'
  | 'kinds'
  | 'areas'
  | 'docs'
  | 'cves'
  | 'gates'
  | 'modules'
  | 'actionRequired'
  | 'revertedIn'
> {
  /** The release that holds this wording; with `anchor`, the entry's address. */
  version: string;
  /** All the PRs of its change. */
  changePrs: string[];
  /** Every release that carries the change, newest first. */
  versions: string[];
  /** The entry's anchor in those of `versions` where it is not `anchor`, as after a backport. */
  otherAnchors?: Record<string, string>;
  /** Further ids that it answers to on a release's page, so that `#pr-N` finds it by any of its PRs. */
  aliases?: string[];
  /** `html` is only the start of the note. */
  isCut?: boolean;
  advisory: { cve: string; title: string; severity: string | null } | null;
}

const versionsOf = memoize(({ appearances }: Change): string[] =>
  unique(appearances.map(({ release }) => release.version)),
);

export function cardWithoutOtherAnchors(change: Change, { release, entry }: Appearance): Card {
  const { anchor, prs, html, topic, authors, sigs, kinds, areas, docs, cves, gates, modules, advisory } =
    entry;
  return {
    anchor,
    prs,
    html,
    topic,
    authors,
    sigs,
    kinds,
    areas,
    docs,
    cves,
    gates,
    modules,
    actionRequired: entry.actionRequired,
    ...(entry.revertedIn && { revertedIn: entry.revertedIn }),
    version: release.version,
    changePrs: change.prs,
    versions: versionsOf(change),
    advisory: advisory && { cve: advisory.cve, title: advisory.title, severity: advisory.severity },
  };
}

export function cardOf(change: Change, appearance: Appearance = change.main): Card {
  const card = cardWithoutOtherAnchors(change, appearance);
  card.otherAnchors = Object.fromEntries(
    change.appearances
      .filter(({ release, entry }) => release !== appearance.release && entry.anchor !== card.anchor)
      .map(({ release, entry }) => [release.version, entry.anchor]),
  );
  return card;
}
