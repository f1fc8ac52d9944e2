import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { pickIn } from '../../../src/io/sync/git-cherry-picks';
import { sourceSchema } from '../../../src/io/sync/schema';
import { filesIn, repository, serve, syncer } from './support';

const notes = { files: ['notes/*.md'], tagDates: false };

test.each([true, false])('fetches matching files and tag dates (server filters: %s)', async (filters) => {
  const { url, git } = repository({ 'notes/A.MD': 'a', 'notes/b.md': 'b', 'main.go': 'code' }, { filters });
  git(['tag', '1.0.0']);
  git(['tag', '--annotate', '--message', 'Out', 'v1.1.0-rc.1'], { day: '2024-05-06' });
  for (const tag of ['nightly', 'v1', 'v1.0']) git(['tag', tag]);
  git(['tag', 'cli@2.0.0']);
  const { sync, files } = syncer({ git: url, ...notes, tagDates: true });
  expect(await sync()).toBe('2 files and 2 tag dates');
  const { 'git-tags/dates.json': dates, ...rest } = files();
  expect(rest).toEqual({ 'notes/A.MD': 'a', 'notes/b.md': 'b' });
  expect(JSON.parse(dates!)).toEqual({ released: { 'v1.0.0': '2024-03-02', 'v1.1.0-rc.1': '2024-05-06' } });

  const cli = syncer({ git: url, files: [], tagDates: true, tagPrefix: 'cli@' });
  await cli.sync();
  expect(JSON.parse(cli.files()['git-tags/dates.json']!)).toEqual({ released: { 'v2.0.0': '2024-03-02' } });
});

test('fetches a changelog in reStructuredText with no setting', async () => {
  const { url } = repository({ 'CHANGES.rst': 'a', 'README.rst': 'b' });
  const { sync, files } = syncer(sourceSchema('.').parse({ git: url, tagDates: 'false' }));
  await sync();
  expect(files()).toEqual({ 'CHANGES.rst': 'a' });
});

test('saves a file with no extension under a name that a build reads', async () => {
  const { url } = repository({ UPDATES: 'a', NEWS: 'b' });
  const { sync, files } = syncer({ git: url, files: ['*'], tagDates: false });
  await sync();
  expect(files()).toEqual({ 'UPDATES.txt': 'a', NEWS: 'b' });
});

test('asks for no other file and no history', async () => {
  const { url, git, folder, commit } = repository({ 'notes/a.md': 'old', 'main.go': 'code' });
  const unwanted = ['HEAD:notes/a.md', 'HEAD:main.go', 'HEAD:notes'].map((name) => git(['rev-parse', name]));
  git(['tag', 'v1.0.0']);
  fs.writeFileSync(path.join(folder, 'notes/a.md'), 'new');
  commit();
  // The server could not send these now, if it were asked to.
  for (const id of unwanted) fs.rmSync(path.join(folder, '.git/objects', id.slice(0, 2), id.slice(2)));
  expect(await syncer({ git: url, ...notes, tagDates: true }).sync()).toBe('1 file and 1 tag date');
});

test('follows edits and deletions, and keeps the last download when the repository fails', async () => {
  const { url, folder, commit } = repository({ 'notes/a.md': 'a', 'notes/b.md': 'b' });
  const { sync, files, project } = syncer({ git: url, ...notes });
  await sync();
  fs.writeFileSync(path.join(folder, 'notes/a.md'), 'edited');
  fs.rmSync(path.join(folder, 'notes/b.md'));
  commit();
  await sync();
  expect(files()).toEqual({ 'notes/a.md': 'edited' });

  const before = filesIn(project);
  fs.renameSync(path.join(folder, 'notes'), path.join(folder, 'moved'));
  commit();
  await expect(sync()).rejects.toThrow('No file matches notes/*.md. Set "files"');
  fs.rmSync(folder, { recursive: true });
  await expect(sync()).rejects.toThrow('does not appear to be a git repository. Check the address');
  expect(filesIn(project)).toEqual(before);
});

test('takes a branch, a tag or a commit', async () => {
  const { url, git, folder, commit } = repository({ 'notes/a.md': 'first' });
  git(['branch', 'release/1.10']);
  git(['tag', '--annotate', '--message', 'Out', 'v1.0.0']);
  const first = git(['rev-parse', 'HEAD']);
  fs.writeFileSync(path.join(folder, 'notes/a.md'), 'second');
  commit();
  for (const ref of ['release/1.10', 'v1.0.0', first]) {
    const { sync, files } = syncer({ git: url, ref, ...notes });
    await sync();
    expect(files()).toEqual({ 'notes/a.md': 'first' });
  }
  await expect(syncer({ git: url, ref: 'nope', ...notes }).sync()).rejects.toThrow(
    "couldn't find remote ref nope",
  );
});

test('follows no link, and lets no name leave the folder or hide', async () => {
  const { url, git } = repository({ 'a.md': 'a' });
  const blob = git(['rev-parse', 'HEAD:a.md']);
  const tree = (...lines: string[]) => git(['mktree'], { input: `${lines.join('\n')}\n` });
  const inner = tree(`100644 blob ${blob}\tb.md`);
  const top = tree(
    `120000 blob ${blob}\tlink.md`,
    `100644 blob ${blob}\tx\\..\\c.md`,
    `040000 tree ${inner}\t..`,
    `040000 tree ${inner}\t.github`,
  );
  git(['update-ref', 'HEAD', git(['commit-tree', '-m', 'Odd names', top])]);
  const { sync, files, warnings, project } = syncer({
    git: url,
    files: ['*.md', '../b.md', '.github/*'],
    tagDates: false,
  });
  await sync();
  expect(files()).toEqual({ '_github/b.md': 'a' });
  expect(Object.keys(filesIn(project)).filter((name) => name.endsWith('.md'))).toHaveLength(1);
  expect(warnings).toEqual([
    'Left out "../b.md", which has an unsafe name.',
    'Left out "link.md", which is a link or a submodule.',
    'Left out "x\\\\..\\\\c.md", which has an unsafe name.',
  ]);
});

test.each([
  [503, 5],
  [404, 1],
])('tries a server that answers %i %i times', async (status, tries) => {
  const { origin, requests } = await serve({ '/barge.git/info/refs?service=git-upload-pack': [status] });
  await expect(syncer({ git: `${origin}/barge.git`, ...notes }).sync()).rejects.toThrow('git failed');
  expect(requests).toHaveLength(tries);
});

test('keeps the dates when all tags are gone, and the files when they hold nothing any more', async () => {
  const { url, git, folder, commit } = repository({ 'notes/a.md': '## 1.0.0\n\n- Moored.\n' });
  git(['tag', 'v1.0.0']);
  const { sync, files, failures, record } = syncer({ git: url, ...notes, tagDates: true });
  await sync();
  expect(record()?.commit).toBe(git(['rev-parse', 'HEAD']));
  const before = files();
  git(['tag', '--delete', 'v1.0.0']);
  await sync();
  expect(failures).toEqual([expect.stringContaining('The dates of the last sync are kept')]);
  fs.writeFileSync(path.join(folder, 'notes/a.md'), 'Moved to the website.');
  commit();
  await expect(sync()).rejects.toThrow('holds a note or a record any more');
  expect(files()).toEqual(before);
});

test.each([
  ['Merge pull request #30 from ada/automated-cherry-pick-of-#12-upstream-release-1.22', '', ['30', ['12']]],
  [
    'Merge pull request #30 from ada/automated-cherry-pick-of-#12-#13-origin-release-1.2',
    '',
    ['30', ['12', '13']],
  ],
  ['Merge pull request #30 from robot/cherry-pick-12-to-release-1.2', '', ['30', ['12']]],
  ['Merge pull request #30 from ada/fix', '\nCherry pick of #12 and #13: fix #14\n', ['30', ['12', '13']]],
  ['Fix the winch (backport #12) (#30)', '', ['30', ['12']]],
  ['Merge pull request #30 from ada/cherry-pick-1.22', 'Mend the cherry pick script', undefined],
  [
    'Merge pull request #31 from ada/revert-30-automated-cherry-pick-of-#12-upstream-release-1.2',
    '',
    undefined,
  ],
  ['Revert "Cherry pick of #12" (#31)', '', undefined],
  ['Add a backport (#30)', '', undefined],
])('the commit "%s" %j picks %j', (subject, body, pick) => expect(pickIn(subject, body)).toEqual(pick));

test('reads the cherry-picks between tags from commits alone, and keeps them when they are gone', async () => {
  const { url, git, folder } = repository({ 'main.go': 'code' });
  const merge = (pr: number, original: number) =>
    git([
      'commit',
      '--allow-empty',
      '--quiet',
      '--message',
      `Merge pull request #${pr} from ada/automated-cherry-pick-of-#${original}-upstream-release`,
    ]);
  const root = git(['rev-parse', 'HEAD']);
  git(['tag', 'v1.9.0']);
  merge(20, 10);
  git(['tag', 'v1.9.1-rc.0']);
  merge(21, 11);
  git(['tag', '--annotate', '--message', 'Out', 'v1.9.1']);
  merge(22, 12);
  git(['tag', 'v1.9.2']);
  merge(23, 13);
  git(['checkout', '--quiet', '--detach', root]);
  merge(30, 12);
  git(['tag', 'v1.10.0']);
  // The server could not send the file now, if it were asked to.
  const blob = git(['rev-parse', 'HEAD:main.go']);
  fs.rmSync(path.join(folder, '.git/objects', blob.slice(0, 2), blob.slice(2)));

  const { sync, files, failures } = syncer({ git: url, files: [], tagDates: false, cherryPicks: true });
  expect(await sync()).toBe('4 cherry-picks');
  for (const tag of ['v1.9.1', 'v1.9.2', 'v1.10.0']) git(['tag', '--delete', tag]);
  await sync();
  expect(failures).toHaveLength(1);
  expect(JSON.parse(files()['cherry-picks.json']!)).toEqual({
    cherryPicks: {
      'v1.9.1': { 20: ['10'], 21: ['11'] },
      'v1.9.2': { 22: ['12'] },
      'v1.10.0': { 30: ['12'] },
    },
  });
});
