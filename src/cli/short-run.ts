import v8 from 'node:v8';

/**
 * Node 20 optimises functions so eagerly that a build spends over a quarter of its CPU time in the optimiser, for code
 * that runs for a few seconds. This has it wait nine times as long. Later versions do not know the flag.
 */
export function tuneForShortRun(): void {
  if (process.versions.node.startsWith('20.')) v8.setFlagsFromString('--interrupt-budget=600000');
}
