import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import ignore from 'ignore';

/** Whether git ignores an absolute path. A folder's path ends in a separator. */
export type IsIgnored = (file: string) => boolean;

// A checkout's own settings could name a program for git to run.
const git = (folder: string, ...command: string[]): { status: number | null; stdout: string } =>
  spawnSync('git', ['-c', 'core.fsmonitor=false', ...command], {
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });

/** Git also knows the user's own rules, and which files are committed in spite of a rule. Null if it cannot tell. */
function askGit(folder: string): IsIgnored | null {
  // A folder that is ignored as a whole, such as that of synced files, was asked for all the same.
  if (git(folder, 'check-ignore', '--quiet', '.').status !== 1) return null;
  const listing = git(folder, 'ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory');
  if (listing.status !== 0) return null;
  const ignored = new Set(listing.stdout.split('\0').map((name) => path.join(folder, name)));
  return (file) => ignored.has(file);
}

/** A copy of a checkout, as in a container, has its `.gitignore` files and no git. */
function readRules(folder: string, above: IsIgnored | undefined): IsIgnored {
  const rulesFile = path.join(folder, '.gitignore');
  if (!fs.statSync(rulesFile, { throwIfNoEntry: false })?.isFile()) return above ?? (() => false);
  const rules = ignore().add(fs.readFileSync(rulesFile, 'utf8'));
  return (file) => {
    const { ignored, unignored } = rules.test(file.slice(path.join(folder, path.sep).length));
    return ignored || (!unignored && (above?.(file) ?? false));
  };
}

/** What is ignored in one folder. */
export interface Ignoring {
  isIgnored: IsIgnored;
  isFromGit: boolean;
}

/** `parent` is the answer for the folder above, and is left out for a folder that was given as a PATH. */
export function ignoringIn(folder: string, parent?: Ignoring): Ignoring {
  const fromGit = !parent || fs.existsSync(path.join(folder, '.git')) ? askGit(folder) : null;
  if (fromGit) return { isIgnored: fromGit, isFromGit: true };
  return parent?.isFromGit ? parent : { isIgnored: readRules(folder, parent?.isIgnored), isFromGit: false };
}
