/** The source of a case-insensitive pattern for what stands before a backport's title: "[release-1.9]". */
export const BACKPORT_TAG =
  '\\[(?:(?:backport|cherry[ -]?pick)[\\w ./:-]{0,40}|(?:release[ /-])?v?\\d[\\w.]*)\\]';
