import path from 'node:path';
import { build, type BuildOptions } from 'esbuild';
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

const BUNDLING = {
  absWorkingDir: packageRoot,
  bundle: true,
  minify: true,
  target: 'es2022',
  tsconfigRaw: {},
} satisfies BuildOptions;

/** The path of each script in the site. */
export type Scripts = Record<keyof typeof ENTRY_POINTS, string>;

/**
 * Bundles each script as one classic file. Astro would make modules with shared chunks, which cost a round trip
 * each, and it cannot find a script whose path has no folder in common with its root's.
 */
export async function writeScripts(siteDir: string): Promise<Scripts> {
  const { metafile } = await build({
    ...BUNDLING,
    entryPoints: ENTRY_POINTS,
    outdir: path.join(siteDir, ASSETS_FOLDER),
    entryNames: '[name].[hash]',
    metafile: true,
  });
  const files = Object.keys(metafile.outputs).map((file) => path.basename(file));
  return Object.fromEntries(files.map((file) => [file.split('.')[0], `${ASSETS_FOLDER}/${file}`])) as Scripts;
}

/** The text of the site's one inline script. */
export async function bundleHeadStart(): Promise<string> {
  const { outputFiles } = await build({
    ...BUNDLING,
    entryPoints: ['src/client/search/head-start.ts'],
    write: false,
  });
  return outputFiles.map(({ text }) => text.trim()).join('');
}
