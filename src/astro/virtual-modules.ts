import type { ViteUserConfig } from 'astro';
import type { StoredRelease } from '../io/reading/stored-releases';
import type { Hosting } from '../site/hosting';

/** Its exports are declared in src/site/virtual.d.ts. */
export const DATA_MODULE = '\0virtual:changebook';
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
