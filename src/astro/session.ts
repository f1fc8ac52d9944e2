import type { Edition } from './edition';

/** What one build or dev server shares with its loader and pages. */
export interface Session extends Edition {
  /** Whether a file of the site, made from `inputs` alone, could be taken from the last build. */
  reuse(file: string, inputs: string): boolean;
}

// Astro evaluates the loader and the pages in module graphs of their own, so only a global reaches them.
const holder = globalThis as { changebookSession?: Session };

export function startSession(session: Session): void {
  holder.changebookSession = session;
}

export function currentSession(): Session {
  if (!holder.changebookSession)
    throw new Error('Add the changebook() integration to the Astro configuration.');
  return holder.changebookSession;
}
