import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroConfig, AstroIntegration, HookParameters } from 'astro';
import { AstroError } from 'astro/errors';
import { Urls } from '../core/urls';
import { readAssets, type Asset } from '../io/assets';
import type { Reading } from '../io/reading/read-library';
import type { Hosting } from '../site/hosting';
import { startFiles, type FinishFiles } from './build-files';
import { Changelogs, logFailedEdit, logWarnings } from './changelogs';
import type { ChangebookOptions } from './options';
import { PageGate } from './page-gate';
import { movePagesIntoFolders, PR_ROUTE, routesUnder } from './routes';
import { reloadData, virtualModules } from './virtual-modules';

/** What a host that is all Changebook's may add to the public options. */
export interface OwnHostOptions {
  isStandalone?: boolean;
  /** Spares the integration from reading what its host already has. */
  reading?: Reading;
}

type Command = HookParameters<'astro:config:setup'>['command'];

const DIGEST_IN_ADDRESS = 12;

function layoutFile(layout: string, root: URL): string {
  const file = path.resolve(fileURLToPath(root), layout);
  if (fs.existsSync(file)) return file;
  throw new AstroError(
    `changebook(): the layout ${layout} does not exist.`,
    "Give its path from the project's root.",
  );
}

export function createIntegration(options: ChangebookOptions & OwnHostOptions): AstroIntegration {
  const { layout, collection, isStandalone = false } = options;
  const prefix = new Urls(options.prefix ?? '/changelog').base;
  const routes = routesUnder(prefix);
  let command: Command;
  let changelogs: Changelogs;
  let assets: Asset[];
  let hosting: Hosting;
  let finishFiles: FinishFiles | undefined;
  let format: AstroConfig['build']['format'];
  let current: () => Promise<Reading>;

  // Another host's middleware, scripts and sitemap must see every page.
  const writesPrPages = (): boolean => isStandalone && command === 'build';

  const hostingOf = ({ base, site }: AstroConfig, reading: Reading): Hosting => ({
    base: new Urls(base + prefix).base,
    origin: site ? new URL(site).origin : '',
    assets: Object.fromEntries(assets.map((asset) => [asset.name, asset.path])) as Hosting['assets'],
    searchData: `search/data/${reading.digest.slice(0, DIGEST_IN_ADDRESS)}/`,
    isStandalone,
  });

  return {
    name: 'changebook',
    hooks: {
      'astro:config:setup': ({ config, injectRoute, updateConfig, ...context }) => {
        command = context.command;
        changelogs = new Changelogs(options, config.root);
        assets = readAssets(layout ? 'embedded' : 'document');
        for (const route of routes) if (route.entrypoint !== PR_ROUTE || !writesPrPages()) injectRoute(route);
        const plugins = virtualModules({
          hosting: () => hosting,
          source: async () => collection ?? (await current()).releases,
          layout: layout && layoutFile(layout, config.root),
        });
        updateConfig({ vite: { plugins } });
      },

      'astro:config:done': async ({ config, logger }) => {
        if (command === 'preview') return;
        const reading = options.reading ?? (await changelogs.read());
        // With a collection, its loader reports them.
        if (!collection) logWarnings(reading, logger);
        current = async () => reading;
        hosting = hostingOf(config, reading);
        format = config.build.format;
        if (command === 'build')
          finishFiles = startFiles(
            { reading, hosting, assets, withPrPages: writesPrPages() },
            config.cacheDir,
          );
      },

      'astro:server:setup': async ({ server, logger }) => {
        if (command !== 'dev') return;
        const { devFiles } = await import('./dev-files');
        const gate = new PageGate(hosting.base);
        server.middlewares.use(gate.middleware);
        server.middlewares.use(devFiles(hosting, assets, () => current()));
        changelogs.follow(server.watcher, async () => {
          const lastGood = current;
          let next: Promise<Reading> | undefined;
          if (collection) {
            // The loader is reading the edit, and reports any fault. This waits to find its result in the cache.
            current = () => (next ??= changelogs.read().catch(lastGood));
            return;
          }
          try {
            const reading = await changelogs.read();
            logWarnings(reading, logger);
            await gate.between(() => {
              current = async () => reading;
              reloadData(server);
            });
          } catch (error) {
            logFailedEdit(error, logger);
          }
        });
      },

      'astro:build:done': async ({ dir, assets: written, logger }) => {
        if (format !== 'directory')
          movePagesIntoFolders(routes.flatMap(({ pattern }) => written.get(pattern) ?? []));
        for (const file of (await finishFiles?.(path.join(fileURLToPath(dir), prefix))) ?? [])
          logger.warn(
            `${path.relative(fileURLToPath(dir), file)} is the site's own, so Changebook's was left out.`,
          );
      },
    },
  };
}
