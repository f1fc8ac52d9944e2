import { writeFileSync } from 'node:fs';
import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { decode, encode } from 'cborg';
import * as pagefind from 'pagefind';
import { z } from 'zod';
import { FILES, type PagefindManifest } from '../../core/query/format';
import { GAP, keyToken } from '../../core/query/tokens';
import { removeTree } from '../folders';

/** Pagefind has no stemmer for this language, so a token is indexed as it is given. */
const LANGUAGE = 'unknown';
const SIGNATURE = Buffer.from('pagefind_dcd');

/** A quarter of Pagefind's usual size, since a reader waits for a whole chunk for each word. */
const CHUNK_SIZE = '5000';

/** Records on their way to Pagefind at one time. */
const BATCH = 2000;

/**
 * Pagefind compares a record that is handed to it with every earlier one. It does not do so for a file, which
 * from here on is the quicker way, and keeps the time linear.
 */
const MOST_DIRECT = 20_000;

/**
 * Shadows three globals inside Pagefind's script. It takes a failed download for an empty index, so the page
 * downloads for it; it polls for its own start every 50 ms; and it loads a segmenter that tokens do not need.
 */
const PRELUDE = `let fetch;
export const setFetch = (replacement) => { fetch = replacement; };
const setTimeout = (callback) => globalThis.setTimeout(callback);
const Intl = {};
`;

// These formats are Pagefind's own, so its version is pinned and a change in them stops the build.
const Entry = z.object({ languages: z.object({ [LANGUAGE]: z.object({ hash: z.string() }) }) });
const Fragments = z.record(z.string(), z.object({ url: z.string() }));
const Page = z.tuple([z.string(), z.number(), z.string()]);
const Chunk = z.tuple([z.string(), z.string(), z.string()]);
const Meta = z.tuple([z.string(), z.array(Page), z.array(Chunk)], z.unknown());

export interface PagefindIndex {
  files: Map<string, string | Uint8Array>;
  manifest: PagefindManifest;
}

/** Ranking needs no more of a record's length, and round figures compress well. */
const roughly = (count: number): number => Math.ceil(1.6 ** Math.round(Math.log(count) / Math.log(1.6)));

function succeeded<Response extends { errors: string[] }>(response: Response): Response {
  if (response.errors.length > 0) throw new Error(`Pagefind failed: ${response.errors.join('; ')}`);
  return response;
}

async function runPagefind(contents: readonly string[], folder: string, mostDirect: number): Promise<void> {
  process.env.PAGEFIND_UNSTABLE_INDEX_CHUNK_SIZE = CHUNK_SIZE;
  const { index } = succeeded(await pagefind.createIndex({ maxFragments: 1 }));
  if (!index) throw new Error('Pagefind made no index.');
  const add = (text: string, record: number): Promise<{ errors: string[] }> => {
    const name = `${record}.html`;
    // In a file, Pagefind would join a full stop of its own to the last token.
    const content = `${text} ${GAP}`;
    if (record < mostDirect) return index.addCustomRecord({ url: `/${name}`, content, language: LANGUAGE });
    writeFileSync(path.join(folder, name), `<html><body>${content}</body></html>`);
    // One file at a time, because a whole folder is read in no fixed order.
    return index.addDirectory({ path: folder, glob: name });
  };
  for (let first = 0; first < contents.length; first += BATCH) {
    const added = contents.slice(first, first + BATCH).map((text, offset) => add(text, first + offset));
    (await Promise.all(added)).forEach(succeeded);
  }
  succeeded(await index.writeFiles({ outputPath: folder }));
}

/**
 * Keeps what a search needs of Pagefind's output. Pagefind names each result by a hash, which only a download
 * of its text would trace to a record; its page list is rewritten to hold record numbers, which also halves it.
 */
async function collect(folder: string): Promise<PagefindIndex> {
  const read = (name: string): Promise<Buffer> => fs.readFile(path.join(folder, name));
  const unpack = async (name: string): Promise<Buffer> =>
    gunzipSync(await read(name)).subarray(SIGNATURE.length);

  const entry = String(await read('pagefind-entry.json'));
  const metaFile = `pagefind.${Entry.parse(JSON.parse(entry)).languages[LANGUAGE].hash}.pf_meta`;
  const [version, pages, chunkList, ...rest] = Meta.parse(decode(await unpack(metaFile)));
  const [[hash = '', , group = ''] = []] = pages;
  const texts: unknown = JSON.parse(String(await unpack(`fragment/${group || hash}.pf_fragment`)));
  const fragments = Fragments.parse(group ? texts : { [hash]: texts });
  const numbered = pages.map(([name, wordCount]) => [
    fragments[name]?.url.replace(/\D/g, ''),
    roughly(wordCount),
    '',
  ]);

  const wasmFile = `wasm.${LANGUAGE}.pagefind`;
  const chunks = chunkList.map(([from, , name]) => ({ from, file: `index/${name}.pf_index` }));
  const files: PagefindIndex['files'] = new Map();
  files.set(FILES.engine, PRELUDE + String(await read('pagefind.js')));
  files.set(metaFile, gzipSync(Buffer.concat([SIGNATURE, encode([version, numbered, chunkList, ...rest])])));
  for (const name of [wasmFile, ...chunks.map(({ file }) => file)]) files.set(name, await read(name));
  return { files, manifest: { entry, startFiles: [wasmFile, metaFile], chunks } };
}

/** Has Pagefind index one record for each of `contents`. */
export async function indexWithPagefind(
  contents: readonly string[],
  mostDirect = MOST_DIRECT,
): Promise<PagefindIndex> {
  const folder = await fs.mkdtemp(path.join(os.tmpdir(), 'changebook-pagefind-'));
  try {
    // Pagefind refuses to write an index of nothing.
    await runPagefind(contents.length > 0 ? contents : [keyToken('')], folder, mostDirect);
    return await collect(folder);
  } finally {
    await pagefind.close();
    await removeTree(folder);
  }
}
