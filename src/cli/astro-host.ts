// The command line as a host of the integration: a small Astro project, made in a scratch folder.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { build, dev, type AstroInlineConfig } from 'astro';
import type { ChangelogOptions } from '../astro/options';
import { standaloneConfig } from '../astro/standalone';
import type { Config } from '../core/config';
import { UserError } from '../core/diagnostics';
import { removeTree, scratchFolder } from '../io/folders';
import { moveInto } from '../io/move-into';
import { publishSite } from '../io/output/publish';
import { packageRoot } from '../io/package';
import type { Reading } from '../io/reading/read-library';
import { LOOPBACK } from '../io/serve';

export interface SiteJob {
  options: ChangelogOptions;
  address: Pick<Config, 'site' | 'base'>;
  reading?: Reading;
}

const COLLECTION = 'releases';
const modulesFolder = path.join(createRequire(import.meta.url).resolve('astro/package.json'), '../..');

/** Given no schema of the collection's own, Astro would load TypeScript to write types for the loader's. */
const contentConfig = (
  options: ChangelogOptions,
): string => `import { defineCollection } from 'astro:content';
import { changelogLoader } from ${JSON.stringify(path.join(packageRoot, 'lib/loader.js'))};
const loader = changelogLoader(${JSON.stringify(options)});
export const collections = { ${COLLECTION}: defineCollection({ loader, schema: loader.schema }) };
`;

/** Astro needs a root that it can write to and that resolves Astro; an installed package is not one. */
function scratchProject(options: ChangelogOptions): string {
  const root = scratchFolder();
  fs.mkdirSync(path.join(root, 'src/pages'), { recursive: true });
  fs.symlinkSync(modulesFolder, path.join(root, 'node_modules'), 'junction');
  fs.writeFileSync(path.join(root, 'src/content.config.mjs'), contentConfig(options));
  return root;
}

function inlineConfig({ options, address, reading }: SiteJob): AstroInlineConfig & { root: string } {
  // Astro and Vite read a module's path as a URL.
  if (/[#?%]/.test(packageRoot))
    throw new UserError(
      `${packageRoot}: Astro cannot run from a path with #, ? or % in it. Install Changebook in another folder.`,
    );
  process.env.ASTRO_TELEMETRY_DISABLED = '1';
  process.env.ASTRO_DISABLE_UPDATE_CHECK = 'true';
  const root = scratchProject(options);
  const config = standaloneConfig({ ...options, reading, collection: COLLECTION }, address);
  return {
    ...config,
    root,
    configFile: false,
    cacheDir: path.join(root, 'cache'),
    vite: {
      ...config.vite,
      cacheDir: path.join(root, 'vite'),
      server: { fs: { allow: [root, path.join(packageRoot, 'src'), modulesFolder] } },
    },
  };
}

/** Replaces the site in `folder`, and returns how many files it has. */
export const buildSite = (job: SiteJob, folder: string): Promise<number> =>
  publishSite(folder, async (staging) => {
    const config = inlineConfig(job);
    // On the site's own file system, so that its files are moved and never copied.
    const work = path.join(staging, '.work');
    const [outDir, cacheDir] = [path.join(work, 'site'), path.join(work, 'cache')];
    const startFolder = process.cwd();
    // Astro bundles into .astro in the working directory and publishes all it finds there, so that is not the root's.
    process.chdir(fs.mkdtempSync(path.join(config.root, 'work-')));
    try {
      await build({ ...config, outDir, cacheDir, logLevel: 'error' });
    } finally {
      process.chdir(startFolder);
    }
    moveInto(outDir, staging);
    await removeTree(work);
  });

export async function startDevServer(job: SiteJob, port: number): Promise<void> {
  await dev({ ...inlineConfig(job), server: { host: LOOPBACK, port }, logLevel: 'warn' });
}
