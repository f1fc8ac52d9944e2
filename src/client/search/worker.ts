import { expose } from 'comlink';
import { SearchEngine } from '../../core/search/engine';
import { Answers } from './answers';

async function download(address: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}

// The first message says where the site is. The first search follows it at once, with no reply between them.
function open({ data: { base, folder } }: MessageEvent<{ base: string; folder: string }>): void {
  const engine = SearchEngine.open({
    read: (file) => download(folder + file),
    import: (file) => import(folder + file),
  });
  expose(new Answers(engine, location.origin + base));
}

addEventListener('message', open, { once: true });
