// The indexer's side of Pagefind, through its Node API. core/search/data/pagefind.ts is the other side.
import { gunzipSync } from 'node:zlib';
import { decode } from 'cborg';
import { transform } from 'esbuild';
import * as pagefind from 'pagefind';
import { PAGE_ORDER, PAGEFIND_SIGNATURE } from '../../core/search/data/pagefind';
import { FILES, RECORDS_PER_PAGE, type SearchManifest } from '../../core/search/format';
import { keyToken } from '../../core/search/text/tokens';

/** Pagefind has no stemmer for this language, so a token is indexed as it is given. */
const LANGUAGE = 'unknown';

/**
 * A fifth of Pagefind's usual size, since a reader waits for a whole chunk for each word. Only an undocumented
 * variable sets it. If a later Pagefind ignores that, results stay exact, and a first search takes a tenth longer.
 */
const CHUNK_SIZE = 4000;

export interface PagefindIndex {
  files: Map<string, string | Uint8Array>;
  manifest: SearchManifest['pagefind'];
}

function succeeded<Response extends { errors: string[] }>(response: Response): Response {
  if (response.errors.length > 0) throw new Error(`Pagefind failed: ${response.errors.join('; ')}`);
  return response;
}

/** All indexes of a thread share one Pagefind process, which the last of them ends. */
let openIndexes = 0;

async function runPagefind(pages: readonly string[]): Promise<pagefind.IndexFile[]> {
  openIndexes++;
  process.env.PAGEFIND_UNSTABLE_INDEX_CHUNK_SIZE = String(CHUNK_SIZE);
  try {
    const { index } = succeeded(await pagefind.createIndex());
    if (!index) throw new Error('Pagefind made no index.');
    const added = pages.map((content, page) =>
      index.addCustomRecord({
        url: `/${page}`,
        content,
        language: LANGUAGE,
        sort: { [PAGE_ORDER]: String(page) },
      }),
    );
    (await Promise.all(added)).forEach(succeeded);
    return succeeded(await index.getFiles()).files;
  } finally {
    if (--openIndexes === 0) {
      delete process.env.PAGEFIND_UNSTABLE_INDEX_CHUNK_SIZE;
      await pagefind.close();
    }
  }
}

/**
 * The one thing that is read from a private format of Pagefind's: the first token of each chunk. Pagefind loads only one
 * of the chunks that a prefix spans, and goes on without one that it could not download. With this list the engine
 * loads them all first, and a failure is an error.
 */
function chunksIn(meta: Uint8Array): SearchManifest['pagefind']['chunks'] {
  const [, , chunks] = decode(gunzipSync(meta).subarray(PAGEFIND_SIGNATURE.length)) as [
    unknown,
    unknown,
    string[][],
  ];
  return chunks.map(([firstToken = '', , name]) => [`index/${name}.pf_index`, firstToken]);
}

/** Pagefind's whole script, inside a function that is given two globals. Node's `fetch` cannot read from a cache. */
async function wrapped(script: string): Promise<string> {
  const { code } = await transform(script, {
    format: 'iife',
    globalName: 'pagefind',
    minify: true,
    logLevel: 'error',
  });
  return `export default function (fetch, setTimeout) {${code}return pagefind}`;
}

/** Has Pagefind index the tokens of each record. Its fragments are left out, since the records hold the text. */
export async function indexWithPagefind(contents: readonly string[]): Promise<PagefindIndex> {
  // Pagefind leaves out a page with no token, so each ends in one that no query asks for.
  const pages = Array.from({ length: Math.ceil(contents.length / RECORDS_PER_PAGE) || 1 }, (_, page) =>
    [...contents.slice(page * RECORDS_PER_PAGE, (page + 1) * RECORDS_PER_PAGE), keyToken('')].join(' '),
  );
  const made = await runPagefind(pages);
  const read = (ending: string): Uint8Array => {
    const file = made.find(({ path }) => path.replaceAll('\\', '/').endsWith(ending));
    if (!file) throw new Error(`Pagefind wrote no ${ending}. Its files have changed their form.`);
    return file.content;
  };
  const text = (ending: string): string => new TextDecoder().decode(read(ending));

  const chunks = chunksIn(read('.pf_meta'));
  const files: PagefindIndex['files'] = new Map(chunks.map(([file]) => [file, read(file)]));
  files.set(FILES.pagefind, await wrapped(text('pagefind.js')));
  files.set(FILES.wasm, read(`wasm.${LANGUAGE}.pagefind`));
  files.set(FILES.pages, read('.pf_meta'));
  return { files, manifest: { entry: text('pagefind-entry.json'), chunks } };
}
