import fs from 'node:fs';
import path from 'node:path';
import { build, type OutputFile } from 'esbuild';
import { packageRoot } from '../io/package';

export const ASSETS_FOLDER = '_astro';

const ENTRY_POINTS = {
  frame: 'src/client/frame.ts',
  release: 'src/client/release/page.ts',
  rowFilter: 'src/client/row-filter.ts',
  notFound: 'src/client/not-found.ts',
  relnotesRedirect: 'src/client/search/relnotes-redirect.ts',
  search: 'src/client/search/main.ts',
  searchWorker: 'src/client/search/worker.ts',
  planner: 'src/client/upgrade/main.ts',
  exportWorker: 'src/client/upgrade/export-worker.ts',
};

const HEAD_START = 'src/client/search/head-start.ts';

export type ScriptName = keyof typeof ENTRY_POINTS;

export interface Scripts {
  /** From the site's root. */
  paths: Record<ScriptName, string>;
  /** The text of the site's one inline script. */
  headStart: string;
}

/**
 * Bundles each script as one classic file. Astro would make modules with shared chunks, which cost a round trip
 * each, and it cannot find a script whose path has no folder in common with its root's.
 */
async function bundle(): Promise<Map<string, OutputFile>> {
  const { outputFiles } = await build({
    absWorkingDir: packageRoot,
    entryPoints: { ...ENTRY_POINTS, headStart: HEAD_START },
    entryNames: '[name].[hash]',
    outdir: ASSETS_FOLDER,
    bundle: true,
    minify: true,
    target: 'es2022',
    tsconfigRaw: {},
    write: false,
  });
  return new Map(outputFiles.map((file) => [path.basename(file.path).replace(/\..*/, ''), file]));
}

let bundled: ReturnType<typeof bundle> | undefined;

export async function writeScripts(siteDir: string): Promise<Scripts> {
  const paths: Record<string, string> = {};
  let headStart = '';
  fs.mkdirSync(path.join(siteDir, ASSETS_FOLDER));
  for (const [name, file] of await (bundled ??= bundle())) {
    if (name in ENTRY_POINTS) {
      paths[name] = `${ASSETS_FOLDER}/${path.basename(file.path)}`;
      fs.writeFileSync(path.join(siteDir, paths[name]), file.contents);
    } else headStart = file.text.trim();
  }
  return { paths: paths as Scripts['paths'], headStart };
}
