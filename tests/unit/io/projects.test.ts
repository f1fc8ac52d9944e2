import path from 'node:path';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { resolveInputs, type InputOptions } from '../../../src/io/inputs';
import { readBook } from '../../../src/io/reading/read-book';
import { atLevel, readLibrary } from '../../../src/io/reading/read-library';
import { entriesOf, unpackLibrary } from '../../../src/io/reading/stored-releases';
import { scratchFolder } from '../../e2e/support/command';

beforeEach(() => void vi.stubEnv('CHANGEBOOK_CACHE', scratchFolder()));

/** A changelog of the given headings, whose notes link to `repository` if there is one. */
const changelog = (headings: string[], repository?: string) =>
  headings
    .map((heading, index) => {
      const pr = repository
        ? `[#${index + 1}](https://github.com/port/${repository}/pull/${index + 1})`
        : '#9';
      return `## ${heading}\n\n- A change in ${heading.slice(0, 5)}. (${pr})\n`;
    })
    .join('\n');

async function read(files: Record<string, string>, paths = ['.'], options: InputOptions = {}) {
  const root = path.join(
    scratchFolder(Object.fromEntries(Object.entries(files).map(([name, text]) => [`port/${name}`, text]))),
    'port',
  );
  const reading = await readLibrary(await resolveInputs(paths, { root, ...options }));
  const library = unpackLibrary(reading.releases);
  const versions = Object.fromEntries(
    library.projects.map(({ name, book }) => [name, book.releases.map(({ version }) => version).join(' ')]),
  );
  return { root, reading, library, versions };
}

const CRANE = changelog(['1.1.0 - 2023-03-01', '1.0.0 - 2023-01-01']);
const WINCH = changelog(['1.1.0 - 2025-03-01 [YANKED]', '1.0.0 - 2025-01-01']);
const MONOREPO = { 'packages/crane/CHANGELOG.md': CRANE, 'packages/winch/CHANGELOG.md': WINCH };

describe('with no configuration', () => {
  it('keeps apart packages that use one version for different releases', async () => {
    const { library, reading } = await read(MONOREPO);
    expect(
      library.projects.map(({ name, book }) => [name, book.project.title, book.releases[0]!.yanked]),
    ).toEqual([
      ['crane', 'Crane', false],
      ['winch', 'Winch', true],
    ]);
    expect(entriesOf(reading.releases).map(({ id }) => id)).toContain('winch/v1.1.0');
  });

  it.each([
    [
      'undated packages at different versions',
      ['crane', 'winch'],
      {
        'packages/crane/CHANGELOG.md': changelog(['0.1.7', '0.1.3']),
        'packages/winch/CHANGELOG.md': changelog(['0.1.3']),
      },
    ],
    [
      'folders of different repositories',
      ['crane', 'winch'],
      {
        'crane/v1.0.0.md': changelog(['1.0.0'], 'crane'),
        'winch/docs/v1.0.0.md': changelog(['1.0.0'], 'winch'),
      },
    ],
    [
      'files of different repositories',
      ['crane', 'winch'],
      {
        'crane-changelog.md': changelog(['2.0.0', '1.0.0'], 'crane'),
        'winch.md': changelog(['6.1.0', '6.0.0'], 'winch'),
      },
    ],
    [
      'a monorepo beside another project',
      ['dock', 'winch'],
      { 'dock/hook/CHANGELOG.md': CRANE, 'dock/rope/CHANGELOG.md': CRANE, 'winch/CHANGELOG.md': WINCH },
    ],
    [
      'folders of one name',
      ['east-core', 'west-core'],
      { 'east/core/CHANGELOG.md': CRANE, 'west/core/CHANGELOG.md': WINCH },
    ],
    [
      'a package named as a page is',
      ['crane', 'port-search'],
      { 'packages/crane/CHANGELOG.md': CRANE, 'packages/search/CHANGELOG.md': WINCH },
    ],
    [
      'folders whose names start alike',
      ['dock', 'dock-migration'],
      { 'dock/CHANGELOG.md': CRANE, 'dock-migration/CHANGELOG.md': WINCH },
    ],
    [
      'folders with common words in their names',
      ['dock-log', 'release-hook'],
      { 'release-hook/CHANGELOG.md': CRANE, 'dock-log/CHANGELOG.de.md': WINCH },
    ],
  ])('names the projects in %s', async (_, names, files) => {
    expect(Object.keys((await read(files)).versions)).toEqual(names);
  });

  it.each([
    [
      'packages released together',
      {
        'hook/CHANGELOG.md': changelog(['8.0.1', '8.0.0']),
        'rope/CHANGELOG.md': changelog(['8.0.1', '7.2.0']),
      },
    ],
    [
      'a retired package',
      {
        'packages/hook/CHANGELOG.md': changelog(['2.0.0 - 2024-01-01']) + CRANE,
        'packages/rope/CHANGELOG.md': CRANE,
      },
    ],
    [
      'an archive',
      {
        'CHANGELOG.md': changelog(['3.1.0', '3.0.0']),
        'old/CHANGELOG.md': CRANE,
        'early-days.md': changelog(['0.2.0', '0.1.0']),
      },
    ],
    [
      'a folder for each major version',
      { 'dock/CHANGELOG.md': changelog(['2.1.0', '2.0.0']), 'dock-v1/CHANGELOG.md': CRANE },
    ],
    [
      'the other places where a repository tells of its releases',
      {
        'CHANGELOG.md': changelog(['3.1.0 - 2024-05-01', '3.0.0 - 2024-01-01']),
        'UPGRADING.md': changelog(['3.0.0 - 2024-01-01', '2.0.0 - 2023-06-01']),
        'docs/zh-CN/CHANGELOG.md': CRANE,
        'website/versioned_docs/version-1.1/changelog.md': CRANE,
      },
    ],
    [
      'a post for each release',
      { 'spring/index.md': changelog(['1.0.0']), 'autumn/index.md': changelog(['2.0.0']) },
    ],
    [
      'a translation that lags',
      {
        'en/CHANGELOG.md': `# Dock\n\n${changelog(['2.0.0', '1.0.0'])}`,
        'zh/CHANGELOG.md': `# Dock\n\n${changelog(['1.0.0', '0.9.0'])}`,
      },
    ],
  ])('finds one project in %s', async (_, files) => {
    const { reading } = await read(files);
    expect(reading.projects).toHaveLength(1);
    expect(entriesOf(reading.releases)[0]!.id).toMatch(/^v\d/);
  });

  it('gives a file with no series to the project around it, and warns where there is none', async () => {
    const dates = '{ "released": { "v9.0.0": "2020-02-02" } }';
    const inside = await read({ ...MONOREPO, 'packages/winch/dates.json': dates });
    expect(inside.library.projects.map(({ book }) => book.project.released['v9.0.0'])).toEqual([
      undefined,
      '2020-02-02',
    ]);
    expect(atLevel(inside.reading, 'warning')).toEqual([]);
    const { reading } = await read({ ...MONOREPO, 'dates.json': dates });
    expect(atLevel(reading, 'warning')).toMatchObject([
      { file: 'dates.json', message: expect.stringContaining("lies in no project's folder") },
    ]);
  });

  it('gives a pending changeset to the packages that it names', async () => {
    const files = {
      ...MONOREPO,
      '.changeset/calm-ropes.md': '---\n"@port/winch": patch\n---\nRopes hold.\n',
    };
    const { versions, reading } = await read(files, ['.', '.changeset']);
    expect(versions).toEqual({ crane: 'v1.1.0 v1.0.0', winch: 'unreleased v1.1.0 v1.0.0' });
    expect(atLevel(reading, 'warning')).toEqual([]);
  });

  it('has a command that needs one project say which there are', async () => {
    const { root } = await read(MONOREPO);
    await expect(readBook([root])).rejects.toThrow(
      'several projects: crane, winch. Choose one with --project.',
    );
    await expect(readBook([root], { project: 'hoist' })).rejects.toThrow(
      'no such project. Use crane, winch.',
    );
    expect((await readBook([root], { project: 'Winch' })).releases[0]!.date).toBe('2025-03-01');
  });
});

describe('configured projects', () => {
  const CONFIG = `title: Harbour
notice: Unofficial.
projects:
  - { name: both, paths: [packages] }
  - { name: lift, title: Big Crane, paths: packages/crane/CHANGELOG.md, notice: Retired. }
`;
  const files = { ...MONOREPO, 'changebook.yaml': CONFIG };

  it.each([[[]], [['.']]])(
    'are never split, and take their own settings, with the paths %j',
    async (paths) => {
      const { library } = await read(files, paths);
      expect(library.title).toBe('Harbour');
      expect(
        library.projects.map(({ name, book }) => [name, book.project.title, book.project.notice]),
      ).toEqual([
        ['both', 'Both', 'Unofficial.'],
        ['lift', 'Big Crane', 'Retired.'],
      ]);
    },
  );

  it('are not silently replaced by a PATH', async () => {
    await expect(read(files, ['packages'])).rejects.toThrow(
      'Leave out packages, or say with --project whose it is.',
    );
    const { library } = await read(files, ['packages/winch'], { project: 'lift' });
    expect(library.projects.map(({ book }) => book.releases[0]!.date)).toEqual(['2025-03-01']);
  });

  it.each([
    [
      'projects:\n  - { name: a, paths: x }\n  - { name: A, paths: y }',
      ':3: "projects.name" is that of an earlier project',
    ],
    [
      'projects:\n  - { name: search, paths: x }',
      ':2: "projects.name" is the address of one of the site\'s own pages',
    ],
    ['projects:\n  - { name: ../up, paths: x }', ':2: "projects.name" must be letters, digits and dashes'],
    ['projects:\n  - { name: a }', ':2: "projects" must give each project something to read'],
    ['projects:\n  - { name: a, preset: kube }', ':2: "projects.preset" is no preset. Use kubernetes.'],
    ['paths: x\nprojects:\n  - { name: a, paths: x }', ':1: "paths" belongs to one project'],
    [
      'links:\n  header:\n    - { label: Docs, href: "javascript:alert(1)" }',
      ':3: "links.header.href" must be a web address',
    ],
    ['stylesheet: missing.css', ':1: "stylesheet" names no CSS file'],
  ])('refuses %j', async (config, message) => {
    await expect(read({ 'changebook.yaml': config }, [])).rejects.toThrow(message);
  });
});
