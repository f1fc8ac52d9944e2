// The files that `changebook upgrade --uses` is given.
import fs from 'node:fs';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { groupBy } from '../core/collections';
import { UserError } from '../core/diagnostics';
import { isPassedFile, isPassedFolder, refuseTooMuch } from '../core/uses/limits';

export interface UserFile {
  /** Relative to the folder that was given, with forward slashes. */
  name: string;
  /** Throws if the system refuses. */
  read: () => string;
}

const STANDARD_INPUT = '-';

const decode = (bytes: Uint8Array): string => legacyHookDecode(bytes, 'utf-8');

/** Lists every file, and refuses too many or too much before reading one. Only pipes are read at once. */
export async function findUserFiles(paths: string[]): Promise<UserFile[]> {
  const files: (UserFile & { fullName: string })[] = [];
  const visited = new Set<string>();
  let bytes = 0;
  const count = (size: number): void => refuseTooMuch(files.length + 1, (bytes += size));

  function visit(fullName: string, name: string): void {
    try {
      const [stats, real] = [fs.statSync(fullName), fs.realpathSync.native(fullName)];
      if (visited.has(real)) return;
      visited.add(real);
      if (stats.isFile()) {
        count(stats.size);
        files.push({ name: name || fullName, fullName, read: () => decode(fs.readFileSync(fullName)) });
      } else if (stats.isDirectory())
        for (const entry of fs.readdirSync(fullName).sort())
          if (!isPassedFolder(entry) && !isPassedFile(entry))
            visit(path.join(fullName, entry), path.posix.join(name, entry));
    } catch (error) {
      if (error instanceof UserError) throw error;
      files.push({
        name: name || fullName,
        fullName,
        read: () => {
          throw error;
        },
      });
    }
  }

  async function drain(stream: Readable, name: string): Promise<void> {
    const chunks: Buffer[] = [];
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      count(chunk.length);
      chunks.push(chunk);
    }
    // A command before the pipe has failed, and an empty plan would hide that.
    if (chunks.length === 0) throw new UserError(`--uses: ${name} is empty, so nothing was checked.`);
    files.push({ name, fullName: name, read: () => decode(Buffer.concat(chunks)) });
  }

  for (const given of new Set(paths)) {
    const stats = given === STANDARD_INPUT ? null : fs.statSync(given, { throwIfNoEntry: false });
    if (stats === undefined) throw new UserError(`--uses ${given}: there is no such file or folder.`);
    if (stats === null) await drain(process.stdin, 'stdin');
    else if (stats.isFile() || stats.isDirectory()) visit(given, '');
    else await drain(fs.createReadStream(given), given);
  }
  if (files.length === 0) throw new UserError(`--uses ${paths.join(', ')}: there is no file to check in it.`);
  // Two folders may each have a values.yaml.
  const byName = groupBy(files, ({ name }) => name);
  return files.map(({ name, fullName, read }) => ({
    name: byName.get(name)?.length === 1 ? name : fullName,
    read,
  }));
}
