import { UserError } from '../../core/diagnostics';
import type { Inputs } from '../inputs';
import { Workers } from '../workers';
import type { Reading } from './read-library';
import type * as Jobs from './reader-thread';

/** Leaves this thread free to load Astro, and its heap free of the notes. */
export async function readOnThread(inputs: Inputs): Promise<Reading> {
  const workers = new Workers<typeof Jobs>('reader', 1);
  const outcome = await workers.closeAfter(workers.run('tryReading', inputs));
  if (typeof outcome === 'string') throw new UserError(outcome);
  return outcome;
}
