import fs from 'node:fs';
import path from 'node:path';
import { rename } from './folders';

function move(source: string, target: string): void {
  try {
    rename(source, target);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EXDEV') throw error;
    fs.cpSync(source, target, { recursive: true });
  }
}

/** Moves what `from` holds into `to`, a whole folder at a time where it can. Gives the paths that `to` already had. */
export function moveInto(from: string, to: string): string[] {
  fs.mkdirSync(to, { recursive: true });
  return fs.readdirSync(from, { withFileTypes: true }).flatMap((item) => {
    const [source, target] = [path.join(from, item.name), path.join(to, item.name)];
    const present = fs.statSync(target, { throwIfNoEntry: false });
    if (present) return item.isDirectory() && present.isDirectory() ? moveInto(source, target) : [target];
    move(source, target);
    return [];
  });
}
