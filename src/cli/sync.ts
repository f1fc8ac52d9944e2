import path from 'node:path';
import { UserError } from '../core/diagnostics';
import { counted } from '../core/words';
import { findConfig, type InputOptions } from '../io/config/find';
import { addressOf } from '../io/sync/store';
import { syncSource } from '../io/sync/sync-source';
import { complain, say, secondsSince } from './output';

const BACK_OFF_MS = 1000;

export async function sync(options: InputOptions): Promise<void> {
  const { config, configFile, syncFolder } = await findConfig(undefined, options);
  const sources = config.sources ?? [];
  if (sources.length === 0) {
    const file = path.relative('.', configFile ?? 'changebook.yaml');
    throw new UserError(`Nothing to sync. List "sources" in ${file}, or give --preset kubernetes.`);
  }

  const progress = (step: string): void => say(`  ${step}`);
  const warn = (message: string): void => complain(`  ${message}`);
  let failures = 0;
  for (const source of sources) {
    say(addressOf(source));
    try {
      progress(`saved ${await syncSource(source, syncFolder, { progress, warn, backOffMs: BACK_OFF_MS })}`);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      warn(error.message);
      failures++;
    }
  }
  const all = counted(sources.length, 'source');
  if (failures > 0)
    throw new UserError(
      `${failures} of ${all} failed. Earlier downloads are kept; run the command again to retry.`,
    );
  say(`Synced ${all} into ${path.relative('.', syncFolder)} in ${secondsSince(0)}.`);
}
