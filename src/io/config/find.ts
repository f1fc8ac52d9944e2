import fs from 'node:fs';
import path from 'node:path';
import type { Config } from '../../core/config';
import { UserError } from '../../core/diagnostics';

export interface InputOptions extends Pick<Config, 'site' | 'base'> {
  config?: string;
  preset?: string;
  /** Of several projects, the only one to read. */
  project?: string;
  /** The folder that relative paths start from. The default is the working directory. */
  root?: string;
}

export interface FoundConfig {
  config: Config;
  /** The user's own file. A preset is not one. */
  configFile: string | null;
  /** Where synced files are kept: beside the user's file, or else in the working directory. */
  syncFolder: string;
}

export const DEFAULT_PATH = 'content';

const FILE_NAMES = ['changebook.yaml', 'changebook.yml'];

/** Where the user's own file may lie. The first that exists is used. */
export function configPlaces(
  firstPath: string | undefined,
  { config, preset, root = '.' }: InputOptions,
): string[] {
  if (config !== undefined) return [path.resolve(root, config)];
  // A file that happens to lie here describes some other project than the preset's.
  if (preset !== undefined) return [];
  const folders = firstPath ? [firstPath, path.join(firstPath, '..'), '.'] : ['.', DEFAULT_PATH];
  return folders.flatMap((folder) => FILE_NAMES.map((name) => path.resolve(root, folder, name)));
}

function ownFile(firstPath: string | undefined, options: InputOptions): string | null {
  const file = configPlaces(firstPath, options).find(
    (place) => fs.existsSync(place) && fs.statSync(place).isFile(),
  );
  if (!file && options.config !== undefined)
    throw new UserError(`--config ${options.config}: no such file. Give the path of a changebook.yaml.`);
  return file ?? null;
}

/** The configuration that applies to a command. */
export async function findConfig(firstPath: string | undefined, options: InputOptions): Promise<FoundConfig> {
  const { preset, site, base, root = '.' } = options;
  const configFile = ownFile(firstPath, options);
  const isNeeded = (configFile ?? preset ?? site ?? base) !== undefined;
  return {
    // Loading the YAML parser and the schema would slow every command that has nothing for them.
    config: isNeeded ? (await import('./load')).loadConfig(configFile, { preset, site, base }) : {},
    configFile,
    syncFolder: path.resolve(configFile ? path.dirname(configFile) : root, '.changebook'),
  };
}
