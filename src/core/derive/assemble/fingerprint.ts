import fnv1a from '@sindresorhus/fnv1a';

/** The text's words in lower case, so that spacing and punctuation make no difference. */
export const plainWords = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/** A short name for a text, fit for a URL. Links depend on it: it must never change. */
export const fingerprint = (text: string): string =>
  fnv1a(plainWords(text), { size: 32 }).toString(16).padStart(8, '0');
