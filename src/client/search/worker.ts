import { expose, proxy } from 'comlink';
import { FILES, type SearchManifest } from '../../core/query/format';
import { Answers } from './answers';
import { download, type Source } from './source';

expose(async (base: string, folder: string) => {
  const source: Source = { fetch: (file) => fetch(folder + file), import: (file) => import(folder + file) };
  const manifest = (await (await download(source, FILES.manifest)).json()) as SearchManifest;
  return proxy(new Answers({ base, manifest }, source));
});
