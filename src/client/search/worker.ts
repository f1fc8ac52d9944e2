import { expose, proxy } from 'comlink';
import { SearchEngine } from '../../core/search/engine';
import { Answers } from './answers';

async function download(address: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}

expose(async (base: string, folder: string) => {
  const engine = await SearchEngine.open({
    read: (file) => download(folder + file),
    import: (file) => import(folder + file),
  });
  return proxy(new Answers(engine, location.origin + base));
});
