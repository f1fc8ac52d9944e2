/** The same text whichever system or editor saved it. */
export function tidy(text: string): string {
  return (
    text
      .toWellFormed()
      .replace(/\r+\n?/g, (ends) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length)))
      // eslint-disable-next-line no-control-regex -- Control characters are not allowed in HTML or in feeds.
      .replace(/[\0-\x08\v\f\x0e-\x1f\x7f\u200b\ufeff\ufffe\uffff]/g, '')
      .replace(/[\u00a0\u2028\u2029\u202f]/g, ' ')
      .normalize()
  );
}
