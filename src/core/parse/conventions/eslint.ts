// "* 0a1b2c3 New: text (fixes #9) (#12) (Ada Marlin)": a commit a line, as ESLint's release tool writes them.
import type { Kind } from '../../kinds';
import { kindNamed } from '../notes/kind-words';
import type { PrefixRule } from '../notes/prefix';
import { isUsual, type MarkdownConvention } from './convention';
import { markdown } from './markdown';

const TYPES: Partial<Record<string, Kind>> = { Update: 'change', Upgrade: 'dependency', Breaking: 'change' };
const NAME = / \((?![#@[]|[Ff]ixes|[Rr]efs)(?:[^()]|\([^()]*\)){1,80}\)$/;
const COMMIT_AND_NAME = new RegExp(`^\\[?\`?[\\da-f]{7}\\b.*${NAME.source}`);
const PR_AND_NAME = new RegExp(`( \\(#\\d{1,9}\\))(${NAME.source})`);

/** In other changelogs, "Build:" with a capital names a part of the project. */
const capitalType: PrefixRule = ({ rest }) => {
  const [, type = ''] = /^([A-Z][a-z]{1,9}): /.exec(rest) ?? [];
  const kind = TYPES[type] ?? kindNamed(type);
  return kind && { kinds: [kind], isBreaking: type === 'Breaking', rest: '' };
};

export const eslint: MarkdownConvention = {
  ...markdown,
  name: 'eslint',
  recognises: ({ bullets }) => isUsual(bullets, COMMIT_AND_NAME),
  prefixes: [capitalType, ...markdown.prefixes],
  // The name is no login, so it stays in the text.
  withUsualCredit: (source) => source.replace(PR_AND_NAME, '$2$1'),
};
