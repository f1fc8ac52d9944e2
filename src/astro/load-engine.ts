import { createRequire } from 'node:module';
import type * as Engine from './engine';

/**
 * Has Node itself load the bulk of the package. Astro passes what a site imports through Vite, which would compile it
 * all again, bundle it into each page that calls `releaseOf`, and be closed by the time of a later `import()`.
 */
export const loadEngine = (): typeof Engine => createRequire(import.meta.url)('#engine') as typeof Engine;
