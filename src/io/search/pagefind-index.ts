import { writeFileSync } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { decode } from 'cborg';
import { transform } from 'esbuild';
import * as pagefind from 'pagefind';
import { z } from 'zod';
import { FILES, PAGEFIND_SIGNATURE } from '../../core/query/format';
import { gradeOf } from '../../core/query/page-list';
import { GAP, keyToken } from '../../core/query/tokens';
import { removeTree } from '../folders';

/** Pagefind has no stemmer for this language, so a token is indexed as it is given. */
const LANGUAGE = 'unknown';
const SIGNATURE = Buffer.from(PAGEFIND_SIGNATURE);

/** An eighth of Pagefind's usual size, since a reader waits for a whole chunk for each word. */
const CHUNK_SIZE = '2500';

/** Pagefind leaves out a record with no token, so it gets one that no query asks for. */
const withSomeToken = (text: string): string => (/\p{L}|\d/u.test(text) ? text : keyToken(''));

/** Records on their way to Pagefind at one time. */
const BATCH = 2000;

/**
 * Pagefind compares a record that is handed to it with every earlier one. It does not do so for a file, which
 * from here on is the quicker way, and keeps the time linear.
 */
const MOST_DIRECT = 20_000;

// These formats are Pagefind's own, so its version is pinned and a change in them stops the build.
const Entry = z.object({ languages: z.object({ [LANGUAGE]: z.object({ hash: z.string() }) }) });
const Fragments = z.record(z.string(), z.object({ url: z.string() }));
const BINDINGS = /let wasm_bindgen=.+?\(\{__proto__:null\}\);/s;
const Page = z.tuple([z.string(), z.number(), z.string()]);
const Chunk = z.tuple([z.string(), z.string(), z.string()]);
const Meta = z.tuple([z.string(), z.array(Page), z.array(Chunk)], z.unknown());

export interface PagefindIndex {
  files: Map<string, string | Uint8Array>;
  chunkStarts: string[];
  recordCount: number;
}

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
    const content = `${withSomeToken(text)} ${GAP}`;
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
 * Of Pagefind's script, only the bindings of its WebAssembly. The rest takes a failed download for an empty index,
 * loads one chunk of a prefix that spans several, and slows the first search with work that tokens do not need.
 */
async function coreScript(script: string): Promise<string> {
  const [bindings] = BINDINGS.exec(script) ?? [];
  if (!bindings) throw new Error("Pagefind's script has changed its form.");
  return (await transform(`${bindings}export const core = wasm_bindgen;`, { minify: true })).code;
}

/** Keeps what a search needs of Pagefind's output. */
async function collect(folder: string, recordCount: number): Promise<PagefindIndex> {
  const read = (name: string): Promise<Buffer> => fs.readFile(path.join(folder, name));
  const unpack = async (name: string): Promise<Buffer> =>
    gunzipSync(await read(name)).subarray(SIGNATURE.length);

  const entry = Entry.parse(JSON.parse(String(await read('pagefind-entry.json'))));
  const metaFile = `pagefind.${entry.languages[LANGUAGE].hash}.pf_meta`;
  const [, pages, chunkList] = Meta.parse(decode(await unpack(metaFile)));
  const [[hash = '', , group = ''] = []] = pages;
  const texts: unknown = JSON.parse(String(await unpack(`fragment/${group || hash}.pf_fragment`)));
  const fragments = Fragments.parse(group ? texts : { [hash]: texts });
  // A result is known by its place in the list alone.
  const isInPlace = pages.every(([name], record) => fragments[name]?.url === `/${record}.html`);
  if (!isInPlace || pages.length !== recordCount) throw new Error('Pagefind lost or reordered records.');
  const grades = Uint8Array.from(pages, ([, length]) => gradeOf(length));
  const wasm = await unpack(`wasm.${LANGUAGE}.pagefind`);

  const files: PagefindIndex['files'] = new Map();
  files.set(FILES.engine, await coreScript(String(await read('pagefind.js'))));
  files.set(FILES.start, gzipSync(Buffer.concat([SIGNATURE, grades, wasm])));
  for (const [index, [, , name]] of chunkList.entries())
    files.set(FILES.chunk(index), await read(`index/${name}.pf_index`));
  return { files, chunkStarts: chunkList.map(([from]) => from), recordCount };
}

/** Has Pagefind index one record for each of `contents`. It keeps its files in `scratch` meanwhile. */
export async function indexWithPagefind(
  contents: readonly string[],
  scratch: string,
  mostDirect = MOST_DIRECT,
): Promise<PagefindIndex> {
  const folder = await fs.mkdtemp(path.join(scratch, 'pagefind-'));
  try {
    // Pagefind refuses to write an index of nothing.
    const records = contents.length > 0 ? contents : [''];
    await runPagefind(records, folder, mostDirect);
    return await collect(folder, records.length);
  } finally {
    await pagefind.close();
    await removeTree(folder);
  }
}
