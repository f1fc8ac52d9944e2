import fs from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import sirv from 'sirv';
import type { Book } from '../core/model';
import type { Inputs } from '../io/inputs';
import type { SearchManifest } from '../io/search/write-index';
import { withWorkers } from '../io/workers';
import { startSession } from './session';
import { siteConfig } from './site-config';

export interface IntegrationOptions {
  inputs: Inputs;
  book: Book;
}

/** Gives Astro the book, and adds what Astro does not render: the search index and the logo. */
export function changebook({ inputs, book }: IntegrationOptions): AstroIntegration {
  let extrasDir: string;
  let search: Promise<SearchManifest> | undefined;
  const writeExtras = async (): Promise<SearchManifest> => {
    await fs.rm(extrasDir, { recursive: true, force: true });
    await fs.mkdir(extrasDir, { recursive: true });
    if (inputs.config.logo && book.project.logo)
      await fs.copyFile(inputs.config.logo, path.join(extrasDir, book.project.logo));
    return withWorkers(1, (workers) => workers.run('writeSearchIndex', { book, siteDir: extrasDir }));
  };
  const index = (): Promise<SearchManifest> => (search ??= writeExtras());
  return {
    name: 'changebook',
    hooks: {
      'astro:config:setup': ({ config, command, updateConfig }) => {
        extrasDir = fileURLToPath(new URL('extras/', config.cacheDir));
        startSession({ book: () => Promise.resolve(book), search: index });
        updateConfig(siteConfig(inputs.config));
        if (command !== 'sync') index().catch(() => undefined);
      },
      'astro:server:setup': ({ server }) => {
        server.middlewares.use(sirv(extrasDir, { dev: true }));
      },
      'astro:build:done': async ({ dir }) => {
        await index();
        await fs.cp(extrasDir, dir, { recursive: true });
      },
    },
  };
}
