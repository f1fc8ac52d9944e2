// "* \[[`0a1b2c3d4e`](…)] - **(SEMVER-MAJOR)** **scope**: text (Ada Marlin) [#12](…)", from Node.js's changelog-maker.
import type { PrefixRule } from '../notes/prefix';
import type { MarkdownConvention } from './convention';
import { markdown } from './markdown';

const STEP = /^\*\*\(SEMVER-([A-Z]+)\)\*\* /;

const semverStep: PrefixRule = ({ rest }) => {
  const [mark, step] = STEP.exec(rest) ?? [];
  return mark ? { rest: rest.slice(mark.length), isBreaking: step === 'MAJOR' } : null;
};

export const node: MarkdownConvention = {
  ...markdown,
  name: 'node',
  recognises: ({ text }) => /\*\*\(SEMVER-[A-Z]+\)\*\*|^\* \\?\[\[`[\da-f]{10}`\]\(/m.test(text),
  prefixes: [semverStep, ...markdown.prefixes],
};
