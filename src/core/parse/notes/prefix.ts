import type { Kind } from '../../kinds';
import { kindNamed } from './kind-words';

/** What the first words of a note say about it. */
export interface Prefix {
  /** The note without its tags. */
  body: string;
  kinds: Kind[];
  isBreaking: boolean;
  scope: string | null;
  /** The scope is only a word before a colon, which means something if the file's other notes do the same. */
  isPlain: boolean;
}

const TAG = /^[*_]{0,2}\\?\[([A-Za-z /-]{3,30})\\?\](?!\()[*_]{0,2}:? */;
const COMMIT_TYPE = /^\*{0,2}([A-Za-z]{2,13})(?:\(([^()\n]{1,40})\))?(!)?\*{0,2}:\*{0,2} /;
const MARKED_SCOPE =
  /^(?:\*\*([^*:\n]{1,40})(?::\*\*|\*\*:)|__([^_:\n]{1,40})(?::__|__:)|[*_]\(([^()\n]{1,40})\)[*_]) /;
const PLAIN_SCOPE =
  /^(?:`?([\p{L}@][\p{L}\d@./_+#-]{0,69}(?:,? [\p{L}\d./_-]{1,20}){0,2})`?:|(?:\\|`)?\[`?([\p{L}@][\p{L}\d@./_ ,-]{1,59})`?\\?\]`?:?) /u;
const BREAKING = /^breaking(?: changes?)?$/i;
const BOLD_BREAKING = /^(?:\S{1,40}: )?\*\*breaking(?: changes?)?\*\*/i;
/** An emoji or a remark on its size may stand before its type or scope. */
const ORNAMENT =
  /^(?:[\p{Extended_Pictographic}\ufe0f\u200d]{1,8} +|\*\*\(SEMVER-[A-Z]+\)\*\* |\[EXPERIMENTAL\] )/u;
const NOT_A_SCOPE =
  /^(?:notes?|nb|warning|important|reminder|caution|todo|wip|new(?= )|example|see|breaking|action required|experimental|fix(?:e[sd])?|add(?:s|ed)?|remove[sd]?|update[sd]?|revert|bump|backport|cherry[ -]?pick|cve-|ghsa-)(?![a-z])|^(?:release[ /-])?v?\d+\.[\dx]|^\*$|breaking change/i;

/** Reads "[BUGFIX] api: …", "feat(api)!: …", "**api:** …" and "*(api)* …". */
export function readPrefix(source: string): Prefix {
  const prefix: Prefix = { body: source, kinds: [], isBreaking: false, scope: null, isPlain: false };
  for (let tag = TAG.exec(source); tag && prefix.kinds.length < 4; tag = TAG.exec(prefix.body)) {
    const words = (tag[1] ?? '').split('/');
    const kinds = words.flatMap((word) =>
      BREAKING.test(word) ? ['change' as const] : (kindNamed(word) ?? []),
    );
    if (kinds.length < words.length) break;
    prefix.kinds.push(...kinds);
    prefix.isBreaking ||= words.some((word) => BREAKING.test(word));
    prefix.body = prefix.body.slice(tag[0].length);
  }

  prefix.isBreaking ||= BOLD_BREAKING.test(prefix.body) || prefix.body.startsWith('**(SEMVER-MAJOR)');
  const words = prefix.body.replace(ORNAMENT, '');
  if (/^Revert ["“]/.test(words)) return { ...prefix, kinds: [...prefix.kinds, 'revert'] };

  const [, type = '', typeScope, bang] = COMMIT_TYPE.exec(words) ?? [];
  // "CI: …" and "**build:** …" name parts of a project, where "ci: …" names a type of commit.
  const isPart =
    !typeScope &&
    !bang &&
    (kindNamed(type) === 'cleanup' ? !/^[a-z]/.test(words) : words.startsWith('**') && /^[a-z]/.test(type));
  const kind = isPart || (prefix.kinds.length > 0 && !typeScope) ? null : kindNamed(type);
  if (kind)
    return {
      ...prefix,
      kinds: [...prefix.kinds, kind],
      isBreaking: prefix.isBreaking || !!bang,
      scope: typeScope ?? null,
    };

  const marked = MARKED_SCOPE.exec(words)?.slice(1).find(Boolean);
  const scope = marked ?? PLAIN_SCOPE.exec(words)?.slice(1).find(Boolean);
  return scope && !NOT_A_SCOPE.test(scope)
    ? { ...prefix, scope: scope.replaceAll('`', ''), isPlain: !marked }
    : prefix;
}
