import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { BookContext } from '../core/derive/book';
import { ownWords } from '../core/derive/projects/own-words';
import { withoutGitSuffix } from '../core/forge';
import { packageRoot } from './package';
import { addressOf, readRecord } from './sync/store';

type Surroundings = BookContext['surroundings'];

interface Manifest {
  name?: unknown;
  repository?: string | { url?: unknown } | null;
}

/** Folders where the files of any project may end up. */
const SHARED_FOLDER = /^(|downloads|desktop|documents|tmp|temp)$/i;
const NAMELESS: Surroundings = { name: 'Project', repository: null };

/** The web page of a repository, without the credentials that a remote's URL may hold. */
async function pageOf(remote: string | undefined): Promise<string | null> {
  if (!remote) return null;
  const { default: hostedGitInfo } = await import('hosted-git-info');
  const page = hostedGitInfo.fromUrl(remote)?.browse({ noCommittish: true }) ?? remote.replace(/^git\+/, '');
  if (!/^https?:/.test(page) || !URL.canParse(page)) return null;
  const { origin, pathname } = new URL(page);
  return withoutGitSuffix(origin + pathname);
}

function manifestIn(folder: string): Manifest | undefined {
  try {
    return JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8').trim()) as Manifest;
  } catch {
    return undefined;
  }
}

/** In a fork, the notes' references belong to `upstream`. A remote on this machine has no page. */
function remoteOf(folder: string): string | undefined {
  const gitDir = path.join(folder, '.git');
  if (!fs.existsSync(gitDir)) return undefined;
  const query = ['--git-dir', gitDir, 'config', '--local', '--get-regexp', '^remote\\..*\\.url$'];
  const remotes = String(spawnSync('git', query).stdout);
  const named = (name: string): string | undefined =>
    new RegExp(`^remote\\.${name}\\.url (.*:.*)$`, 'm').exec(remotes)?.[1];
  return named('upstream') ?? named('origin');
}

const textOf = (value: unknown): string | undefined =>
  (typeof value === 'string' && value.trim()) || undefined;

/** Undefined for a folder that is neither a package nor a checkout. */
async function projectAt(folder: string): Promise<Surroundings | undefined> {
  const manifest = manifestIn(folder);
  if (!manifest && !fs.existsSync(path.join(folder, '.git'))) return undefined;
  const stated = manifest?.repository;
  const repository =
    (await pageOf(textOf(typeof stated === 'object' ? stated?.url : stated))) ??
    (await pageOf(remoteOf(folder)));
  // The package at the root of a monorepo is seldom named for people.
  const packageName = textOf(manifest?.name)?.replace(/^@?(.*[-/])?(monorepo|root|workspace)$/, '');
  const names = [packageName, repository && path.posix.basename(repository), path.basename(folder)];
  return { name: names.find((name) => name && ownWords(name).length > 0) ?? NAMELESS.name, repository };
}

/** Climbs only out of folders such as `docs`: one with a name of its own may hold another project's notes. */
async function projectAround(folder: string, isInputsOwn = true): Promise<Surroundings> {
  const name = path.basename(folder);
  const isShared = folder === os.homedir() || SHARED_FOLDER.test(name);
  // Changebook's own `content` folder is for other projects' changelogs.
  if (isShared || (folder === packageRoot && !isInputsOwn)) return NAMELESS;
  const project = await projectAt(folder);
  if (project) return project;
  return ownWords(name).length > 0 ? { name, repository: null } : projectAround(path.dirname(folder), false);
}

/** What the package or git checkout around the input says of the project. */
export async function readSurroundings(given: string): Promise<Surroundings> {
  const input = path.resolve(given);
  const synced = readRecord(input);
  if (synced && 'git' in synced.source)
    return { name: path.basename(input), repository: await pageOf(addressOf(synced.source)) };
  if (synced) return NAMELESS;
  if (fs.statSync(input).isDirectory()) return projectAround(input);
  const around = await projectAround(path.dirname(input));
  const name = ownWords(path.parse(input).name).join('-');
  // "vite-changelog.md" is Vite's, wherever it was saved.
  return !name || around.name.toLowerCase().includes(name.toLowerCase())
    ? around
    : { name, repository: null };
}
