import type { Chapter } from './outline/chapters';
import { headingTitle } from './outline/headings';
import { readReleaseHeading } from './outline/release-heading';
import { commonest } from './repository';

const ABOUT_NOTES =
  /\b(?:the )?(?:change ?logs?|release (?:notes|history)|version history|revision history|releases|changes|history|news|what's new)\b(?: (?:for|of|in|to)\b)?/gi;

function nameIn(title: string): string | null {
  const name = title.replace(ABOUT_NOTES, '').replace(/^[\s:|–—-]+|(?:'s)?[\s:|–—-]*$/g, '');
  const isName =
    /\p{L}/u.test(name) &&
    name.split(' ').length <= 4 &&
    !/\d\.\d|^(?:all|notable|project|table of contents|contents)\b/i.test(name);
  return isName ? name : null;
}

/** The project's name: from the file's title, or else from headings such as "Kotlin 1.9.20 Release Notes". */
export function inferTitle(chapters: Chapter[], frontMatterTitle: string | null): string | null {
  const [start, ...rest] = chapters;
  const first = start?.blocks.find(({ type }) => type === 'heading');
  // The title of a file that holds one release is that of the release.
  const written =
    rest.length === 0
      ? null
      : (frontMatterTitle?.slice(0, 200) ?? (first?.level === 1 ? headingTitle(first) : null));
  const subtitles = chapters.flatMap(({ blocks }) =>
    blocks.filter(({ level }) => level === 1).map(headingTitle),
  );
  const names = [
    ...chapters.map(({ release }) => release?.name),
    ...subtitles
      .filter((title) => /release notes$/i.test(title))
      .map((title) => readReleaseHeading(title)?.name),
  ];
  return nameIn(written ?? '') ?? commonest(names.flatMap((name) => name || []))[0] ?? null;
}
