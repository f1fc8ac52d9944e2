/** The values of the `convention` setting. They stand apart so that checking a setting does not load the parser. */
export const CONVENTION_NAMES = [
  'kubernetes',
  'changesets',
  'conventional-changelog',
  'cilium',
  'node',
  'eslint',
  'release-drafter',
  'prometheus',
  'gitmoji',
  'keep-a-changelog',
  'paragraphs',
  'markdown',
  'rails',
  'restructuredtext',
  'gnu-news',
  'systemd',
  'debian',
  'towncrier',
  'pending-changeset',
] as const;

export type ConventionName = (typeof CONVENTION_NAMES)[number];
