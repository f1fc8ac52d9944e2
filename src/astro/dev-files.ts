import type { IncomingMessage, ServerResponse } from 'node:http';
import { lookup } from 'mrmime';
import { memoize } from '../core/collections';
import type { Asset } from '../io/assets';
import { contentOf } from '../io/reading/branding';
import type { Reading } from '../io/reading/read-library';
import { unpackLibrary } from '../io/reading/stored-releases';
import { buildSearchIndex } from '../io/search/build-index';
import { dataFiles } from '../site/files';
import type { Hosting } from '../site/hosting';
import { sitesOf, type Site } from '../site/sites';

type Content = string | Uint8Array;
export type Middleware = (
  request: IncomingMessage & { originalUrl?: string },
  response: ServerResponse,
  next: (error?: unknown) => void,
) => void;

const DATA_FILE = /\.(json|md|txt|xml)$/;

/** Serves what a build would write beside Astro's pages. Each file is made only when it is asked for. */
export function devFiles(hosting: Hosting, assets: Asset[], current: () => Promise<Reading>): Middleware {
  const sitesIn = memoize((reading: Reading) => sitesOf(unpackLibrary(reading.releases), hosting));
  const filesIn = memoize((reading: Reading) => new Map(dataFiles(sitesIn(reading))));
  const indexOf = memoize(({ projects }: Site) => buildSearchIndex({ projects }));
  const searchFolderOf = ({ urls }: Site): string => urls.file(hosting.searchData);

  async function fileAt(address: string): Promise<Content | undefined> {
    const asset = assets.find(({ path }) => hosting.base + path === address);
    if (asset) return asset.text;
    const reading = await current();
    const attached = Object.entries(reading.attachments).find(
      ([name]) => hosting.base + encodeURI(name) === address,
    );
    if (attached) return contentOf(attached[1]);
    if (!address.includes(hosting.searchData))
      return DATA_FILE.test(address) ? filesIn(reading).get(address)?.() : undefined;
    const site = sitesIn(reading).all.find((each) => address.startsWith(searchFolderOf(each)));
    return site && (await indexOf(site)).get(address.slice(searchFolderOf(site).length));
  }

  return (request, response, next) => {
    // Astro has taken its base off `url`.
    const [address = ''] = (request.originalUrl ?? '').split('?');
    if (!address.startsWith(hosting.base) || address.endsWith('/')) return next();
    fileAt(address).then((content) => {
      if (content === undefined) return next();
      const type = lookup(address) ?? 'application/octet-stream';
      const charset = typeof content === 'string' ? '; charset=utf-8' : '';
      response.writeHead(200, { 'content-type': type + charset, 'cache-control': 'no-store' }).end(content);
    }, next);
  };
}
