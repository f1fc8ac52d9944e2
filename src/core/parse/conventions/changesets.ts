// "- [#12](…) [`0a1b2c3`](…) Thanks [@ada](…)! - Text", under headings that give the size of the version's step.
import { BREAKING_SECTION, type HeadingRule } from '../sections/headings';
import type { MarkdownConvention } from './convention';
import { markdown, saysFix } from './markdown';

/** In other changelogs, "Major Changes" are only large ones. */
const majorChanges: HeadingRule = ({ words }) =>
  words === 'major changes' ? { ...BREAKING_SECTION, kind: 'change' } : null;

export const changesets: MarkdownConvention = {
  ...markdown,
  name: 'changesets',
  recognises: ({ text }) => /^#+ patch changes|^- [\da-f]{7}: |\)! - /im.test(text),
  headings: [majorChanges, ...markdown.headings],
  kindOf(text, { kind, title }) {
    if (/^Updated dependencies\b/.test(text)) return 'dependency';
    // A changeset's size is not its kind, and most patches are fixes.
    return saysFix(text) && (!kind || /^patch/i.test(title)) ? 'bug' : null;
  },
};
