import fs from 'node:fs/promises';
import path from 'node:path';
import { sum } from '../core/collections';
import type { BookContext } from '../core/derive/book';
import { formatDiagnostic, UserError, type Diagnostic } from '../core/diagnostics';
import type { Book } from '../core/model';
import type { ParsedFile, ParseOptions } from '../core/parsed';
import { pruneCache, readCache, writeCache } from './cache';
import { digest } from './digest';
import { findInputFiles, type InputFile } from './input-files';
import type { Inputs } from './inputs';
import { codeDigest } from './package';
import type { ParseJob } from './parse-bytes';
import { readSurroundings } from './surroundings';

/** What one file gave. */
export interface FileAccount extends Pick<ParsedFile, 'file' | 'format'> {
  releases: number;
  notes: number;
  prose: number;
  dependencies: number;
  downloads: number;
}

export interface Reading {
  book: Book;
  files: FileAccount[];
  diagnostics: Diagnostic[];
}

interface LoadedFile extends ParseJob {
  slot: string;
  key: string;
}

/** Below this, starting threads takes longer than parsing. */
const THREAD_WORTHY_BYTES = 600_000;

const accountOf = ({ file, format, releases }: ParsedFile): FileAccount => ({
  file,
  format,
  releases: releases.length,
  notes: sum(releases, (release) => release.notes.length),
  prose: sum(releases, (release) => release.prose.length),
  dependencies: sum(releases, (release) => release.dependencies?.length ?? 0),
  downloads: sum(releases, (release) => sum(release.downloads, (table) => table.rows.length)),
});

async function load(file: InputFile, options: ParseOptions, code: string): Promise<LoadedFile> {
  const bytes = await fs.readFile(file.path);
  return {
    name: file.name,
    bytes,
    options,
    slot: file.path,
    key: digest(code, file.name, JSON.stringify(options), bytes),
  };
}

async function parseAll(files: LoadedFile[]): Promise<ParsedFile[]> {
  const parsed = new Map<LoadedFile, ParsedFile | undefined>();
  for (const file of files) parsed.set(file, await readCache<ParsedFile>(file.slot, file.key));
  // The largest go first, so that no thread is left working alone at the end.
  const missing = files.filter((file) => !parsed.get(file)).sort((a, b) => b.bytes.length - a.bytes.length);
  const keep = (file: LoadedFile, result: ParsedFile): Promise<void> => {
    parsed.set(file, result);
    return writeCache(file.slot, file.key, result);
  };
  if (missing.length > 1 && sum(missing, (file) => file.bytes.length) > THREAD_WORTHY_BYTES) {
    const { withWorkers } = await import('./workers');
    await withWorkers(missing.length, (workers) =>
      Promise.all(missing.map(async (file) => keep(file, await workers.run('parseBytes', file)))),
    );
  } else if (missing.length > 0) {
    const { parseBytes } = await import('./parse-bytes');
    for (const file of missing) await keep(file, parseBytes(file));
  }
  return files.flatMap((file) => parsed.get(file) ?? []);
}

/** Honours SOURCE_DATE_EPOCH, so that a build can be repeated exactly on a later day. */
function today(): string {
  const seconds = process.env.SOURCE_DATE_EPOCH;
  if (seconds && !/^\d{1,11}$/.test(seconds))
    throw new UserError(`SOURCE_DATE_EPOCH is "${seconds}". Set it to the seconds since 1970, or unset it.`);
  return new Date(seconds ? Number(seconds) * 1000 : Date.now()).toISOString().slice(0, 10);
}

/** Reads every input into the model. Whatever has not changed since the last time comes from the cache. */
export async function readBook({ paths, config, syncedOn }: Inputs): Promise<Reading> {
  const code = codeDigest('src/core', 'src/io');
  const files: LoadedFile[] = [];
  const found = findInputFiles(paths);
  const surroundings = await readSurroundings(paths);
  const { repository, linkBase } = config;
  const options = { repository, linkBase, checkout: surroundings.repository ?? undefined };
  for (const file of found.files) files.push(await load(file, options, code));

  const logo = config.logo ? `logo${path.extname(config.logo).toLowerCase()}` : null;
  const context: BookContext = {
    config,
    surroundings,
    logo,
    today: today(),
    syncedOn,
  };
  const slot = JSON.stringify(paths.map((given) => path.resolve(given)));
  const key = digest(JSON.stringify([context, found.diagnostics, files.map((file) => file.key)]));
  const cached = await readCache<Reading>(slot, key);
  if (cached) return cached;

  const parsed = await parseAll(files);
  const { buildBook } = await import('../core/derive/book');
  const { book, diagnostics } = buildBook(parsed, context);
  const reading = {
    book,
    files: parsed.map(accountOf),
    diagnostics: [...found.diagnostics, ...parsed.flatMap((file) => file.diagnostics), ...diagnostics],
  };
  await Promise.all([writeCache(slot, key, reading), pruneCache()]);
  return reading;
}

/** The book, unless the input has errors or holds no release. */
export function soundBook({ book, diagnostics }: Reading, { paths }: Inputs): Book {
  const errors = diagnostics.filter(({ level }) => level === 'error');
  if (errors.length > 0) throw new UserError(errors.map(formatDiagnostic).join('\n'));
  if (book.releases.length === 0) {
    const warnings = diagnostics
      .filter(({ level }) => level === 'warning')
      .slice(0, 5)
      .map(formatDiagnostic);
    const cause = `${paths.join(', ')}: no release notes found. Start each release with a heading such as "## 1.2.0".`;
    throw new UserError([...warnings, cause].join('\n'));
  }
  return book;
}
