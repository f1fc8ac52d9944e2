import path from 'node:path';
import type { Config, ProjectConfig } from '../core/config';
import { UserError } from '../core/diagnostics';
import { DEFAULT_PATH, findConfig, type FoundConfig, type InputOptions } from './config/find';
import { readsSyncedNotes, syncedInputs, type SyncedInputs } from './sync/synced-inputs';

export type { InputOptions };

/** Files and folders that are read with one set of settings. Every path is absolute. */
export interface InputGroup extends SyncedInputs {
  /** That of a configured project. A group with none may turn out to hold several projects. */
  name: string | null;
  config: ProjectConfig;
}

/** What a command or an Astro site asked to read. */
export interface Inputs {
  config: Config;
  groups: InputGroup[];
  /** Of several projects, the only one that is wanted. */
  project: string | undefined;
}

export const pathsOf = ({ groups }: Inputs): string[] => groups.flatMap(({ paths }) => paths);

export const noSuchProject = (asked: string, names: string[]): UserError =>
  new UserError(`--project ${asked}: no such project. Use ${names.join(', ')}.`);

export const isNamed = (asked: string) => (project: { name: string | null }) =>
  project.name?.toLowerCase() === asked.toLowerCase();

/** The projects that a configuration lists, or the one that `--project` names. Without a list, it is the only one. */
export function configuredProjects(
  config: Config,
  { project }: InputOptions,
): (ProjectConfig & { name: string | null })[] {
  const { projects, notice, logo, accent, stylesheet, links } = config;
  if (!projects) return [{ ...config, name: null }];
  const chosen = project === undefined ? projects : projects.filter(isNamed(project));
  if (project !== undefined && chosen.length === 0)
    throw noSuchProject(
      project,
      projects.map(({ name }) => name),
    );
  return chosen.map((own) => ({ notice, logo, accent, stylesheet, links, ...own }));
}

/** The PATHs that say what to read. The folder of a configuration that lists its own only says where that is. */
function pathsToRead(paths: string[], { config, configFile }: FoundConfig, options: InputOptions): string[] {
  const absolute = paths.map((given) => path.resolve(options.root ?? '.', given));
  if (!configFile || paths.length === 0 || !(config.projects ?? config.paths)) return absolute;
  if (absolute.every((given) => given === path.dirname(configFile))) return [];
  if (!config.projects || options.project !== undefined) return absolute;
  throw new UserError(
    `${path.relative('.', configFile)} lists projects, each with its own paths. Leave out ${paths.join(' ')}, or say with --project whose it is.`,
  );
}

/** Finds the configuration, and the paths to read when none is given. */
export async function resolveInputs(paths: string[], options: InputOptions = {}): Promise<Inputs> {
  const found = await findConfig(paths[0], options);
  const given = pathsToRead(paths, found, options);
  const groups = configuredProjects(found.config, options).map(({ name, ...config }): InputGroup => {
    const named = given.length > 0 ? given : (config.paths ?? []);
    const local =
      named.length > 0 || readsSyncedNotes(config)
        ? named
        : [path.resolve(options.root ?? '.', DEFAULT_PATH)];
    const synced = syncedInputs(config, local.length === 0, found.syncFolder, options);
    return { ...synced, name, config, paths: [...local, ...synced.paths] };
  });
  return { config: found.config, groups, project: options.project };
}
