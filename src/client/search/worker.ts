import { expose } from 'comlink';
import { readState } from '../../core/query/state';
import { Answers, type Settings } from './answers';

const given = JSON.parse(self.name) as { settings: string; queryString: string };
const settings = JSON.parse(given.settings) as Settings;
const folder = settings.base + settings.manifest.folder;

const answers = new Answers(settings, {
  fetch: (file) => fetch(folder + file),
  import: (file) => import(folder + file),
});
expose(answers);

// The page will ask the same, and hears of a failure then.
answers.results(readState(given.queryString)).catch(() => undefined);
