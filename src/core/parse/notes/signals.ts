import type { Rendered } from '../markdown/render';

const ACTION = /(?<![a-z])actions?[ _-]{1,2}required(?![a-z])/gi;
const NEGATION = /\b(?:no|not|without|none)\b(?: [\w-]+){0,3} ?$/i;
const INCOMPATIBLE = '(?:backwards?[ -])?incompatib(?:le|ility)';
const BREAKING_WORDS = `(?:potentially |possibly )?(?:breaking|${INCOMPATIBLE}|BC[ -]break)(?: changes?)?`;
const IN_CAPITALS =
  /(?<![\w-])(?:BREAKING|BACKWARDS?[ -]INCOMPATIB(?:LE|ILITY)|INCOMPATIBLE CHANGES?|BC[ -]BREAK)(?!\w)/g;
/** At the start of a line or a sentence, or in brackets. */
const AS_LABEL = new RegExp(
  `(?:(?:^|\\n)[^\\p{L}\\n]{0,6}|\\. )${BREAKING_WORDS}(?: ?[:!\\])]| [–—-] | for [^:.\\n]{1,40}:)|[[(]${BREAKING_WORDS}[\\]),:]`,
  'giu',
);
const IN_A_SENTENCE = new RegExp(
  `^breaking changes? (?:in|to)\\b|\\b(?:this(?: change)?|it|which) is an? (?:\\w+ly |minor |small )?(?:breaking|${INCOMPATIBLE}) change\\b`,
  'gi',
);
/** Not a bold "incompatible" alone, which may be any word of its sentence. */
const IN_BOLD = new RegExp(
  `<(?:strong|b|em)>[^\\p{L}<]{0,4}(?!incompatible<)${BREAKING_WORDS}[^\\p{L}<]{0,4}</`,
  'giu',
);

/** A template's question, answered: "Action required: none". */
const ANSWERED_NO = /^(?: changes?)?(?:\w{1,6}>)?[\]):? ]{0,4}(?:none|no|n\/a)\.?(?:\n|<|$)/i;

const affirms = (text: string, pattern: RegExp): boolean =>
  text.search(pattern) >= 0 &&
  [...text.matchAll(pattern)].some(({ 0: words, index }) => {
    const end = index + words.length;
    return (
      !NEGATION.test(text.slice(Math.max(0, index - 60), index)) &&
      !ANSWERED_NO.test(text.slice(end, end + 30))
    );
  });

/** "ACTION REQUIRED" in any spelling, but not "no action required". */
export const saysActionRequired = (text: string): boolean => affirms(text, ACTION);

export const saysBreaking = ({ text, html }: Rendered): boolean =>
  /break|incompat/i.test(text) &&
  ([IN_CAPITALS, AS_LABEL, IN_A_SENTENCE].some((pattern) => affirms(text, pattern)) ||
    affirms(html, IN_BOLD));

export const deniesAction = (text: string): boolean =>
  /^no (?:user )?actions? (?:is |are )?(?:required|needed)[.;]/i.test(text);

/** Whether a note asks something of its reader, where others beside it only announce. */
export const asksSomething = (text: string): boolean =>
  /\b(?:must|should|needs? to|have to|required?|removed|no longer|be sure|make sure|ensure|please|before (?:you )?upgrad\w+|instead)\b/i.test(
    text,
  );

/** A list of dependencies may go on citing the PR that last changed one. */
export const saysUnchanged = (text: string): boolean =>
  /\b(?:unchanged|(?:is|are) (?:still|the same)|(?:remains?|stays?) (?:at|the same))\b/i.test(text);

/** What authors type where a note is asked for and none is needed. */
export const isPlaceholder = (text: string): boolean =>
  text.length < 40 &&
  /^(?:none|na|no|tbd|actionrequired|releasenote)*$/.test(text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, ''));
