const WORDS = 'action[ _-]required';

/** A label, and not the start of a sentence such as "Action required if you use it". */
const LABELS = [
  String.raw`<strong>[[(]?${WORDS}[\]):]*</strong>(?! [a-z]):?`,
  String.raw`[[("]${WORDS}[\])"]:?`,
  String.raw`${WORDS}(?: ?:| -(?= )|(?=</p>|\n))`,
].join('|');

const OPENING = new RegExp(String.raw`^(<p>)?['"]?(?:${LABELS})\s*(?:<br>\s*)?`, 'i');
const LATER = new RegExp(String.raw`(?<=<p>|<li>|\.\s\s?)(?:${WORDS}:|<strong>${WORDS}:</strong>)`, 'gi');

/** A note's text or HTML without an opening "ACTION REQUIRED:", for where a flag or a heading says that. */
const withoutActionLabel = (note: string): string =>
  note.replace(OPENING, '$1').replace(/^<p><\/p>\s*/, '') || note;

/**
 * Further on in a note the label still tells where the action begins, so there it is only made quieter.
 * For plain text, give a `label` with no markup.
 */
export const withQuietActionLabels = (note: string, label = '<strong>Action:</strong>'): string =>
  withoutActionLabel(note)
    .replace(LATER, label)
    .replace(/ACTION REQUIRED(?= for )/g, 'Action required');
