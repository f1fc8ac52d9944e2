// Folds the spellings of a text into one, so that what a reader types can be compared with what a note says.

const ASCII = /^[\0-_a-\x7f]*$/;

/** A version is the same with or without its v. */
export const VERSION_MARK = /^v(?=\d+\.\d)/i;

/** Without accents, backticks, invisible characters and typographic variants. Case is kept. */
export const plain = (text: string): string =>
  ASCII.test(text)
    ? text
    : text
        .normalize('NFKD')
        .replace(/[\u0300-\u036f]|[`\p{Cf}\p{Variation_Selector}]/gu, '')
        .normalize('NFC')
        .replace(/[‘’]/g, "'")
        .replace(/[“”„]/g, '"')
        .replace(/[‐−]/g, '-');

/** Keeps the length of plain text. A Greek final sigma is lowered like any other, so that prefixes agree. */
export const lower = (text: string): string => text.toLowerCase().replaceAll('ς', 'σ');

/** The same for "SIG Node", "sig/node" and "sig-node", and for a version with and without its v. */
export const nameKey = (name: string): string =>
  lower(plain(name))
    .trim()
    .replace(VERSION_MARK, '')
    .replace(/(?<!\d)[\s/_-]|[\s/_-](?!\d)/g, '');
