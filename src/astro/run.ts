import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
// Not loaded later, on demand: Tailwind adds a hook to Node's loader that slows every import after it.
import { build, dev, type AstroInlineConfig, type AstroIntegration } from 'astro';
import { UserError } from '../core/diagnostics';
import { scratchFolder } from '../io/folders';
import { openPageReuse } from '../io/output/page-reuse';
import { publishSite } from '../io/output/publish';
import { packageRoot } from '../io/package';
import { LOOPBACK } from '../io/serve';
import type { Edition } from './edition';
import { changebook } from './integration';
import { PUBLIC_FILES, SITE_SOURCE } from './site-config';

const modulesFolder = path.join(createRequire(import.meta.url).resolve('astro/package.json'), '../..');

/** Astro needs a root that it can write to and that resolves Astro; an installed package is not one. */
function scratchRoot(): string {
  const root = scratchFolder();
  fs.symlinkSync(modulesFolder, path.join(root, 'node_modules'), 'junction');
  return root;
}

function inlineConfig(
  { inputs }: Edition,
  integration: AstroIntegration,
): AstroInlineConfig & { root: string } {
  // Astro and Vite read a module's path as a URL.
  if (/[#?%]/.test(packageRoot))
    throw new UserError(
      `${packageRoot}: Astro cannot run from a path with #, ? or % in it. Install Changebook in another folder.`,
    );
  process.env.ASTRO_TELEMETRY_DISABLED = '1';
  process.env.ASTRO_DISABLE_UPDATE_CHECK = 'true';
  const root = scratchRoot();
  return {
    root,
    site: inputs.config.site,
    base: inputs.config.base,
    configFile: false,
    srcDir: SITE_SOURCE,
    publicDir: PUBLIC_FILES,
    cacheDir: path.join(root, 'cache'),
    vite: {
      cacheDir: path.join(root, 'vite'),
      server: { fs: { allow: [root, path.join(packageRoot, 'src'), modulesFolder] } },
    },
    logLevel: 'error',
    integrations: [integration],
  };
}

/** Replaces the site in `folder`, and returns how many files it has. */
export function buildSite(edition: Edition, folder: string): Promise<number> {
  return publishSite(folder, async (outDir) => {
    const pages = await openPageReuse(folder, outDir);
    const config = inlineConfig(edition, changebook(edition, pages));
    // Astro bundles into .astro in the working directory and publishes all it finds there, so that is not the root's.
    process.chdir(fs.mkdtempSync(path.join(config.root, 'work-')));
    await build({ ...config, outDir });
    await pages.remember();
  });
}

/** Starts Astro's dev server, and returns a function that has it show a newer edition. */
export async function startDevServer(
  edition: Edition,
  port: number,
): Promise<(edition: Edition) => Promise<void>> {
  const integration = changebook(edition);
  const config = inlineConfig(edition, integration);
  await dev({ ...config, server: { host: LOOPBACK, port } });
  return integration.show;
}
