import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import sirv from 'sirv';
import type { Book } from '../core/model';
import { digest } from '../io/digest';
import { removeTree } from '../io/folders';
import { writeHostFiles } from '../io/host-files';
import type { Inputs } from '../io/inputs';
import type { PageReuse } from '../io/output/page-reuse';
import { writeExtras, type Extras } from './extras';
import { startSession } from './session';
import { siteConfig } from './site-config';

/** A book and what it was read from. */
export interface Edition {
  inputs: Inputs;
  book: Book;
}

export interface ChangebookIntegration extends AstroIntegration {
  /** Has a running dev server show a newer edition. */
  show(edition: Edition): Promise<void>;
}

/** Gives Astro the book, and adds to its output what it does not render. */
export function changebook(first: Edition, pages?: PageReuse): ChangebookIntegration {
  const assetNames = new Set<string>();
  let extrasRoot: string;
  let extras: Extras & { folder: string };
  let editionCount = 0;
  let refreshPages: (() => Promise<void>) | undefined;

  function open({ book, inputs }: Edition): void {
    const folder = path.join(extrasRoot, String(++editionCount));
    extras = { folder, ...writeExtras(book, inputs, folder) };
    let frame: string | undefined;
    startSession({
      book: () => book,
      extras,
      reuse(file, pageInputs) {
        // Bundling is over by the time a page asks, so every style's name is known.
        frame ??= digest(JSON.stringify([inputs.config, [...assetNames].sort()]));
        return pages?.reuse(file, frame + pageInputs) ?? false;
      },
    });
  }

  return {
    name: 'changebook',
    async show(edition) {
      const last = extras;
      open(edition);
      await Promise.all([refreshPages?.(), extras.written]);
      await removeTree(last.folder);
    },
    hooks: {
      'astro:config:setup': async ({ config, updateConfig }) => {
        extrasRoot = fileURLToPath(new URL('extras/', config.cacheDir));
        await removeTree(extrasRoot);
        open(first);
        updateConfig(siteConfig(first.inputs.config, (name) => assetNames.add(name)));
      },
      'astro:server:setup': ({ server, refreshContent }) => {
        refreshPages = async () => {
          await refreshContent?.({});
        };
        server.middlewares.use((request, response, next) =>
          sirv(extras.folder, { dev: true })(request, response, next),
        );
      },
      'astro:build:done': async ({ dir }) => {
        await extras.written;
        fs.cpSync(extras.folder, fileURLToPath(dir), { recursive: true });
        writeHostFiles(fileURLToPath(dir), first.inputs.config, await extras.headStart);
      },
    },
  };
}
