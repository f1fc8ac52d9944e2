// How text is cut into words. The indexer, the query and the highlighter all go through here.
import { lower, plain, VERSION_MARK } from '../../fold';

const LETTER = String.raw`[\p{L}\p{N}\p{M}]`;
/** Scripts that put no spaces between words, and emoji: every character may start or end a match. */
const UNSPACED = String.raw`[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`;
const LONER = String.raw`(?:(?=\p{L})${UNSPACED}|\p{Extended_Pictographic})`;

/** Chinese and Japanese, where a space or a line's end between two characters means nothing. */
export const IDEOGRAPHIC = /(?=\p{L})[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]/u;
const WRAPPED_WORD = new RegExp(
  String.raw`\S+(?:(?<=${IDEOGRAPHIC.source})\s+(?=${IDEOGRAPHIC.source})\S+)*`,
  'gu',
);

/** The pattern that finds each word of a text, as it is written. */
export const wordPatternFor = (text: string): RegExp =>
  /[\u3000-\uffff]/.test(text) ? WRAPPED_WORD : /\S+/g;

/** A written word as `readWord` takes it. */
export const plainWord = (written: string): string => plain(written).replace(/\s/g, '');

/** Letters and digits with no punctuation between them, but for the dots of a number such as 3.5.1. */
export const RUN = new RegExp(String.raw`${LONER}\p{M}*|(?:(?!${LONER})${LETTER}|(?<=\d)\.(?=\d))+`, 'gu');

/** Where a part starts inside a run: podName, HPAScale (but not CRDs or IPv6), v1beta1, go1.22, sha256. */
export const INNER_PART =
  /(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}(?![sv](?!\p{Ll}))\p{Ll})|(?<=\d)(?=\p{Ll}{3})|(?<=\p{L})(?=\d+\.\d|\d{3})/gu;

/** The plain words that a name is made of, in lower case: "max", "pods" for `maxPods` or `--max-pods`. */
export const partsOf = (name: string): string[] =>
  (plain(name).match(/[\p{L}\p{N}]+/gu) ?? []).flatMap((run) => run.split(INNER_PART)).map(lower);

/** Punctuation that says what follows: a flag, a reference, a login, a path, a field or a variable. */
const LEAD = /(?:--|[#@/.$])$/;

/** A dash leads only in a flag of one letter. Tried on the two characters before a run, and the run. */
const SHORT_FLAG = /^[^\p{L}\p{N}-]?-[a-z]$/iu;

/** Punctuation that ends a sentence or a quotation, and is no part of the word before it. */
const CLOSING = new Set(`.,;:!?)]}>"'*。、」』`);

/** A place in a word where a match may begin. */
export interface Start {
  at: number;
  /** Whether it stands for its run in a phrase. Each run has exactly one such start. */
  opensRun: boolean;
  /** The telling punctuation just before it, or nothing. */
  lead: string;
}

/** What stands between two spaces, without the punctuation that closes it. */
export interface Word {
  /** In lower case, with any opening punctuation. */
  text: string;
  /** Never empty. The first is where the word's letters begin. */
  starts: Start[];
}

/** Reads plain text that holds no space. Null when it has no letter or digit. */
export function readWord(written: string): Word | null {
  const starts: Start[] = [];
  let lastEnd = 0;
  for (const { 0: run, index } of written.matchAll(RUN)) {
    const before = written.slice(Math.max(lastEnd, index - 2), index);
    const lead =
      LEAD.exec(before)?.[0] ??
      (SHORT_FLAG.test(written.slice(Math.max(0, index - 2), index) + run) ? '-' : '');
    const opening = VERSION_MARK.test(run) ? 1 : 0;
    for (const at of [0, ...Array.from(run.matchAll(INNER_PART), (part) => part.index)])
      starts.push({ at: index + at, opensRun: at === opening, lead: at === 0 ? lead : '' });
    lastEnd = index + run.length;
  }
  let end = written.length;
  while (end > lastEnd && CLOSING.has(written.charAt(end - 1))) end--;
  return starts.length > 0 ? { text: lower(written.slice(0, end)), starts } : null;
}
