import path from 'node:path';
import type { BookContext } from '../core/derive/book';

/** What the package or git checkout around the input says of the project. */
export function readSurroundings(paths: string[]): Promise<BookContext['surroundings']> {
  return Promise.resolve({ name: path.basename(path.resolve(paths[0] ?? '.')), repository: null });
}
