import fs from 'node:fs';
import picomatch from 'picomatch';
import { unique } from '../../core/collections';
import type { GitSource } from '../../core/config';
import { UserError } from '../../core/diagnostics';
import { MAX_FILE_BYTES } from '../../core/limits';
import { counted, listed } from '../../core/words';
import { findInputFiles, isInputName } from '../input-files';
import { parseBytes } from '../parse-bytes';
import { fetchVersionTags, withClone, type Clone } from './clone';
import { CHERRY_PICKS, saveCherryPicks } from './git-cherry-picks';
import { keepPrevious, save, saveDates, Unusable, type Job } from './job';
import { notePatterns } from './schema';

interface TreeFile {
  mode: string;
  id: string;
  name: string;
}

const TIP = 'refs/changebook/tip';
const TAG_DATES = 'git-tags/dates.json';
const UNSAFE_NAME = /(^|\/)[. ]*(\/|$)|[\\:\p{Cc}]/u;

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
  job.warn(`${JSON.stringify(name)} is in no format that a build reads.`);
  return visible;
}

/** Whether a build would get a note or a record from a download. It stops at the first file that has one. */
const holdsSomething = (folder: string, patterns: string[]): boolean =>
  findInputFiles([folder], patterns).files.some(({ name, path: file }) => {
    if ([TAG_DATES, CHERRY_PICKS].includes(name)) return false;
    const { releases, records = {}, dates } = parseBytes({ name, bytes: fs.readFileSync(file), options: {} });
    return (
      dates !== null ||
      releases.some(({ notes, prose }) => notes.length + prose.length > 0) ||
      Object.values(records).flat().length > 0
    );
  });

async function saveFiles(clone: Clone, source: GitSource): Promise<string> {
  const { ref = 'HEAD', records = [] } = source;
  const patterns = [...notePatterns(source.files), ...records];
  const setting = source.files.length > 0 ? '"files" to the changelogs' : '"records" to the records';
  clone.job.progress('listing files');
  await clone.fetch([`${ref}:${TIP}`], '--depth=1', '--filter=blob:none');
  const files = await matchingFiles(clone, patterns);
  if (files.length === 0)
    throw new UserError(`No file matches ${patterns.join(' or ')}. Set ${setting}' paths.`);

  clone.job.progress(`fetching ${counted(files.length, 'file')}`);
  await clone.fetch(unique(files.map(({ id }) => id)), '--filter=blob:none');
  for (const { id, name } of files) {
    const contents = await clone.run('cat-file', 'blob', id);
    if (contents.length > MAX_FILE_BYTES)
      throw new UserError(`${name} is over ${MAX_FILE_BYTES / 1e6} MB. Leave it out of "files".`);
    save(clone.job, readableName(clone.job, name), contents);
  }
  const { folder, previous, facts } = clone.job;
  if (previous && !holdsSomething(folder, patterns) && holdsSomething(previous, patterns))
    throw new Unusable(`No file that matches ${patterns.join(' or ')} holds a note or a record any more.`);
  facts.commit = String(await clone.run('rev-parse', `${TIP}^{commit}`)).trim();
  return counted(files.length, 'file');
}

async function saveTagDates(clone: Clone, { tagPrefix }: GitSource): Promise<string> {
  clone.job.progress('fetching tags');
  const versions = await fetchVersionTags(clone, tagPrefix, '--depth=1');

  // An annotated tag has a date of its own; any other has its commit's.
  const dated = await clone.run('for-each-ref', '--format=%(refname) %(creatordate:short)', 'refs/tags');
  const dates = [...String(dated).matchAll(/^(\S+) (\d{4}-\d\d-\d\d)$/gm)].flatMap(
    ([, ref = '', day = '']) => {
      const version = versions.get(ref);
      return version ? [[version, day]] : [];
    },
  );
  if (dates.length > 0) saveDates(clone.job, TAG_DATES, 'released', dates);
  else if (keepPrevious(clone.job, TAG_DATES))
    clone.job.fail('No tag is named for a version any more. The dates of the last sync are kept.');
  else clone.job.warn('No tag is named for a version. Set "tagPrefix", or "tagDates: false".');
  return counted(dates.length, 'tag date');
}

/** Saves what a source asks of its repository, and says how much that is. */
export async function syncGit(job: Job, source: GitSource): Promise<string> {
  const { git, files, records, tagDates, cherryPicks, tagPrefix } = source;
  const saved = await withClone(job, git, async (clone) => [
    ...(files.length > 0 || records ? [await saveFiles(clone, source)] : []),
    ...(tagDates ? [await saveTagDates(clone, source)] : []),
  ]);
  // This needs the whole history, which a clone that has fetched single commits will not ask for.
  if (cherryPicks) saved.push(await withClone(job, git, (clone) => saveCherryPicks(clone, tagPrefix)));
  return listed(saved).join('');
}
