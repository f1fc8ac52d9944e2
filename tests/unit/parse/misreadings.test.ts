import { describe, expect, it } from 'vitest';
import { buildBook } from '../../../src/core/derive/book';
import { compareReleases } from '../../../src/core/version';
import { findInputFiles } from '../../../src/io/input-files';
import { scratchFolder } from '../../e2e/support/command';
import { noteOf, pull, read, REPOSITORY } from './support';

const context = {
  config: {},
  surroundings: { name: 'dock', repository: null },
  logo: null,
  today: '2025-01-01',
  syncedOn: null,
};
const releasesOf = (files: Record<string, string>) =>
  buildBook(
    Object.entries(files).map(([name, text]) => read(text, name)),
    context,
  ).book.releases;

describe('a breaking change', () => {
  it.each([
    ['**BACKWARD INCOMPATIBLE** Names are unique', true],
    ['Backwards incompatible: names are unique', true],
    ['Names are unique. **Breaking Change** Rename yours', true],
    ['Names are unique (BC break)', true],
    ['This is not a **breaking change**', false],
    ['**Breaking change:** none', false],
    ['Warn of **incompatible** ropes', false],
    ['Stop breaking long ropes', false],
  ])('is what %j says: %s', (text, expected) => expect(noteOf(text).actionRequired).toBe(expected));

  it.each(['Compatibility Notes', 'Backward compatibility notes', 'UPGRADE NOTES:', 'Incompatibilities'])(
    'is each note under %j',
    (title) =>
      expect(read(`## 1.0.0\n### ${title}\n- Hosts run kernel 5.4`).notes[0]?.actionRequired).toBe(true),
  );
});

describe("a number that is not the note's PR", () => {
  it.each([
    ['Read PKCS #8', []],
    ['Skip step #2 of the lift', []],
    ['Add a rule #2', ['2']],
    [`[Allow accents.](${REPOSITORY}/pull/12) Unlike #9, it keeps them`, ['12']],
    ['Revert "Oil the winch (#10)"', []],
    ['Revert oiling the winch (#10) (#12)', ['12']],
    [`Reverts ${pull(9)} and ${pull(10)}`, []],
    ['Partially revert the changes in #10', []],
    [`Mend a leak introduced in [the new drum](${REPOSITORY}/pull/10)`, []],
    ['Clear the brake, which was changed in #10', []],
  ])('leaves %j with %j', (text, prs) => expect(noteOf(text).prs).toEqual(prs));

  it.each(['([#472', '(#4800, #47', `(${REPOSITORY}/pull/47`, `by @ada in ${REPOSITORY}/pull/47`])(
    'is what a file ends in: %s',
    (end) => {
      const { notes, faults } = read(`## 1.1.0\n${'- A (#4801)\n'.repeat(5)}## 1.0.0\n- Ropes hold ${end}`);
      expect(notes.at(-1)?.prs).toEqual(end.includes('4800') ? ['4800'] : []);
      expect(faults).toMatchObject([{ line: 8, message: expect.stringContaining('ends in the middle') }]);
    },
  );
});

describe('a link', () => {
  const release = (version: string, name: string, note: string) =>
    `## [${version}](https://github.com/dock/${name}/compare/a...b)\n* ${note}\n`;

  it('leads to the repository that its note names', () => {
    const text =
      release('2.0.0', 'ship', 'A (dock/crane#21)\n* B (dock/ship#9050)') +
      release('1.0.0', 'crane', 'C (#20)');
    const { notes, repository } = read(text);
    expect(repository).toBe('https://github.com/dock/crane');
    expect(notes.map(({ prUrls }) => prUrls)).toEqual([
      { 21: `${repository}/pull/21` },
      {},
      { 20: `${repository}/pull/20` },
    ]);
    expect(notes[1]?.html).toContain('"https://github.com/dock/ship/pull/9050"');
  });

  it('leads to the repository in which its release was made', () =>
    expect(
      read(release('2.0.0', 'ship', 'A (#2)') + release('1.0.0', 'crane', 'B (#20)')).notes.map(
        ({ prUrls }) => prUrls,
      ),
    ).toEqual([
      { 2: 'https://github.com/dock/ship/pull/2' },
      { 20: 'https://github.com/dock/crane/pull/20' },
    ]));

  it('may have its words on two lines', () =>
    expect(noteOf(`[Allow accents\n  in names][12]\n\n[12]: ${REPOSITORY}/pull/12`)).toMatchObject({
      text: 'Allow accents in names',
      prs: ['12'],
    }));
});

it.each([
  [`${pull(12)} @import rules are resolved`, '@import rules are resolved', []],
  ['@Stowable and @Fragile can be combined', '@Stowable and @Fragile can be combined', []],
  ['#12 by @ada Ropes hold', 'Ropes hold', ['ada']],
  ['@ada: Ropes hold', 'Ropes hold', ['ada']],
])('keeps the first word of %j', (written, text, authors) =>
  expect(noteOf(written)).toMatchObject({ text, authors }),
);

describe("a note's release", () => {
  it.each([
    '- Hooks swivel',
    '# Changelog\n\n- Hooks swivel',
    'About us.\n\n### Added\n- Hooks swivel',
    'About us.\n\n- Hooks swivel (#3)',
  ])('is "unreleased" above the first release: %j', (top) =>
    expect(read(`${top}\n\n## 1.0.0\n- A`).release).toMatchObject({
      version: 'unreleased',
      notes: [{ text: 'Hooks swivel' }],
    }),
  );

  it.each(['Our marks:\n\n- 🐛 a fix', '- [Older releases](old.md)'])('is none for %j', (top) =>
    expect(read(`${top}\n\n## 1.0.0\n- A`).versions).toEqual(['v1.0.0']),
  );

  it('is named by each note that is pending', () => {
    const [pending] = releasesOf({
      'CHANGELOG-1.1.md': '## v1.1.4 (TBC)\n- Ropes hold',
      'CHANGELOG-1.2.md': '## v1.2.1 (TBC)\n- Ropes hold',
    });
    expect(pending?.entries.map(({ topic }) => topic)).toEqual(['Planned for v1.1.4', 'Planned for v1.2.1']);
  });

  it('is one, however files spell its pre-release', () => {
    const releases = releasesOf({
      'CHANGELOG.md': '## 2.0.0-RC1\n- A (#1)',
      'release-notes-2.0.0-rc.1.json': '{"1":{"pr_number":1,"text":"A"}}',
    });
    expect(releases.map(({ version }) => version)).toEqual(['v2.0.0-RC1']);
  });

  it('is the later one under a blank date', () => {
    const text =
      '## Rope 1.1.1\n### 1.1.1b [xx XXX xxxx]\n- C\n### 1.1.1a [2 May 2021]\n- B\n### 1.1.1 [1 May 2021]\n- A';
    const releases = releasesOf({ 'CHANGES.md': `## Rope 3.0.0 [7 Sep 2022]\n- D\n${text}` });
    expect(releases.map(({ version, entries }) => `${version} ${entries[0]?.text}`)).toEqual([
      'v3.0.0 D',
      'v1.1.1b C',
      'v1.1.1a B',
      'v1.1.1 A',
    ]);
  });

  it('may follow a name and an underscore', () =>
    expect(read('## kit_4.10.0\n- A\n## kit_4.2.0\n- B').versions).toEqual(['v4.10.0', 'v4.2.0']));

  it("is ordered by a distribution's numbering", () => {
    const versions = ['v2.1.0-rc1_1', 'v2.1_1', 'v2.1_1.deb12u1', 'v2.1_2', 'v2.1_10', 'v2.2_1'];
    expect(versions.toReversed().sort(compareReleases)).toEqual(versions);
  });
});

describe('where a note starts', () => {
  const textsOf = (...lines: string[]) =>
    read(['## 1.0.0', ...lines].join('\n')).notes.map(({ text, topic }) =>
      topic ? `${topic}: ${text}` : text,
    );

  it('is under bullets that only group', () =>
    expect(
      textsOf(
        '* Language',
        '  * Coils may be nested.',
        '  * Ropes have an owner.',
        '* Libraries',
        '  * Added a tide module.',
      ),
    ).toEqual([
      'Language: Coils may be nested.',
      'Language: Ropes have an owner.',
      'Libraries: Added a tide module.',
    ]));

  it('is at a title with details among other notes', () =>
    expect(textsOf('* Night work', '  * Lamps light at dusk.', '* Ropes hold')).toHaveLength(2));

  it('is not in a list that ends a sentence', () =>
    expect(
      textsOf('A hook is used only if:', '1. It is oiled.', '2. It is pinned.', '', '* Ropes hold #12'),
    ).toEqual(['Ropes hold']));

  it('is not in a list of thanks above notes with the same bullet', () =>
    expect(textsOf('We thank these people:', '- Ada', '- Bo', '', '- Ropes hold #12')).toEqual([
      'Ropes hold',
    ]));

  it('is at a bullet with no space', () =>
    expect(textsOf('-Add berths', '-oil the winch')).toEqual(['Add berths', 'oil the winch']));

  it('is once for one commit that is listed twice', () => {
    const note = `* Check hosts ([0a1b2c3](${REPOSITORY}/commit/0a1b2c3))`;
    const [release] = releasesOf({
      'CHANGELOG.md': `## 1.0.0\n### BREAKING CHANGES\n${note}\n### Bug Fixes\n${note}`,
    });
    expect(release?.entries).toMatchObject([{ actionRequired: true, kinds: ['change', 'bug'] }]);
  });
});

describe('a warning names', () => {
  const text = 'The winch was oiled.\n\n'.repeat(40);

  it('much text that is in no release', () =>
    expect(read(`${text}## 1.0.0\n- A`).faults).toMatchObject([
      { line: 1, message: expect.stringContaining('79 lines from here on') },
    ]));

  it('a changelog in which nothing was found', () =>
    expect(read(text, 'NEWS').faults).toMatchObject([
      { message: expect.stringContaining('no release was found') },
    ]));

  it.each([
    [['notes/1.yaml', 'notes/2.yaml', 'notes/README.md'], ['notes/1.yaml']],
    [['CHANGELOG.md', 'HISTORY.adoc'], ['HISTORY.adoc']],
    [['CHANGELOG.md', 'changelog.yaml', 'deploy/app.yaml', 'releases/app.yaml'], []],
  ])('notes in an unknown format among %j', (names, warned) => {
    const { diagnostics } = findInputFiles([
      scratchFolder(Object.fromEntries(names.map((name) => [name, '']))),
    ]);
    expect(diagnostics.map(({ file }) => file)).toEqual(warned);
  });
});
