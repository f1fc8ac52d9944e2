// "* **scope:** text ([#12](…)) ([0a1b2c3](…))", as conventional-changelog and release-please make it from commits.
import { joinFollowing, type Gatherer } from '../sections/gather';
import type { MarkdownConvention } from './convention';
import { markdown } from './markdown';

/** A commit's footer is copied under this heading, and none of it is indented. */
const withFooters: Gatherer = (blocks, { title }, { isFragment }) =>
  title === 'BREAKING CHANGES' && !isFragment
    ? joinFollowing(blocks, (_, following) => following.length)
    : blocks;

export const conventionalChangelog: MarkdownConvention = {
  ...markdown,
  name: 'conventional-changelog',
  recognises: ({ text }) => / \(\[[\da-f]{7}\]\(/.test(text),
  gatherers: [withFooters, ...markdown.gatherers],
};
