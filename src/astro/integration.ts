import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import sirv from 'sirv';
import { digest } from '../io/digest';
import { removeTree } from '../io/folders';
import { writeHostFiles } from '../io/host-files';
import type { PageReuse } from '../io/output/page-reuse';
import type { Edition } from './edition';
import { startSession } from './session';
import { siteConfig } from './site-config';

export interface ChangebookIntegration extends AstroIntegration {
  /** Has a running dev server show a newer edition. */
  show(edition: Edition): Promise<void>;
}

/** Gives Astro the book, and adds to its output what it does not render. */
export function changebook(first: Edition, pages?: PageReuse): ChangebookIntegration {
  const assetNames = new Set<string>();
  let shown = first;
  let refreshPages: (() => Promise<void>) | undefined;

  function open(edition: Edition): void {
    shown = edition;
    let frame: string | undefined;
    startSession({
      ...edition,
      reuse(file, pageInputs) {
        // Bundling is over by the time a page asks, so every style's name is known.
        frame ??= digest(JSON.stringify([edition.inputs.config, [...assetNames].sort()]));
        return pages?.reuse(file, frame + pageInputs) ?? false;
      },
    });
  }

  return {
    name: 'changebook',
    async show(edition) {
      const last = shown;
      open(edition);
      await Promise.all([refreshPages?.(), edition.extras.written]);
      await removeTree(last.extras.folder);
    },
    hooks: {
      'astro:config:setup': ({ updateConfig }) => {
        open(shown);
        updateConfig(siteConfig(shown.inputs.config, (name) => assetNames.add(name)));
      },
      'astro:server:setup': ({ server, refreshContent }) => {
        refreshPages = async () => {
          await refreshContent?.({});
        };
        server.middlewares.use((request, response, next) =>
          sirv(shown.extras.folder, { dev: true })(request, response, next),
        );
      },
      'astro:build:done': async ({ dir }) => {
        const { extras, inputs } = shown;
        await extras.written;
        fs.cpSync(extras.folder, fileURLToPath(dir), { recursive: true });
        writeHostFiles(fileURLToPath(dir), inputs.config, (await extras.scripts).headStart);
      },
    },
  };
}
