// The jobs of the threads that read.
import type { Inputs } from '../inputs';
import { explanationOf } from '../messages';
import { readLibrary, type Reading } from './read-library';

export { parseBytes } from '../parse-bytes';

/** An error loses its class on the way out of a thread, so one that the user can mend comes back as its message. */
export async function tryReading(inputs: Inputs): Promise<Reading | string> {
  try {
    return await readLibrary(inputs);
  } catch (error) {
    const explanation = explanationOf(error);
    if (explanation === undefined) throw error;
    return explanation;
  }
}
