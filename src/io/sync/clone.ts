import { toVersion } from '../../core/parse/versions';
import { lineOf } from '../../core/version';
import { removeTree, scratchFolder } from '../folders';
import { withRetries, type Job } from './job';
import { runGit } from './run-git';

// Nothing is checked out, so no link, hook, filter or submodule of the remote ever takes effect.

export interface Clone {
  job: Job;
  run(...args: string[]): Promise<Buffer>;
  /** Takes refspecs or object ids on its input, where none can pass for an option. */
  fetch(wanted: string[], ...options: string[]): Promise<unknown>;
}

/** Works in an empty repository whose remote is `url`, and then deletes it. */
export async function withClone<T>(job: Job, url: string, work: (clone: Clone) => Promise<T>): Promise<T> {
  const gitDir = scratchFolder();
  const run = (...args: string[]): Promise<Buffer> => runGit(gitDir, args);
  const fetch: Clone['fetch'] = (wanted, ...options) => {
    const args = [
      'fetch',
      '--quiet',
      '--no-tags',
      '--no-recurse-submodules',
      '--stdin',
      ...options,
      'origin',
    ];
    return withRetries(job, () => runGit(gitDir, args, `${wanted.join('\n')}\n`));
  };
  try {
    await run('init', '--bare', '--template=');
    await run('remote', 'add', '--', 'origin', url);
    return await work({ job, run, fetch });
  } finally {
    await removeTree(gitDir);
  }
}

function versionsByRef(listing: string, tagPrefix: string): Map<string, string> {
  const tags = [...listing.matchAll(/refs\/tags\/(.+)/g)].flatMap(([ref, tag = '']) => {
    const version = tag.startsWith(tagPrefix) && toVersion(tag.slice(tagPrefix.length));
    return version && version.includes('.') ? [[ref, version] as const] : [];
  });
  // Beside v1.2.0, a tag such as v1.2 is a pointer to the newest patch, and no release of its own.
  const pointers = new Set(
    tags.filter(([, version]) => /^v\d+\.\d+\.0$/.test(version)).map(([, version]) => `v${lineOf(version)}`),
  );
  return new Map(tags.filter(([, version]) => !pointers.has(version)));
}

/** Fetches the commits of the version tags, without their trees, and gives the version of each tag's ref. */
export async function fetchVersionTags(
  clone: Clone,
  tagPrefix = '',
  ...options: string[]
): Promise<Map<string, string>> {
  const listing = await withRetries(clone.job, () => clone.run('ls-remote', '--tags', '--refs', 'origin'));
  const versions = versionsByRef(String(listing), tagPrefix);
  const refspecs = [...versions.keys()].map((ref) => `${ref}:${ref}`);
  if (versions.size > 0) await clone.fetch(refspecs, '--filter=tree:0', ...options);
  return versions;
}
