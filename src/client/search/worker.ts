import { expose } from 'comlink';
import { Answers, type Settings } from './answers';

// The page passes the settings as the worker's name, so that downloads start before its first message.
const settings = JSON.parse(self.name) as Settings;
const folder = settings.base + settings.manifest.folder;

expose(
  new Answers(settings, {
    fetch: (file) => fetch(folder + file),
    import: (file) => import(/* @vite-ignore */ folder + file),
  }),
);
