import fs from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import type { AstroInlineConfig } from 'astro';
import { changebook, type IntegrationOptions } from './integration';
import { PUBLIC_FILES, SITE_SOURCE } from './site-config';

/** Astro needs a root that it can write to and that resolves Astro; an installed package is not one. */
function enterScratchRoot(): string {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'changebook-')));
  const astroFolder = path.dirname(createRequire(import.meta.url).resolve('astro/package.json'));
  fs.symlinkSync(path.dirname(astroFolder), path.join(root, 'node_modules'), 'junction');
  process.chdir(root);
  process.once('exit', () => fs.rmSync(root, { recursive: true, force: true }));
  return root;
}

function inlineConfig(options: IntegrationOptions): AstroInlineConfig {
  process.env.ASTRO_TELEMETRY_DISABLED = '1';
  const root = enterScratchRoot();
  const { site, base } = options.inputs.config;
  return {
    root,
    site,
    base,
    configFile: false,
    srcDir: SITE_SOURCE,
    publicDir: PUBLIC_FILES,
    cacheDir: path.join(root, 'cache'),
    vite: { cacheDir: path.join(root, 'vite') },
    logLevel: 'error',
    integrations: [changebook(options)],
  };
}

export async function buildSite(options: IntegrationOptions, outDir: string): Promise<void> {
  const config = inlineConfig(options);
  const { build } = await import('astro');
  await build({ ...config, outDir });
}

export async function startDevServer(options: IntegrationOptions, port: number): Promise<number> {
  const config = inlineConfig(options);
  const { dev } = await import('astro');
  return (await dev({ ...config, server: { host: '127.0.0.1', port } })).address.port;
}
