import { expose } from 'comlink';
import { readState } from '../../core/query/state';
import { Answers, type Settings } from './answers';

// These come in the worker's name, because a message would wait until the page has been laid out.
const { settings, queryString } = JSON.parse(self.name) as { settings: Settings; queryString: string };
const folder = settings.base + settings.manifest.folder;

const answers = new Answers(settings, {
  fetch: (file) => fetch(folder + file),
  import: (file) => import(folder + file),
});
expose(answers);

// The page will ask the same, and hears of a failure then.
answers.results(readState(queryString)).catch(() => undefined);
