import path from 'node:path';
import type { HookParameters, ViteUserConfig } from 'astro';
import type { StoredRelease } from '../io/reading/stored-releases';
import type { Hosting } from '../site/hosting';
import { SITE_SOURCE } from './routes';

/** Its exports are declared in src/site/virtual.d.ts. */
const DATA_MODULE = '\0virtual:changebook';
const LAYOUT_MODULE = '\0virtual:changebook/layout';

interface Contents {
  hosting(): Hosting;
  source(): Promise<string | StoredRelease[]>;
  /** An absolute path. */
  layout: string | undefined;
}

/** How the integration's options reach its routes. */
export const virtualModules = ({ hosting, source, layout }: Contents): ViteUserConfig['plugins'] => [
  {
    name: 'changebook',
    resolveId: (id) => [DATA_MODULE, LAYOUT_MODULE].find((own) => own === `\0${id}`),
    async load(id) {
      if (id === LAYOUT_MODULE)
        return layout ? `export { default } from ${JSON.stringify(layout)};` : 'export default undefined;';
      if (id !== DATA_MODULE) return undefined;
      return `export const hosting = ${JSON.stringify(hosting())}, source = ${JSON.stringify(await source())};`;
    },
  },
];

/** Has the dev server render its pages from a new `source`. */
export function reloadData(server: HookParameters<'astro:server:setup'>['server']): void {
  const module = server.moduleGraph.getModuleById(DATA_MODULE);
  if (module) server.moduleGraph.invalidateModule(module);
  // Astro 5 keeps a route's props until a file changes. A request since the edit has made it keep the old ones.
  server.watcher.emit('change', path.join(SITE_SOURCE, 'static-paths.ts'));
  server.ws.send({ type: 'full-reload' });
}
