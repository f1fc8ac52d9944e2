import { describe, expect, it } from 'vitest';
import { noteOf, pull, read, REPOSITORY, user } from './support';

const commit = `[\`0a1b2c3\`](${REPOSITORY}/commit/0a1b2c3)`;

describe('release headings', () => {
  it.each([
    ['## [1.2.0] - 2024-05-01', 'v1.2.0', '2024-05-01'],
    [`## <small>[1.2.0](${REPOSITORY}/compare/a...b) (2024-05-01)</small>`, 'v1.2.0', '2024-05-01'],
    ['## 1.2.0-rc.1 / 2024/5/1', 'v1.2.0-rc.1', '2024-05-01'],
    ['1.2 (May 1st, 2024)\n===', 'v1.2', '2024-05-01'],
    ['# Release notes for V1.2.0', 'v1.2.0', null],
    ['## Version 1.2rc1, 1 Sept. 2024', 'v1.2.0-rc1', '2024-09-01'],
    ['## 2024-05-01, Version 1.2.0', 'v1.2.0', '2024-05-01'],
    ['## 2024.05.01, Version 1.2.0', 'v1.2.0', '2024-05-01'],
    ['## Dock 1.2.0-Beta2', 'v1.2.0-Beta2', null],
    ['## @dock/core@1.2.0+7', 'v1.2.0', null],
    ['## 🚀 v1.2.0\n\n_Released on 13.05.2024_\n', 'v1.2.0', '2024-05-13'],
    ['## 2024.5.1', 'v2024.5.1', null],
    ['## 2024-05-01', 'v2024.05.01', '2024-05-01'],
    ['Version 1.2.0 (2024-05-01)', 'v1.2.0', '2024-05-01'],
    ['## [Unreleased]', 'unreleased', null],
    ['## main / (unreleased)', 'unreleased', null],
    ['## 1.3.0 (Unreleased)', 'unreleased', null],
  ])('reads %j', (heading, version, date) => {
    const { releases, faults } = read(`${heading}\n- A rope.`);
    expect(releases).toMatchObject([{ version, date, notes: [{ text: 'A rope.' }], prose: [] }]);
    expect(faults).toEqual([]);
  });

  it.each(['Changes since v1.1.0', 'Upgrading to 2.0.0', 'Go 1.22 support', '1.1.x', '2.1 Installing'])(
    'does not take "%s" for a release',
    (title) => {
      expect(read(`## 1.2.0\n- A\n## ${title}\n- B`).versions).toEqual(['v1.2.0']);
    },
  );

  it('marks yanked releases, and leaves out an empty Unreleased and a heading over a line', () => {
    const { releases } = read('## Unreleased\n# 1.1\n## 1.1.1 - 2024-01-02 [YANKED]\n## 1.1.0\n- A');
    expect(releases.map(({ version, yanked }) => [version, yanked])).toEqual([
      ['v1.1.1', true],
      ['v1.1.0', false],
    ]);
  });

  it('files the notes under a heading with no version as unversioned, and says so', () => {
    const { versions, faults } = read('## 1.1.0\n- A\n## Spring update\n- B\n## 1.0.0\n- C');
    expect(versions).toEqual(['v1.1.0', 'unversioned', 'v1.0.0']);
    expect(faults).toMatchObject([
      {
        line: 3,
        message:
          '"## Spring update" has no version, so its notes are filed as unversioned. Write it as "## 2.4.0".',
      },
    ]);
  });

  it('settles the order of day and month by the other dates, or asks', () => {
    expect(read('## 1.1 (03/04/2024)\n## 1.0 (25/12/2023)').release.date).toBe('2024-04-03');
    expect(read('## 1.1 (03/04/2024)\n## 1.0 (12/25/2023)').release.date).toBe('2024-03-04');
    const { release, faults } = read('\n## 1.1 (03/04/2024)');
    expect(release.date).toBeNull();
    expect(faults).toMatchObject([
      { line: 2, message: expect.stringContaining('could be 2024-04-03 or 2024-03-04') },
    ]);
    expect(read('## 1.1 (2023-02-30)').faults[0]?.message).toContain('not a day of the calendar');
  });

  it.each([
    ['v1.7.0-rc.1.md', 'v1.7.0-rc.1'],
    ['CHANGELOG-1.3.md', 'v1.3.0'],
    ['1.2.3-release-notes.md', 'v1.2.3'],
    ['v1.2.3/notes.md', 'v1.2.3'],
  ])('takes the release of %s from its name', (file, version) => {
    expect(read('## Changes since v1.0.0\n- A', file)).toMatchObject({
      format: 'changelog',
      versions: [version],
    });
  });

  it.each([
    ['# Changelog', null],
    ['# Dock Changelog', 'Dock'],
    ['# Release notes for Dry Dock', 'Dry Dock'],
    ['# @dock/core', '@dock/core'],
  ])('takes the name in "%s"', (heading, title) => {
    expect(read(`${heading}\n## 1.0.0\n- A`).title).toBe(title);
  });
});

describe('references', () => {
  it.each([
    ['Tie ropes (#12)', 'Tie ropes', ['12'], []],
    ['Tie ropes. #12, #13', 'Tie ropes.', ['12', '13'], []],
    ['Tie ropes (@ada in #12)', 'Tie ropes', ['12'], ['ada']],
    [`Tie ropes by @ada in ${REPOSITORY}/pull/12`, 'Tie ropes', ['12'], ['ada']],
    [`Tie ropes by @tug[bot] in ${pull(12)}`, 'Tie ropes', ['12'], ['tug[bot]']],
    [`${pull(12)} ${commit} Thanks ${user('ada')}! - Tie ropes`, 'Tie ropes', ['12'], ['ada']],
    [`${commit} Thanks ${user('ada')}! - Tie ropes`, 'Tie ropes (0a1b2c3)', [], ['ada']],
    [`Tie (fix #3) (${pull(12)}) (${commit}), closes #4`, 'Tie (fix #3) (closes #4)', ['12'], []],
    [
      `Tie ropes [\\#12](${REPOSITORY}/pull/12) ([ada](https://github.com/ada))`,
      'Tie ropes',
      ['12'],
      ['ada'],
    ],
    ['[`DK-12`](https://example.com/issue/DK-12) Tie ropes', 'Tie ropes', ['DK-12'], []],
    ['Tie ropes ([!12](https://gitlab.com/a/b/c/-/merge_requests/12))', 'Tie ropes', ['12'], []],
    ['Tie ropes [#12]\n\n[#12]: https://example.com/a/b/pull/12', 'Tie ropes', ['12'], []],
    [`Tie [long ropes](${REPOSITORY}/pull/12).`, 'Tie long ropes.', ['12'], []],
    [`Tie ropes. PR ${pull(12)} by ${user('ada')}.`, 'Tie ropes.', ['12'], ['ada']],
    ['Tie ropes, as asked in #12', 'Tie ropes, as asked in #12', ['12'], []],
    ['Read `#12` and `@ada` as (UTF-8)', 'Read #12 and @ada as (UTF-8)', [], []],
    ['[FEATURE] Tie ropes, see [knots](#knots)', 'Tie ropes, see knots', [], []],
    ['@ada joins the crew', '@ada joins the crew', [], []],
  ])('reads %j', (markdown, text, prs, authors) => {
    expect(noteOf(markdown)).toMatchObject({ text, prs, authors });
  });

  it('lets the configured repository decide what is its own', () => {
    const markdown = 'A (#1, [#2](https://example.com/dock/tug/pull/2))';
    expect(noteOf(markdown, { repository: REPOSITORY }).prUrls).toEqual({ 1: `${REPOSITORY}/issues/1` });
  });
});

describe('kinds, groups and breaking changes', () => {
  const labels = (text: string) =>
    read(`## 1.0.0\n${text}`).notes.map(({ kinds, sigs, actionRequired }) =>
      [kinds, sigs, actionRequired ? '!' : ''].join('|'),
    );

  it('reads headings and lines that stand for them', () => {
    const text = '### Added\n- A\n### :bug: Bug Fixes\n- B\n### ⚠ BREAKING CHANGES\n- C\n### Security\n- D';
    expect(labels(text)).toEqual(['feature||', 'bug||', 'change||!', 'security||']);
    expect(labels('**Fixed bugs:**\n- A\n\nFEATURES:\n- B')).toEqual(['bug||', 'feature||']);
  });

  it('reads the sizes of changesets', () => {
    const text = '### Major Changes\n- A\n### Minor Changes\n- B\n### Patch Changes\n- C\n- Fixes d';
    expect(labels(text)).toEqual(['change||!', 'feature||', 'change||', 'bug||']);
  });

  it('reads tags, commit types and scopes', () => {
    const text =
      '* [BUGFIX] ui: A\n* [FEATURE] api: B\n* feat(cli)!: C\n* **deps:** D\n* **Breaking:** E\n* Note: F';
    expect(labels(text)).toEqual(['bug|ui|', 'feature|api|', 'feature|cli|!', '|deps|', '||!', '||']);
    expect(read(`## 1.0.0\n${text}`).grouping?.name).toBe('Scope');
  });

  it('takes a lone word before a colon for part of the sentence', () => {
    expect(read('## 1.0.0\n- Windows: A\n- B').grouping).toBeNull();
  });

  it('reads component headings above kinds', () => {
    const { notes, grouping } = read('## 1.9.20\n### Tools. Gradle\n#### Fixes\n- A\n### None\n- B');
    expect(notes).toMatchObject([{ sigs: ['tools-gradle'], kinds: ['bug'] }, { sigs: ['none-group'] }]);
    expect(grouping).toMatchObject({ name: 'Component', labels: { 'tools-gradle': 'Tools. Gradle' } });
  });

  it('keeps details with their note, and new contributors out of the notes', () => {
    const { release } = read(
      '## 1.0.0\n- Ropes are longer now.\n  - Red (#1)\n### New Contributors\n* @ada began in #2',
    );
    expect(release.notes).toMatchObject([{ text: 'Ropes are longer now.\nRed (#1)', prs: ['1'] }]);
    expect(release.prose).toMatchObject([{ title: 'New Contributors' }]);
  });

  it('reads changes written as paragraphs or as a table', () => {
    expect(labels('### Bug fixes\n\nRopes hold.\n\nKnots too.')).toEqual(['bug||', 'bug||']);
    expect(
      labels(`### core\n| Commit | Type | Description |\n| -- | -- | -- |\n| ${commit} | fix | A (#1) |`),
    ).toEqual(['bug|core|']);
  });
});

it('reads a file alike however it was saved', () => {
  const text = '# Dock\n\n## 1.0.0 - 2024-05-01\n\n### Fixed\n\n- A rope (#1)\n    - frayed\n';
  const variants = [
    text.replaceAll('\n', '\r\n'),
    text.replaceAll('\n', '\r'),
    text.replace('A rope', '\x1b[32mA rope\x1b[0m'),
    `\ufeff${text}`,
    text.replaceAll('\n', '  \n'),
    text.replace('    ', '\t'),
    text.replaceAll(' ', '\u00a0'),
  ];
  for (const variant of variants) expect(read(variant)).toEqual(read(text));
});
