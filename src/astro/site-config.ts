import path from 'node:path';
import tailwind from '@tailwindcss/vite';
import type { HookParameters } from 'astro';
import type { Config } from '../core/config';
import { packageRoot } from '../io/package';
import { ASSETS_FOLDER } from './scripts';

export const SITE_SOURCE = path.join(packageRoot, 'src/site');
export const PUBLIC_FILES = path.join(packageRoot, 'public');

const BRAND_MODULE = 'virtual:changebook/brand.css';

/** The code that renders pages is run once and thrown away, so shaking it would only cost seconds. */
const UNSHAKEN_SERVER = {
  name: 'changebook-unshaken-server',
  config: (_config: unknown, { isSsrBuild }: { isSsrBuild?: boolean }) =>
    isSsrBuild ? { build: { rollupOptions: { treeshake: false } } } : {},
};

type SiteConfig = Parameters<HookParameters<'astro:config:setup'>['updateConfig']>[0];

/** The settings that the site's pages rely on. `onAsset` hears the name of each style that is bundled. */
export function siteConfig({ accent }: Config, onAsset: (name: string) => void): SiteConfig {
  const brandCss = accent ? `:root:root{--brand:${accent}}` : '';
  const plugin = {
    name: 'changebook',
    resolveId: (id: string) => (id === BRAND_MODULE ? `/${id}` : undefined),
    load: (id: string) => (id.startsWith(`/${BRAND_MODULE}`) ? brandCss : undefined),
    writeBundle: (_options: unknown, bundle: object) =>
      Object.keys(bundle)
        .filter((name) => name.startsWith(ASSETS_FOLDER))
        .forEach(onAsset),
  };
  return {
    trailingSlash: 'ignore',
    // Astro 7 otherwise drops the spaces between inline elements, as JSX does.
    compressHTML: true,
    devToolbar: { enabled: false },
    // Nothing is inlined: a strict CSP forbids it, and it would be repeated in every PR's page.
    build: { assets: ASSETS_FOLDER, inlineStylesheets: 'never', concurrency: 4 },
    vite: {
      plugins: [tailwind(), plugin, UNSHAKEN_SERVER],
      build: { assetsInlineLimit: 0, reportCompressedSize: false },
    },
  };
}
