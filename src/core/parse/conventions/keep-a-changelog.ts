// "## [1.2.0] - 2024-05-01", and lists under "### Added", "### Fixed" and four more. The usual rules read all of it.
import type { MarkdownConvention } from './convention';
import { markdown } from './markdown';

export const keepAChangelog: MarkdownConvention = {
  ...markdown,
  name: 'keep-a-changelog',
  recognises: ({ text }) => /keepachangelog\.com|^### (?:Added|Fixed)$/m.test(text) && /^## \[/m.test(text),
};
