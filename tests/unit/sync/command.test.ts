import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { gatesOf } from '../../../src/core/derive/gates/histories';
import { cvesOf } from '../../../src/core/derive/security/cves';
import { sync } from '../../../src/cli/sync';
import { resolveInputs } from '../../../src/io/inputs';
import { readBook } from '../../../src/io/reading/read-book';
import { scratchFolder } from '../../e2e/support/command';
import { gateFile, osvFile } from '../records/support';
import { repository, serve } from './support';

const CHANGELOG = '# Changelog\n\n## 1.0.0\n\n- Moored the barge.\n';
const endOfLife = { result: { releases: [{ name: '1.0', eolFrom: '2025-01-31' }] } };

beforeEach(() => {
  vi.stubEnv('CHANGEBOOK_CACHE', scratchFolder());
  vi.spyOn(console, 'log').mockReturnValue();
  vi.spyOn(console, 'error').mockReturnValue();
});

function project(sources: object[]) {
  const folder = scratchFolder({ 'changebook.yaml': JSON.stringify({ sources }), 'CHANGELOG.md': CHANGELOG });
  return { folder, options: { config: path.join(folder, 'changebook.yaml') } };
}

test('what is synced is what a build reads, dated, named as in its repository, and ignored by git', async () => {
  const remote = repository({ 'CHANGELOG.md': CHANGELOG, 'README.md': '# Barge' });
  remote.git(['tag', 'v1.0.0']);
  const { origin } = await serve({ '/barge': [endOfLife] });
  const { folder, options } = project([{ git: remote.folder }, { endOfLife: `${origin}/barge` }]);
  await sync(options);

  const book = await readBook([], options);
  expect(book.releases).toMatchObject([
    { version: 'v1.0.0', date: '2024-03-02', source: { file: 'barge/CHANGELOG.md' } },
  ]);
  expect(book.project).toMatchObject({ title: 'Barge', endOfLife: { '1.0': '2025-01-31' } });
  expect(book.project.syncedOn).toMatch(/^\d{4}-\d\d-\d\d$/);

  execFileSync('git', ['init', '--quiet'], { cwd: folder });
  expect(String(execFileSync('git', ['status', '--porcelain'], { cwd: folder }))).not.toContain(
    '.changebook',
  );
});

test('a failing source fails the command but not the others, whose dates join a local changelog', async () => {
  const { origin } = await serve({ '/barge': [endOfLife] });
  const { folder, options } = project([{ krel: `${origin}/gone.json` }, { endOfLife: `${origin}/barge` }]);
  await expect(sync(options)).rejects.toThrow('1 of 2 sources failed.');
  await expect(resolveInputs([], options)).rejects.toThrow('gone.json is not downloaded yet');
  const book = await readBook([path.join(folder, 'CHANGELOG.md')]);
  expect(book.project.endOfLife).toEqual({ '1.0': '2025-01-31' });
});

test('with no sources, the command says where they go', async () => {
  await expect(sync(project([]).options)).rejects.toThrow(
    /^Nothing to sync\. List "sources" in .*changebook\.yaml/,
  );
});

test('a build uses what arrived, and says what did not', async () => {
  const { origin } = await serve({ '/barge?key=hush': [403] });
  const { options } = project([
    { git: repository({ 'CHANGELOG.md': CHANGELOG }).folder },
    { endOfLife: `${origin}/barge?key=hush` },
  ]);
  await expect(sync(options)).rejects.toThrow('1 of 2 sources failed.');
  await sync({ ...options, keepGoing: true });

  expect((await readBook([], options)).project.missingSources).toEqual(['end-of-life dates']);
  const warnings = (await resolveInputs([], options)).groups[0]!.syncWarnings.map(({ message }) => message);
  expect(warnings).toEqual([
    expect.stringContaining(`without end-of-life dates, which did not arrive from ${origin}/barge?….`),
  ]);
  expect(
    JSON.stringify([vi.mocked(console.log).mock.calls, vi.mocked(console.error).mock.calls]),
  ).not.toContain('hush');
});

test('records and cherry-picks complete a local changelog', async () => {
  const records = repository({
    'gates/SlowMooring.md': gateFile('SlowMooring', ['alpha 1.0 off']),
    'vulns/one.json': osvFile('CVE-2030-1111', { 'example.com/moorings': 'i0 f1.0.1' }),
    'keps/12-ropes/kep.yaml': 'title: Ropes\nkep-number: 12\n',
    'versions.yaml': 'deprecated-versions:\n  - { version: ropes/v1, component: example.com/moorings }\n',
    'CHANGELOG.md': '## 9.0.0\n\n- Not ours.\n',
  });
  const code = repository({ 'main.go': 'code' });
  code.git(['commit', '--allow-empty', '--message', 'Tie up (backport #2) (#3)']);
  code.git(['tag', 'v1.0.1']);
  const sources = [
    { git: records.folder, records: ['gates/*.md', 'vulns/*', '**/*.yaml'] },
    { git: code.folder, files: [], tagDates: false, cherryPicks: true },
  ];
  const folder = scratchFolder({
    'changebook.yaml': JSON.stringify({
      sources,
      paths: ['CHANGELOG.md'],
      ownPackages: 'example.com/moorings',
    }),
    'CHANGELOG.md': CHANGELOG,
  });
  const options = { config: path.join(folder, 'changebook.yaml') };
  await sync(options);

  const book = await readBook([], options);
  expect(book.releases.map(({ version }) => version)).toEqual(['v1.0.0']);
  expect([gatesOf(book)[0]?.name, cvesOf(book)[0]?.facts.id]).toEqual(['SlowMooring', 'CVE-2030-1111']);
  expect(book.records).toMatchObject({
    proposals: [{ number: '12' }],
    apiRemovals: [{ apiVersion: 'ropes/v1' }],
    cherryPicks: [{ release: 'v1.0.1', pr: '3', originals: ['2'] }],
  });
});

test('the sources of every project are synced', async () => {
  const [barge, tug] = ['1.0.0', '2.0.0'].map(
    (version) => repository({ 'CHANGELOG.md': CHANGELOG.replace('1.0.0', version) }).folder,
  );
  const projects = [
    { name: 'barge', sources: [{ git: barge }] },
    { name: 'tug', sources: [{ git: tug }] },
  ];
  const config = path.join(
    scratchFolder({ 'changebook.yaml': JSON.stringify({ projects }) }),
    'changebook.yaml',
  );
  await sync({ config });
  expect((await readBook([], { config, project: 'tug' })).releases).toMatchObject([{ version: 'v2.0.0' }]);
});

test('a folder that version 0.1.0 synced for the preset still builds', async () => {
  const record = (source: object) => JSON.stringify({ source, syncedOn: '2025-02-03' });
  const folder = scratchFolder({
    '.changebook/kubernetes-d089a6f0/synced.json': record({
      git: 'https://github.com/kubernetes/kubernetes',
      files: ['CHANGELOG/CHANGELOG-*.md'],
      tagDates: true,
    }),
    '.changebook/kubernetes-d089a6f0/kubernetes/CHANGELOG/CHANGELOG-1.0.md': CHANGELOG,
    '.changebook/krel-94e01685/synced.json': record({
      krel: 'https://dl.k8s.io/release/release-notes-index.json',
    }),
    '.changebook/krel-94e01685/krel/release-notes-1.0.1.json':
      '{"7": {"pr_number": 7, "text": "Oiled the winch."}}',
    '.changebook/end-of-life-02cf916c/synced.json': record({
      endOfLife: 'https://endoflife.date/api/v1/products/kubernetes',
    }),
    '.changebook/end-of-life-02cf916c/end-of-life/dates.json': '{"endOfLife": {"1.0": "2025-01-31"}}',
  });
  const start = process.cwd();
  process.chdir(folder);
  onTestFinished(() => process.chdir(start));
  const { project, releases } = await readBook([], { preset: 'kubernetes' });
  expect(releases.map(({ version }) => version)).toEqual(['v1.0.1', 'v1.0.0']);
  expect(project).toMatchObject({ syncedOn: '2025-02-03', endOfLife: { '1.0': '2025-01-31' } });
  expect(project.missingSources).toContain('the records from the website repository');
});
