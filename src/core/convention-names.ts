/** The values of the `convention` setting. They stand apart so that checking a setting does not load the parser. */
export const CONVENTION_NAMES = [
  'kubernetes',
  'changesets',
  'conventional-changelog',
  'cilium',
  'node',
  'release-drafter',
  'prometheus',
  'keep-a-changelog',
  'paragraphs',
  'markdown',
] as const;

export type ConventionName = (typeof CONVENTION_NAMES)[number];
