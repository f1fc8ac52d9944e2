// "* \[[`0a1b2c3d4e`](…)] - **(SEMVER-MAJOR)** **scope**: text (Ada Marlin) [#12](…)", from Node.js's changelog-maker.
import type { PrefixRule } from '../notes/prefix';
import { asIfAbsent, BREAKING_SECTION, type HeadingRule } from '../sections/headings';
import type { MarkdownConvention } from './convention';
import { markdown } from './markdown';

const STEP = /^\*\*\(SEMVER-([A-Z]+)\)\*\* /;

const semverStep: PrefixRule = ({ rest }) => {
  const [mark, step] = STEP.exec(rest) ?? [];
  return mark ? { rest: rest.slice(mark.length), isBreaking: step === 'MAJOR' } : null;
};

const commitsOfStep: HeadingRule = ({ words }, above) => {
  if (words === 'semver major commits') return BREAKING_SECTION;
  return /^semver \w+ commits$/.test(words) ? asIfAbsent(above) : null;
};

export const node: MarkdownConvention = {
  ...markdown,
  name: 'node',
  recognises: ({ text }) => /\*\*\(SEMVER-[A-Z]+\)\*\*|^\* \\?\[\[`[\da-f]{10}`\]\(/m.test(text),
  headings: [commitsOfStep, ...markdown.headings],
  prefixes: [semverStep, ...markdown.prefixes],
};
