import fs from 'node:fs';
import path from 'node:path';
import { isInside } from './folders';

/** Writes a file below `folder`, with the folders on its way. */
export function writeFile(folder: string, name: string, content: string | Uint8Array): void {
  const file = path.join(folder, name);
  if (!isInside(file, folder)) throw new Error(`${name} would lie outside the site.`);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
}
