import type { Style } from './context';
import { readPrefix } from './notes/prefix';
import type { Block } from './outline/blocks';
import { BULLET } from './outline/lines';

const SIG_SUFFIX = /\) ?\[SIG [A-Z]|^#+ \**(?:SIG[ -]\w|changes by kind)/im;
export const KRELS_CREDIT = /\(\[#\d+\]\([^\s()]{1,200}\), \[@/;
const CHANGESET = /^#+ patch changes|^- [\da-f]{7}: |\)! - /im;
/** Release Drafter's "Title @ada (#12)". */
export const BARE_AUTHOR = / (@[\w-]{1,39}(?:\[bot\])?) \((#\d{1,9})\)$/;
/** Below this share of the notes, a word before a colon is just how a sentence starts. */
const SCOPED_SHARE = 0.15;

export function styleOf(text: string, blocks: Block[], isFragment: boolean): Style {
  const isKrel =
    SIG_SUFFIX.test(text) ||
    (KRELS_CREDIT.test(text) && (isFragment || /^#+ change(?:log|s) since/im.test(text)));
  const items = isKrel
    ? []
    : blocks
        .filter(({ type }) => type === 'item')
        .map(({ lines }) => lines[0]?.text.replace(BULLET, '') ?? '');
  const scoped = items.filter((item) => readPrefix(item).isPlain);
  const signed = items.filter((item) => BARE_AUTHOR.test(item) && !/\b(?:by|thanks(?: to)?) @/i.test(item));
  const paragraphs = blocks.filter(({ type }) => type === 'paragraph');
  return {
    isKrel,
    isFragment,
    isChangesets: CHANGESET.test(text),
    hasBareAuthors: signed.length > 1 && signed.length * 2 > items.length,
    hasCommitLinks: / \(\[[\da-f]{7}\]\(/.test(text),
    hasParagraphNotes: !isKrel && !isFragment && items.length * 5 < paragraphs.length,
    hasPlainScopes: scoped.length > 1 && scoped.length >= items.length * SCOPED_SHARE,
  };
}
