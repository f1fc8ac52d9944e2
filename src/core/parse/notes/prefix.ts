import { BACKPORT_TAG } from '../../backport';
import type { Kind } from '../../kinds';
import { kindNamed } from './kind-words';

/** What the first words of a note say about it. */
export interface Prefix {
  /** The note without its tags. */
  body: string;
  /** What is still to be read for a prefix. Empty once a rule has found the last. */
  rest: string;
  kinds: Kind[];
  isBreaking: boolean;
  scope: string | null;
  /** The scope is only a word before a colon, which means something if the file's other notes do the same. */
  isPlain: boolean;
}

/** What a rule learns from the words that are still to be read. */
export type PrefixRule = (prefix: Prefix) => Partial<Prefix> | null;

const TAG = /^[*_]{0,2}\\?\[([A-Za-z /-]{3,30})\\?\](?!\()[*_]{0,2}:? */;
const COMMIT_TYPE = /^\*{0,2}([A-Za-z]{2,13})(?:\(([^()\n]{1,40})\))?(!)?\*{0,2}:\*{0,2} /;
const MARKED_SCOPE =
  /^(?:\*\*([^*:\n]{1,40})(?::\*\*|\*\*:)|__([^_:\n]{1,40})(?::__|__:)|[*_]\(([^()\n]{1,40})\)[*_]) /;
const PLAIN_SCOPE =
  /^(?:`?([\p{L}@][\p{L}\d@./_+#-]{0,69}(?:,? [\p{L}\d./_-]{1,20}){0,2})`?:|(?:\\|`)?\[`?([\p{L}@][\p{L}\d@./_ ,-]{1,59})`?\\?\]`?:?) /u;
const BREAKING = /^breaking(?: changes?)?$/i;
const BACKPORT = new RegExp(`^${BACKPORT_TAG}:? `, 'i');
const EMOJI = /^[\p{Extended_Pictographic}\ufe0f\u200d]{1,8} +/u;
/** Below this share of the notes, a word before a colon is just how a sentence starts. */
const SCOPED_SHARE = 0.15;
const NOT_A_SCOPE =
  /^(?:notes?|nb|warning|important|reminder|caution|todo|wip|new(?= )|example|see|breaking|action required|experimental|fix(?:e[sd])?|add(?:s|ed)?|remove[sd]?|update[sd]?|revert|bump|backport|cherry[ -]?pick|cve-|ghsa-)(?![a-z])|^v?\d+\.[\dx]|^\*$|breaking change/i;

/** "[BUGFIX]" and "[FEATURE/ENHANCEMENT]", which are taken out of the text. */
export const tags: PrefixRule = (prefix) => {
  let { body, kinds, isBreaking } = prefix;
  for (let tag = TAG.exec(body); tag && kinds.length < 4; tag = TAG.exec(body)) {
    const words = (tag[1] ?? '').split('/');
    const named = words.flatMap((word) =>
      BREAKING.test(word) ? ['change' as const] : (kindNamed(word) ?? []),
    );
    if (named.length < words.length) break;
    kinds = [...kinds, ...named];
    isBreaking ||= words.some((word) => BREAKING.test(word));
    body = body.slice(tag[0].length);
  }
  return body === prefix.body ? null : { body, rest: body, kinds, isBreaking };
};

const backportTag: PrefixRule = ({ rest }) => ({ rest: rest.replace(BACKPORT, '') });

const ornament: PrefixRule = ({ rest }) => ({ rest: rest.replace(EMOJI, '') });

const revert: PrefixRule = ({ rest, kinds }) =>
  /^Revert ["“]/.test(rest) ? { kinds: [...kinds, 'revert'], rest: '' } : null;

/** "feat(api)!: …". */
const commitType: PrefixRule = ({ rest, kinds, isBreaking }) => {
  const [, type, scope = null, bang] = COMMIT_TYPE.exec(rest) ?? [];
  const kind = type && kindNamed(type);
  if (!kind || (kinds.length > 0 && !scope)) return null;
  // "CI: …" and "**build:** …" name parts of a project, where "ci: …" names a type of commit.
  const isPart = !scope && !bang && (kind === 'cleanup' ? !/^[a-z]/.test(rest) : /^\*\*[a-z]/.test(rest));
  return isPart ? null : { kinds: [...kinds, kind], isBreaking: isBreaking || !!bang, scope, rest: '' };
};

/** "**api:** …", "*(api)* …" and "api: …". */
const scope: PrefixRule = ({ rest }) => {
  const marked = MARKED_SCOPE.exec(rest)?.slice(1).find(Boolean);
  const name = marked ?? PLAIN_SCOPE.exec(rest)?.slice(1).find(Boolean);
  return name && !NOT_A_SCOPE.test(name)
    ? { scope: name.replaceAll('`', ''), isPlain: !marked, rest: '' }
    : null;
};

export const USUAL_PREFIXES = [tags, backportTag, ornament, revert, commitType, scope];

export const readPrefix = (source: string, rules: PrefixRule[]): Prefix =>
  rules.reduce<Prefix>((prefix, rule) => ({ ...prefix, ...rule(prefix) }), {
    body: source,
    rest: source,
    kinds: [],
    isBreaking: false,
    scope: null,
    isPlain: false,
  });

export function havePlainScopes(bullets: string[], rules: PrefixRule[]): boolean {
  const scoped = bullets.filter((bullet) => readPrefix(bullet, rules).isPlain);
  return scoped.length > 1 && scoped.length >= bullets.length * SCOPED_SHARE;
}
