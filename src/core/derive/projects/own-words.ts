/** Words that say what a file or folder holds, and not whose it is. */
const GENERIC_WORD =
  /^(change(log|note)?s?|logs?|history|news|releases?|(release|rel)?notes?|unreleased|drafts?|versions?|content|docs?|documentation|src|site|website|readme|index|old|archived?|legacy|current|latest|alpha\d*|beta\d*|rc\d*|v?\d+|x|)$/i;

/** These say so only with no other word: `db-migration` is not `db`. */
const GENERIC_ALONE =
  /^(?:versioned|upgrad(?:e|es|ing)|migrat(?:ion|ing)|guides?|posts|debian|translations?)$/i;

/** "zh-CN", "pt_BR", and the commonest languages whose codes are no names of software. */
const LANGUAGE = /(?<=^|[._])(?:[a-z]{2}[-_](?:[A-Z]{2}|Han[st])|zh-(?:cn|tw)|pt-br|en|zh|ja|ko|fr|de|ru)$/;

/** The words of a file's or folder's name that may name a project: "vite" of "vite-changelog-5.x". */
export function ownWords(name: string): string[] {
  const words = name
    .replace(LANGUAGE, '')
    .split(/[\s._-]/)
    .filter((word) => !GENERIC_WORD.test(word));
  return words.every((word) => GENERIC_ALONE.test(word)) ? [] : words;
}

/** Whether each folder in this one is a package, whatever it is called. */
export const holdsPackages = (folder: string): boolean =>
  /^(?:packages|crates|apps|libs|modules|plugins|charts)$/i.test(folder);
