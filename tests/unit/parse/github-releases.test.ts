import { expect, it } from 'vitest';
import { buildBook } from '../../../src/core/derive/book';
import { historyOf } from '../../../src/core/derive/upgrade/known-releases';
import { readRange } from '../../../src/core/derive/upgrade/range';
import { newestRelease } from '../../../src/site/models/overview';
import { read, REPOSITORY } from './support';

const release = (tag: string, body: string | null, more = {}) => ({
  html_url: `${REPOSITORY}/releases/tag/${tag}`,
  tag_name: tag,
  name: tag,
  draft: false,
  published_at: '2024-05-01T10:00:00Z',
  body,
  ...more,
});

const readJson = (value: unknown) => read(JSON.stringify(value, null, 1), 'releases.json');

it('reads a release with its title, notes and assets', () => {
  const body = '## 1.1.0 (2024-04-30)\r\n# Features\r\n* Hooks swivel by @ada in #21';
  const assets = [
    { name: 'crane.tgz', browser_download_url: `${REPOSITORY}/crane.tgz`, digest: 'sha256:0f' },
  ];
  expect(readJson([release('v1.1.0', body, { name: 'v1.1.0: Otter', assets })])).toMatchObject({
    repository: REPOSITORY,
    faults: [],
    release: {
      version: 'v1.1.0',
      title: 'Otter',
      date: '2024-05-01',
      prose: [],
      notes: [
        { text: 'Hooks swivel', prs: ['21'], authors: ['ada'], kinds: ['feature'], source: { line: 4 } },
      ],
      downloads: [{ columns: ['digest'], rows: [{ name: 'crane.tgz', details: ['sha256:0f'] }] }],
    },
  });
});

it('warns readers of a pre-release whose tag does not show it', () => {
  const { releases } = readJson(
    ['v2.0.0', 'v2.0.0-rc.1'].map((tag) => release(tag, '* A', { prerelease: true })),
  );
  expect(releases.map(({ prose }) => prose)).toMatchObject([[{ role: 'warning', title: 'Pre-release' }], []]);
});

it('never recommends such a pre-release', () => {
  const marked = { prerelease: true };
  const parsed = readJson([
    release('v1.2.0', '* Untried', marked),
    release('v1.1.2', '* Hasty', marked),
    release('v1.1.1', '* Sound'),
    release('v1.1.0', '* Early', marked),
    release('v1.0.0', '* First'),
  ]);
  const surroundings = { name: 'crane', repository: null };
  const { book } = buildBook([parsed], { config: {}, surroundings, today: '2024-06-01', syncedOn: null });
  expect(newestRelease(book)?.version).toBe('v1.1.1');
  const target = (to: string) => readRange(historyOf(book), '1.0.0', to).to.release.version;
  expect(['latest', '1.1', '1.2'].map(target)).toEqual(['v1.1.1', 'v1.1.1', 'v1.2.0']);
});

it('reads a list of pages, and leaves out drafts', () => {
  const parsed = readJson([
    [release('v2.0.0', '* Secret', { draft: true }), release('v1.1.0', null)],
    [release('v1.0.0', '* A')],
  ]);
  expect(parsed.versions).toEqual(['v1.1.0', 'v1.0.0']);
  expect(JSON.stringify(parsed)).not.toContain('Secret');
  expect(parsed.diagnostics).toMatchObject([{ level: 'skipped', line: 5, message: 'a draft' }]);
});

it('keeps each body to its own release', () => {
  const { releases } = readJson([
    release('v1.1.0', '* A\n## v0.9.0\n* B\n\n```'),
    release('v1.0.0', '* C\n\n```'),
  ]);
  expect(releases.map(({ version, notes }) => [version, notes.length])).toEqual([
    ['v1.1.0', 2],
    ['v1.0.0', 1],
  ]);
});

it.each([
  ['crane@1.2.0', 'v1.2.0'],
  ['crane/v1.2.0', 'v1.2.0'],
  ['crane-v1.2.0-rc.1', 'v1.2.0-rc.1'],
  ['release-1.2', 'v1.2'],
  ['2024-05-01', 'v2024.05.01'],
])('reads the tag %s', (tag, version) =>
  expect(readJson(release(tag, '* A'))).toMatchObject({
    versions: [version],
    faults: [],
    release: { prose: [] },
  }),
);

it('warns of a tag that is no version, and of a damaged release', () => {
  const { versions, faults } = readJson([release('nightly', '* A'), release('v1.0.0', null, { body: 3 })]);
  expect(versions).toEqual(['unversioned']);
  expect(faults.map(({ message }) => message)).toEqual([
    expect.stringContaining('"nightly" is no version'),
    expect.stringContaining('"body"'),
  ]);
});
