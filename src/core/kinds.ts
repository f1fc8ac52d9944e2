/** Kinds in the order a release shows them: krel's, and a few that other conventions need. */
export const KINDS = {
  security: { label: 'Security', heading: 'Security' },
  deprecation: { label: 'Deprecation', heading: 'Deprecations' },
  removal: { label: 'Removal', heading: 'Removals' },
  'api-change': { label: 'API change', heading: 'API changes' },
  feature: { label: 'Feature', heading: 'Features' },
  change: { label: 'Change', heading: 'Changes' },
  performance: { label: 'Performance', heading: 'Performance' },
  design: { label: 'Design', heading: 'Design' },
  bug: { label: 'Bug fix', heading: 'Bug fixes' },
  regression: { label: 'Regression', heading: 'Regressions fixed' },
  revert: { label: 'Revert', heading: 'Reverts' },
  documentation: { label: 'Documentation', heading: 'Documentation' },
  'failing-test': { label: 'Failing test', heading: 'Failing tests' },
  dependency: { label: 'Dependency', heading: 'Dependency updates' },
  cleanup: { label: 'Cleanup', heading: 'Cleanups' },
  flake: { label: 'Flake', heading: 'Flakes' },
} as const;

export type Kind = keyof typeof KINDS;

export const isKind = (slug: string): slug is Kind => Object.hasOwn(KINDS, slug);

/** krel passes on any label, so an unknown slug stands for itself. */
export const kindLabel = (slug: string): string => (isKind(slug) ? KINDS[slug].label : slug);
