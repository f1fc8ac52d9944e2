// The package's main entry point.
import type { AstroIntegration } from 'astro';
import { loadEngine } from './load-engine';
import { checkOptions, READING_KEYS, type ChangebookOptions } from './options';

export type { ChangebookOptions };

/** Adds release notes, with their search, planner and feeds, to an Astro site. */
export default function changebook(options: ChangebookOptions = {}): AstroIntegration {
  checkOptions('changebook()', options, [...READING_KEYS, 'prefix', 'layout', 'collection']);
  return loadEngine().createIntegration(options);
}
