import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration, AstroUserConfig } from 'astro';
import { writeHostFiles } from '../io/host-files';
import { packageRoot } from '../io/package';
import type { Config } from '../core/config';
import { createIntegration, type OwnHostOptions } from './integration';
import type { ChangebookOptions } from './options';
import { PRECOMPILED } from './precompiled';
import { SITE_SOURCE } from './routes';

/** The code that renders pages is run once and thrown away, so shaking it would only cost seconds. */
const UNSHAKEN_SERVER = {
  name: 'changebook-unshaken-server',
  config: (_config: unknown, { isSsrBuild }: { isSsrBuild?: boolean }) =>
    isSsrBuild ? { build: { rollupOptions: { treeshake: false } } } : {},
};

/** What belongs to a whole site, and so is left to any other host: the 404 page, headers and sitemap. */
const wholeSite = (address: Pick<Config, 'site' | 'base'>): AstroIntegration => ({
  name: 'changebook-standalone',
  hooks: {
    'astro:config:setup': ({ injectRoute }) =>
      injectRoute({ pattern: '/404', entrypoint: path.join(SITE_SOURCE, '404.astro') }),
    'astro:build:done': ({ dir }) => writeHostFiles(fileURLToPath(dir), address),
  },
});

/** The Astro configuration of a site that is all Changebook's. Its host defines the collection that `options` name. */
export const standaloneConfig = (
  options: ChangebookOptions & Pick<OwnHostOptions, 'reading'>,
  { site, base }: Pick<Config, 'site' | 'base'> = {},
): AstroUserConfig => ({
  site,
  base,
  publicDir: path.join(packageRoot, 'public'),
  // Astro 7 otherwise drops the spaces between inline elements, as JSX does.
  compressHTML: true,
  devToolbar: { enabled: false },
  build: { concurrency: 4 },
  integrations: [
    createIntegration({ ...options, prefix: '/', isStandalone: true }),
    wholeSite({ site, base }),
  ],
  vite: { plugins: [UNSHAKEN_SERVER, PRECOMPILED] },
});
