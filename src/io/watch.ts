import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { watch } from 'chokidar';
import { isInputName, isPassedOver } from './input-files';
import { isSite } from './output/marker';

/** An editor's save, or a checkout, is many events in a row. */
const SETTLE_MS = 60;

/** Calls `onChange` after any input at these absolute paths is edited, added or deleted, and never twice at once. */
export async function watchInputs(watched: string[], onChange: () => Promise<void>): Promise<void> {
  // A named file's folder is watched, so that the file is seen again after an editor deletes and rewrites it.
  const folders = watched.map((file) => path.dirname(file)).filter((folder) => fs.existsSync(folder));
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
