const ACTION = /(?<![a-z])actions?[ _-]{1,2}required(?![a-z])/gi;
const NEGATION = /\b(?:no|not|without|none)\b(?: [\w-]+){0,3} ?$/i;
const BREAKING =
  /(?<![\w-])BREAKING(?![\w])|(?:^|\n)[^\p{L}\n]{0,6}(?:[Pp]otentially )?[Bb]reaking(?: [Cc]hanges?)? ?[:!\])]|[[(][Bb]reaking(?: [Cc]hanges?)?[\])]/gu;

/** A template's question, answered: "Action required: none". */
const ANSWERED_NO = /^(?: changes?)?[\]):? ]{0,4}(?:none|no|n\/a)\.?(?:\n|$)/i;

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

export const saysBreaking = (text: string): boolean => affirms(text, BREAKING);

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
  /^(?:none|na|no|tbd|actionrequired)*$/.test(text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, ''));
