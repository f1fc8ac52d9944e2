import picomatch from 'picomatch';
import { unique } from '../../core/collections';
import type { GitSource } from '../../core/config';
import { UserError } from '../../core/diagnostics';
import { MAX_FILE_BYTES } from '../../core/limits';
import { toVersion } from '../../core/parse/versions';
import { lineOf } from '../../core/version';
import { counted } from '../../core/words';
import { removeTree, scratchFolder } from '../folders';
import { isInputName } from '../input-files';
import { save, saveDates, withRetries, type Job } from './job';
import { runGit } from './run-git';

// Nothing is checked out, so no link, hook, filter or submodule of the remote ever takes effect.

interface Clone {
  job: Job;
  run(...args: string[]): Promise<Buffer>;
  /** Takes refspecs or object ids on its input, where none can pass for an option. */
  fetch(wanted: string[], ...options: string[]): Promise<unknown>;
}

interface TreeFile {
  mode: string;
  id: string;
  name: string;
}

const TIP = 'refs/changebook/tip';
const UNSAFE_NAME = /(^|\/)[. ]*(\/|$)|[\\:\p{Cc}]/u;

async function openClone(job: Job, gitDir: string, url: string): Promise<Clone> {
  const run = (...args: string[]): Promise<Buffer> => runGit(gitDir, args);
  await run('init', '--bare', '--template=');
  await run('remote', 'add', '--', 'origin', url);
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
  return { job, run, fetch };
}

async function matchingFiles({ job, run }: Clone, patterns: string[]): Promise<TreeFile[]> {
  const fromRoot = patterns.map((pattern) => pattern.replace(/^\//, ''));
  const isWanted = picomatch(fromRoot, { nocase: true, nonegate: true });
  const listing = String(await run('ls-tree', '-r', '-z', '--full-tree', TIP));
  return [...listing.matchAll(/(\d+) \w+ (\w+)\t([^\0]*)\0/g)]
    .map(([, mode = '', id = '', name = '']) => ({ mode, id, name }))
    .filter(({ mode, name }) => {
      if (!isWanted(name)) return false;
      const fault = !mode.startsWith('100')
        ? 'is a link or a submodule'
        : UNSAFE_NAME.test(name) && 'has an unsafe name';
      if (fault) job.warn(`Left out ${JSON.stringify(name)}, which ${fault}.`);
      return !fault;
    });
}

/** A build passes over hidden folders, such as .github, and over most files with no extension. */
function readableName(job: Job, name: string): string {
  const visible = name.replace(/(^|\/)\./g, '$1_');
  if (isInputName(visible)) return visible;
  if (!/\.[a-z]+$/i.test(visible)) return `${visible}.txt`;
  job.warn(`${JSON.stringify(name)} is not Markdown, text or JSON, so a build will not read it.`);
  return visible;
}

async function saveFiles(clone: Clone, { ref = 'HEAD', files: patterns }: GitSource): Promise<string> {
  clone.job.progress('listing files');
  await clone.fetch([`${ref}:${TIP}`], '--depth=1', '--filter=blob:none');
  const files = await matchingFiles(clone, patterns);
  if (files.length === 0)
    throw new UserError(`No file matches ${patterns.join(' or ')}. Set "files" to the changelogs' paths.`);

  clone.job.progress(`fetching ${counted(files.length, 'file')}`);
  await clone.fetch(unique(files.map(({ id }) => id)), '--filter=blob:none');
  for (const { id, name } of files) {
    const contents = await clone.run('cat-file', 'blob', id);
    if (contents.length > MAX_FILE_BYTES)
      throw new UserError(`${name} is over ${MAX_FILE_BYTES / 1e6} MB. Leave it out of "files".`);
    save(clone.job, readableName(clone.job, name), contents);
  }
  return counted(files.length, 'file');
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

async function saveTagDates(clone: Clone, { tagPrefix = '' }: GitSource): Promise<string> {
  clone.job.progress('fetching tags');
  const listing = await withRetries(clone.job, () => clone.run('ls-remote', '--tags', '--refs', 'origin'));
  const versions = versionsByRef(String(listing), tagPrefix);
  if (versions.size > 0)
    await clone.fetch(
      [...versions.keys()].map((ref) => `${ref}:${ref}`),
      '--depth=1',
      '--filter=tree:0',
    );

  // An annotated tag has a date of its own; any other has its commit's.
  const dated = await clone.run('for-each-ref', '--format=%(refname) %(creatordate:short)', 'refs/tags');
  const dates = [...String(dated).matchAll(/^(\S+) (\d{4}-\d\d-\d\d)$/gm)].flatMap(
    ([, ref = '', day = '']) => {
      const version = versions.get(ref);
      return version ? [[version, day]] : [];
    },
  );
  if (dates.length > 0) saveDates(clone.job, 'git-tags/dates.json', 'released', dates);
  else clone.job.warn('No tag is named for a version. Set "tagPrefix", or "tagDates: false".');
  return counted(dates.length, 'tag date');
}

/** Saves the matching files of one commit and the dates of the version tags, and says how many there are. */
export async function syncGit(job: Job, source: GitSource): Promise<string> {
  const gitDir = scratchFolder();
  try {
    const clone = await openClone(job, gitDir, source.git);
    const files = source.files.length > 0 && (await saveFiles(clone, source));
    const tags = source.tagDates && (await saveTagDates(clone, source));
    return [files, tags].filter(Boolean).join(' and ');
  } finally {
    await removeTree(gitDir);
  }
}
