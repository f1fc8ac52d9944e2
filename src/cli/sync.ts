import path from 'node:path';
import type { SyncSource } from '../core/config';
import { UserError } from '../core/diagnostics';
import { counted } from '../core/words';
import { findConfig, type InputOptions } from '../io/config/find';
import { configuredProjects } from '../io/inputs';
import { addressOf } from '../io/sync/store';
import { syncSource } from '../io/sync/sync-source';
import { complain, say, secondsSince } from './output';

export interface SyncCommandOptions extends InputOptions {
  /** A source that fails does not fail the command. */
  keepGoing?: boolean;
}

const BACK_OFF_MS = 1000;

/** False if the source failed, in whole or in part. */
async function syncOne(source: SyncSource, syncFolder: string): Promise<boolean> {
  let isWhole = true;
  const progress = (step: string): void => say(`  ${step}`);
  const warn = (message: string): void => complain(`  ${message}`);
  const fail = (message: string): void => {
    isWhole = false;
    warn(message);
  };
  say(addressOf(source));
  try {
    progress(
      `saved ${await syncSource(source, syncFolder, { progress, warn, fail, backOffMs: BACK_OFF_MS })}`,
    );
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    fail(error.message);
  }
  return isWhole;
}

export async function sync(options: SyncCommandOptions): Promise<void> {
  const { config, configFile, syncFolder } = await findConfig(undefined, options);
  const listed = configuredProjects(config, options).flatMap((project) => project.sources ?? []);
  // Projects may share a source.
  const sources = [...new Map(listed.map((source) => [JSON.stringify(source), source])).values()];
  if (sources.length === 0) {
    const file = path.relative('.', configFile ?? 'changebook.yaml');
    throw new UserError(`Nothing to sync. List "sources" in ${file}, or give --preset kubernetes.`);
  }

  let failures = 0;
  for (const source of sources) if (!(await syncOne(source, syncFolder))) failures++;
  const all = counted(sources.length, 'source');
  if (failures === 0)
    return say(`Synced ${all} into ${path.relative('.', syncFolder)} in ${secondsSince(0)}.`);
  const outcome = `${failures} of ${all} failed. Earlier downloads are kept, and a build uses what has arrived. Run the command again to retry.`;
  if (!options.keepGoing) throw new UserError(outcome);
  complain(outcome);
}
