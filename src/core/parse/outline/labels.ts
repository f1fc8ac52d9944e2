// Lines above a list that may do the work of a heading.

export const BOLD_LABEL = /^(\*\*|__)[^*_.]+\1:?$/;

/** A line such as "EXPERIMENTS:". */
export const CAPITALS = /^[A-Z][A-Z /&-]{3,40}:$/;

const FEW_WORDS = /^\p{Lu}[\p{L}\d/&'-]{0,30}(?: [\p{L}\d/&'-]{1,30}){0,3}:$/u;
const LEADS_IN =
  /\b(?:th(?:e|is|ese|at)|you|we|it|is|are|was|were|to|for|in|as|see|now|instead|before|after|includ\w+|affect\w+|following|examples?|specifically|namely|details|usage|notes?)\b/i;

/** "Version upgrades:", but not the start of a sentence that the list ends. */
export const isPlainLabel = (text: string): boolean => FEW_WORDS.test(text) && !LEADS_IN.test(text);
