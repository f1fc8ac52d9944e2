/* eslint-disable no-control-regex -- Control characters are not allowed in HTML or in feeds. */
const COLOUR_CODE = /\x1b\[[\d;]{0,20}m/g;
const INVISIBLE = /[\0-\x08\v\f\x0e-\x1f\x7f\u200b\ufeff\ufffe\uffff]/g;
/** Anything but ASCII text, arrows, dashes and quotes, which is all that most files have. */
const UNTIDY = /[^\t\n -~→–—‘’“”]/;

/** The same text whichever system or editor saved it. */
export function tidy(text: string): string {
  if (!UNTIDY.test(text)) return text;
  return text
    .toWellFormed()
    .replace(COLOUR_CODE, '')
    .replace(INVISIBLE, '')
    .replace(/\r+\n?/g, (ends) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length)))
    .replace(/[\u00a0\u2028\u2029\u202f]/g, ' ')
    .normalize();
}
