// "- 🐛 Text": an emoji gives each note's kind, in any language. As gitmoji has them, with Ant Design's.
import type { Kind } from '../../kinds';
import type { PrefixRule } from '../notes/prefix';
import { isUsual, type MarkdownConvention } from './convention';
import { markdown } from './markdown';

/** Not 🔥, which removes code in one list and marks a highlight in the other. */
const EMOJI: [Kind, string][] = [
  ['security', '🔒'],
  ['deprecation', '🗑'],
  ['feature', '✨🆕🎉'],
  ['change', '💥💄🎨♿🌐⌨'],
  ['performance', '⚡'],
  ['bug', '🐛🐞🚑🩹'],
  ['revert', '⏪'],
  ['documentation', '📝📖📚'],
  ['dependency', '⬆⬇📌'],
  ['cleanup', '♻🛠🔧🌱👷✅'],
];
const KINDS = new Map(EMOJI.flatMap(([kind, signs]) => [...signs].map((sign) => [sign, kind] as const)));

const emojiKind: PrefixRule = ({ body, kinds, isBreaking }) => {
  const [sign = ''] = body;
  const kind = KINDS.get(sign);
  return kind && kinds.length === 0 ? { kinds: [kind], isBreaking: isBreaking || sign === '💥' } : null;
};

export const gitmoji: MarkdownConvention = {
  ...markdown,
  name: 'gitmoji',
  recognises: ({ bullets }) => isUsual(bullets, /^\p{Extended_Pictographic}/u, 0.3),
  prefixes: [...markdown.prefixes, emojiKind],
};
