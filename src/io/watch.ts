import { once } from 'node:events';
import path from 'node:path';
import { watch } from 'chokidar';
import { isInputName, isPassedOver } from './input-files';
import type { Inputs } from './inputs';
import { isSite } from './output/marker';

/** An editor's save, or a checkout, is many events in a row. */
const SETTLE_MS = 60;

/** Calls `onChange` after any input is edited, added or deleted, and never twice at once. */
export async function watchInputs(
  { paths, configFile }: Inputs,
  onChange: () => Promise<void>,
): Promise<void> {
  const watched = [...paths, configFile ?? []].flat().map((given) => path.resolve(given));
  // A named file's folder is watched, so that the file is seen again after an editor deletes and rewrites it.
  const folders = watched.map((file) => path.dirname(file));
  const isWanted = (file: string): boolean =>
    watched.includes(file) ||
    folders.includes(file) ||
    (watched.some((given) => file.startsWith(given + path.sep)) &&
      !isPassedOver(path.basename(file)) &&
      !isSite(file));

  let timer: NodeJS.Timeout | undefined;
  let running = Promise.resolve();
  const watcher = watch(folders, {
    ignoreInitial: true,
    followSymlinks: false,
    ignored: (file) => !isWanted(file),
  });
  watcher.on('all', (_event, file) => {
    if (!watched.includes(file) && !isInputName(file)) return;
    clearTimeout(timer);
    timer = setTimeout(() => (running = running.then(onChange)), SETTLE_MS);
  });
  await once(watcher, 'ready');
}
