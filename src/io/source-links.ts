import fs from 'node:fs';
import path from 'node:path';
import type { SourceFolder } from '../core/model';
import { isInside } from './folders';
import type { InputFile } from './input-files';
import { readSurroundings } from './surroundings';
import { readRecord } from './sync/store';

const withSlashes = (relative: string): string => relative.split(path.sep).join('/');

function checkoutAround(given: string): string | undefined {
  if (fs.existsSync(path.join(given, '.git'))) return given;
  return path.dirname(given) === given ? undefined : checkoutAround(path.dirname(given));
}

/** Where the files of one input path lie in a repository, if they are a checkout's or were synced from one. */
export async function sourceFolderOf(given: string, files: InputFile[]): Promise<SourceFolder[]> {
  const file = files.find((each) => isInside(each.path, given));
  const synced = readRecord(given);
  const root = synced ? synced.commit && given : checkoutAround(given);
  const repository = file && root && (await readSurroundings(root)).repository;
  if (!file || !root || !repository) return [];
  const { length } = path.relative(given, file.path);
  const withoutOwnName = (name: string): string => name.slice(0, name.length - length);
  const inRepository = withoutOwnName(withSlashes(path.relative(root, file.path)));
  return [
    { prefix: withoutOwnName(file.name), repository, revision: synced?.commit ?? 'HEAD', path: inRepository },
  ];
}
