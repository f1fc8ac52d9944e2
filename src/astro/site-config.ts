import path from 'node:path';
import tailwind from '@tailwindcss/vite';
import type { AstroUserConfig } from 'astro';
import type { Config } from '../core/config';
import { packageRoot } from '../io/package';

export const SITE_SOURCE = path.join(packageRoot, 'src/site');
export const PUBLIC_FILES = path.join(packageRoot, 'public');

const BRAND_MODULE = 'virtual:changebook/brand.css';

/** The settings that the site's pages rely on. */
export function siteConfig({
  accent,
}: Config): Pick<AstroUserConfig, 'build' | 'devToolbar' | 'trailingSlash' | 'vite'> {
  const brand = {
    name: 'changebook-brand',
    resolveId: (id: string) => (id === BRAND_MODULE ? `/${id}` : undefined),
    load: (id: string) =>
      id.startsWith(`/${BRAND_MODULE}`) ? (accent ? `:root:root{--brand:${accent}}` : '') : undefined,
  };
  return {
    trailingSlash: 'ignore',
    devToolbar: { enabled: false },
    // Nothing is inlined: a strict CSP forbids it, and it would be repeated in every PR's page.
    build: { inlineStylesheets: 'never', concurrency: 4 },
    vite: {
      plugins: [tailwind(), brand],
      build: { assetsInlineLimit: 0, reportCompressedSize: false },
      server: { fs: { allow: [packageRoot] } },
    },
  };
}
