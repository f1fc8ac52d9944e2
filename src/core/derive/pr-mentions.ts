import { groupBy, memoize, unique } from '../collections';
import type { AnchoredProse, Book, Entry, Release } from '../model';

/** A note or a passage whose text names a PR that is not its own. */
export interface PrMention {
  release: Release;
  place: Entry | AnchoredProse;
}

/** Shorter numbers are mostly steps, ranks and standards. A link is believed at any length. */
const BARE_NUMBER = /(?<![\w/&#-])#([1-9]\d{3,8})\b/g;

/** By PR, newest release first. Only a PR of the project's own repository counts. */
export const prMentionsOf = memoize(({ project, releases }: Book): Map<string, PrMention[]> => {
  const ownLink = `href="${project.repository}/pull/`;
  function mentioned(place: PrMention['place']): string[] {
    const { html, text } = place;
    if (!text.includes('#') && !html.includes(ownLink)) return [];
    const linked = html
      .split(ownLink)
      .slice(1)
      .flatMap((rest) => /^[1-9]\d{0,8}\b/.exec(rest) ?? []);
    // A number that links elsewhere is an issue's or another repository's, and one in code is no reference.
    const prose = html.replace(/<(a|code)\b.*?<\/\1>/gs, '');
    const bare = [...prose.matchAll(BARE_NUMBER)].map(([, number = '']) => number);
    return unique([...linked, ...bare]).filter((pr) => !('prs' in place && place.prs.includes(pr)));
  }
  const places = releases.flatMap((release) =>
    [...release.prose, ...release.entries].map((place) => ({ release, place })),
  );
  return groupBy(places, ({ place }) => mentioned(place));
});
