import { unique } from './collections';

/** The source of a case-insensitive pattern for a CVE id. Word processors turn its hyphens into dashes. */
export const CVE_ID = 'CVE[-‑–]\\d{4}[-‑–]\\d{4,9}(?!\\d)';

const EVERY_ID = new RegExp(`\\b${CVE_ID}`, 'gi');
const WHOLE_ID = new RegExp(`^${CVE_ID}$`, 'i');

export const isCveId = (text: string): boolean => WHOLE_ID.test(text);

/** The ids that a text names, each once and in its standard spelling. */
export const cvesIn = (text: string): string[] =>
  unique(text.match(EVERY_ID)?.map((id) => id.toUpperCase().replace(/[‑–]/g, '-')) ?? []);
