import { describe, expect, it } from 'vitest';
import { compareReleases } from '../../../src/core/version';
import { build, entriesIn, file, note, release } from './files';

const changelog = (path: string, title: string | null, version: string) =>
  file(path, [release(version, [note('', `A note in ${path}`)])], { title });

describe('a monorepo', () => {
  it("files each note under its package, and takes no package's name for its own", () => {
    const { book, diagnostics } = build([
      changelog('packages/hook/CHANGELOG.md', '@dock/hook', 'v1.1.0'),
      changelog('packages/rope/CHANGELOG.md', null, 'v1.1.0'),
    ]);
    expect(entriesIn(book, 'v1.1.0').map(({ sigs }) => sigs)).toEqual([['dock-hook'], ['rope']]);
    expect(book.project).toMatchObject({
      title: 'Kiln',
      grouping: { name: 'Package', labels: { 'dock-hook': '@dock/hook' } },
    });
    expect(diagnostics).toEqual([]);
  });

  it('is not a project with translations', () => {
    const { book } = build(
      ['en', 'zh'].map((language) => changelog(`${language}/CHANGELOG.md`, 'Dock', 'v1.0.0')),
    );
    expect(book.project).toMatchObject({ title: 'Dock', grouping: null });
  });

  it.each([
    ['v1.0.0/notes.md', 'v2.0.0/notes.md'],
    ['spring/index.md', 'autumn/index.md'],
    ['dock-v1/CHANGELOG.md', 'dock/CHANGELOG.md'],
    ['old/CHANGELOG.md', 'docs/CHANGELOG.md'],
  ])('is not a project that keeps %s and %s', (first, second) => {
    const { book, diagnostics } = build([
      changelog(first, null, 'v1.0.0'),
      changelog(second, null, 'v2.0.0'),
    ]);
    expect([book.project.grouping, diagnostics]).toEqual([null, []]);
  });
});

describe('versions', () => {
  it('joins 3.0 and 3.0.0, and dates either by the other', () => {
    const dates = { released: { 'v2.0.0': '2024-01-01' }, endOfLife: {} };
    const { book } = build([
      file('a.md', [release('v3.0', [note(1, 'Hooks')]), release('v2.0')]),
      file('b.md', [release('v3.0.0', [note(2, 'Ropes')])]),
      file('dates.json', [], { format: 'dates', dates }),
    ]);
    expect(book.releases.map(({ version, date, entries }) => [version, date, entries.length])).toEqual([
      ['v3.0.0', null, 2],
      ['v2.0', '2024-01-01', 0],
    ]);
  });

  it('puts a development release before the alphas', () => {
    const order = ['v1.0.0-dev1', 'v1.0.0-dev.2', 'v1.0.0-a1', 'v1.0.0-rc1', 'v1.0.0'];
    expect(order.toReversed().sort(compareReleases)).toEqual(order);
  });
});
