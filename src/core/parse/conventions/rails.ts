// Notes of several paragraphs, each signed "*Ada Marlin*". Until a branch has a release, its file has no heading.
import type { TextConvention } from './convention';
import { markdown } from './markdown';

const LAST_LINE = /^Please check \[[\w.-]{1,30}\]\(\S+\) for previous changes\.$/m;

export const rails: TextConvention = {
  ...markdown,
  name: 'rails',
  recognises: ({ text }) => LAST_LINE.test(text),
  toMarkdown: (lines) =>
    lines.some(({ text }) => text.startsWith('## '))
      ? lines
      : [{ text: '## Unreleased', number: 1 }, ...lines],
  boilerplate: LAST_LINE,
};
