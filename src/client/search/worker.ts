import { expose } from 'comlink';
import { SearchEngine } from '../../core/search/engine';
import { readWorkerName } from '../../core/search/head-start';
import { readState } from '../../core/search/state';
import { Answers } from './answers';

postMessage('started');

const { base, folder, queryString } = readWorkerName(self.name);

async function read(file: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(folder + file);
  if (!response.ok) throw new Error(`${file} answered ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}

const engine = SearchEngine.open({ read, import: (file) => import(folder + file) });
const answers = new Answers(engine, location.origin + base);
expose(answers);

// The page will ask the same, and hears of a failure then.
if (queryString) answers.results(readState(queryString)).catch(() => undefined);
