const LABEL =
  /^(<p>)?(?:<strong>[[(]?action required[\]):]*<\/strong>:?|[[(]action required[\])]:?|action required(?::| -(?= )|(?=<\/p>|\n)))\s*(?:<br>\s*)?/i;

/** A note's text or HTML without an opening "ACTION REQUIRED:", for where a flag or a heading says that. */
export const withoutActionLabel = (note: string): string =>
  note.replace(LABEL, '$1').replace(/^<p><\/p>\s*/, '') || note;

/** Further on in a note's HTML the label still tells where the action begins, so there it is only made quieter. */
export const withQuietActionLabels = (markup: string): string =>
  withoutActionLabel(markup).replace(/(?<=<p>|\.\s)ACTION REQUIRED:/g, '<strong>Action:</strong>');
