import type { LoaderContext } from 'astro/loaders';
import { entriesOf } from '../io/reading/stored-releases';
import { Changelogs, logFailedEdit, logWarnings } from './changelogs';
import type { ChangelogOptions } from './options';

async function fillStore(changelogs: Changelogs, context: LoaderContext): Promise<void> {
  const { store, logger, parseData, generateDigest } = context;
  const reading = await changelogs.read();
  logWarnings(reading, logger);
  const entries = await Promise.all(
    entriesOf(reading.releases).map(async ({ id, data }) => ({
      id,
      data: await parseData({ id, data: { ...data } }),
      digest: generateDigest({ ...data }),
    })),
  );
  // Astro keeps the entries of its last run.
  const ids = new Set(entries.map(({ id }) => id));
  for (const id of store.keys()) if (!ids.has(id)) store.delete(id);
  for (const entry of entries) store.set(entry);
}

/** Reads the changelogs into the store, and in the dev server again after each edit. */
export async function loadChangelogs(options: ChangelogOptions, context: LoaderContext): Promise<void> {
  const { config, watcher, logger } = context;
  const changelogs = new Changelogs(options, config.root);
  const reload = (): Promise<void> =>
    fillStore(changelogs, context).catch((error) => logFailedEdit(error, logger));
  if (watcher) changelogs.follow(watcher, reload);
  await fillStore(changelogs, context);
}
