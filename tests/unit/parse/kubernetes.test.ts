import { describe, expect, it } from 'vitest';
import { credit, generated, krel, pull, read, REPOSITORY, user } from './support';

const brief = (notes: { prs: string[]; text: string }[]) => notes.map(({ prs, text }) => [prs.join(), text]);

describe('releases and sections', () => {
  it('reads a note with its labels and its place', () => {
    const { release, grouping, repository, faults } = krel(
      '## Changes by Kind',
      '### Bug or Regression',
      `- Cranes stop in \`high\` wind. ${credit(41)} [SIG API Machinery, Multi-cluster and Node]`,
    );
    expect(release).toMatchObject({ version: 'v1.4.1', since: 'v1.4.0' });
    expect(release.notes).toMatchObject([
      {
        prs: ['41'],
        prUrls: { 41: `${REPOSITORY}/pull/41` },
        authors: ['ada'],
        sigs: ['api-machinery', 'multicluster', 'node'],
        kinds: ['bug'],
        html: '<p>Cranes stop in <code>high</code> wind.</p>',
        source: { file: 'CHANGELOG.md', line: 7 },
      },
    ]);
    expect(grouping).toMatchObject({ name: 'SIG', labels: { 'api-machinery': 'API Machinery' } });
    expect([repository, faults]).toEqual([REPOSITORY, []]);
  });

  it('starts no release at other headings with a version, nor in code', () => {
    const { versions, notes, faults, title } = read(
      [
        ...[
          '# v1.4.0',
          '# Changelog since v1.3.0',
          '# Dock 1.4 Release Notes',
          '# Dock v1.4.0 Release Notes',
        ],
        ...['##### 1.9.1', `- One. ${credit(1)}`, '```', '# v9.9.9', '```', '# v1.3.0', 'No changes.'],
      ].join('\n'),
    );
    expect([versions, notes.length, faults, title]).toEqual([['v1.4.0', 'v1.3.0'], 1, [], 'Dock']);
  });

  it('takes SIGs from headings, with or without the word', () => {
    const { notes } = krel(
      ...['### **Storage**', `* A. ${credit(1)}`, '### SIG vSphere', `* B. ${credit(2)}`],
      ...['### SIG CLI gains a debugger', `* C. ${credit(3)}`],
    );
    expect(notes.map(({ sigs, topic }) => [sigs, topic])).toEqual([
      [['storage'], null],
      [['vmware'], null],
      [[], 'SIG CLI gains a debugger'],
    ]);
  });

  it('keeps themes, known issues and warnings as prose, and folds the downloads', () => {
    const { release, diagnostics } = read(
      [
        ...['- [v1.4.1](#v141)', '# v1.4.1', '## Downloads for v1.4.1', 'Broken. __Do not use this.__', ''],
        ...[
          '### Client Binaries',
          'All container images are available as manifest lists.',
          'filename | sha512 hash',
          '--- | ---',
          '[a.tgz](https://example.com/a.tgz) | `0f`',
        ],
        ...['# Changelog since v1.4.0', '## What’s New (Major Themes)', '### Tides', 'They turn.'],
        ...['## Known Issues', `- Ropes fray. ${pull(7)}`, '## Changes by Kind'],
      ].join('\n'),
    );
    expect(release.prose.map(({ role, title }) => [role, title])).toEqual([
      ['warning', ''],
      ['theme', 'Tides'],
      ['known-issues', 'Known Issues'],
    ]);
    expect(release.downloads).toEqual([
      {
        title: 'Client Binaries',
        columns: ['sha512 hash'],
        rows: [{ name: 'a.tgz', url: 'https://example.com/a.tgz', details: ['0f'] }],
      },
    ]);
    expect(diagnostics.map(({ message }) => message)).toEqual([
      'a contents list',
      'wording that every release repeats',
    ]);
  });

  it('reads dependencies once each, and notes among them as notes', () => {
    const list = ['## Dependencies', '### Added', '- a.io/x: v1.0.0', '### Changed'];
    const { release } = krel(
      ...[
        ...list,
        '- b.io/y: [162e562 → v4.9.0+incompatible](https://example.com/y)',
        `- Go is 1.2. (${pull(5)})`,
      ],
      ...[...list, '### Removed', '- c.io/z: 666a987'],
    );
    expect(release.dependencies).toEqual([
      { module: 'a.io/x', from: null, to: 'v1.0.0', url: null },
      { module: 'b.io/y', from: '162e562', to: 'v4.9.0+incompatible', url: 'https://example.com/y' },
      { module: 'c.io/z', from: '666a987', to: null, url: null },
    ]);
    expect(release.notes).toMatchObject([{ prs: ['5'], kinds: ['dependency'], text: 'Go is 1.2.' }]);
    expect(krel('## Dependencies', '### Added', '_Nothing has changed._').release.dependencies).toEqual([]);
    expect(krel().release.dependencies).toBeNull();
  });

  it('reads an advisory up to the next one, with its own headings', () => {
    const { notes } = krel(
      ...['## Important Security Information', '### CVE-2099-1111: Open `hatch`', 'Unlike CVE-2099-3333.'],
      ...['### Am I vulnerable?', '#### Affected Versions', '- crane <= v1.3.?', '', '**Fixed Versions**:'],
      ...[
        '  - crane v1.4.1',
        '',
        '**CVSS Rating:** Medium (6.5)',
        '### CVE-2099-2222: Other',
        'It was rated low.',
      ],
      ...['## Changes by Kind', `- Fixed cve-2099-1111. ${credit(3)}`],
    );
    expect(notes.map(({ cves }) => cves)).toEqual([['CVE-2099-1111'], ['CVE-2099-2222'], ['CVE-2099-1111']]);
    expect(notes[0]).toMatchObject({
      kinds: ['security'],
      text: expect.stringMatching(/^CVE-2099-1111: Open hatch\n[^]*Am I vulnerable/),
      advisory: {
        title: 'Open hatch',
        severity: 'Medium',
        score: 6.5,
        affected: ['crane <= v1.3.?'],
        fixed: ['crane v1.4.1'],
      },
    });
    expect(notes[1]?.advisory).toMatchObject({ severity: 'Low', score: null });
  });
});

describe('where a note starts and ends', () => {
  it.each([
    ['on its last sub-bullet', ['- A:', '  - b', `  - c ${credit(1)}`], 'A:\nb\nc'],
    ['after a fence', ['- A', '  ```', '  - b', '  ```', `   ${credit(1)}`], 'A\n- b'],
    ['outside the list', ['- A', '', '```', '# b', '```', '', credit(1)], 'A\n# b'],
    ['in a paragraph that fell out', [' - A', '  ', `  B ${credit(1)}`], 'A\nB'],
    ['after a heading in the note', ['- A', '  ## B', `  c ${credit(1)}`], 'A\nB\nc'],
    ['before an unclosed fence', [`- A ${credit(1)}`, '  ```sh', '  $ b'], 'A\n$ b'],
    ['before the rest, as of old', [`* A ${credit(1)}`, '    *     - b'], 'A\nb'],
    [
      'after a pasted template',
      [
        '- A',
        '  ```',
        '  ',
        '  #### Additional documentation e.g., KEPs (…):',
        '  <!--',
        '  b',
        `  --> ${credit(1)}`,
      ],
      'A',
    ],
    ['inside a code span', [`- \`A ([#1](${REPOSITORY}/pull/1\`), ${user('ada')})`], 'A'],
    ['twice', [`- A ${credit(1)}`, `  - b ${credit(1)}`], 'A\nb'],
    ['on a paragraph with no bullet', [`A ${credit(1)}`, ''], 'A'],
  ])('with the attribution %s', (_, lines, text) => {
    expect(brief(generated(...lines, `- Next ${credit(2)}`))).toEqual([
      ['1', text],
      ['2', 'Next'],
    ]);
  });

  it('splits urgent notes after each attribution', () => {
    const { notes } = krel(
      '## Urgent Upgrade Notes',
      ` - A ${credit(1)}`,
      '  - B:',
      '  - c',
      `  - d ${credit(2)}`,
    );
    expect(brief(notes)).toEqual([
      ['1', 'A'],
      ['2', 'B:\nc\nd'],
    ]);
    expect(notes.every(({ actionRequired }) => actionRequired)).toBe(true);
  });

  it('splits two notes on one line', () => {
    expect(generated(`* A ${credit(1)}* B ${credit(2)}`).map(({ text }) => text)).toEqual(['A', 'B']);
  });

  it('makes a grouping bullet the topic of its children', () => {
    const { notes } = krel('- crane:', `  - A ${credit(1)}`, '    - detail', '  - B', `  - C ${credit(2)}`);
    expect(notes.map(({ topic, text }) => `${topic}/${text}`)).toEqual([
      'crane/A\ndetail',
      'crane/B',
      'crane/C',
    ]);
  });
});

describe('attributions', () => {
  const link = (shown: string, pr: number) => `([${shown}](${REPOSITORY}/pull/${pr}), ${user('ada')})`;

  it.each([
    ['(#61001, @ada) [SIG Node]', ['61001'], ['ada']],
    [`(${pull(61001)},[ @ada](https://example.com/ada))`, ['61001'], ['ada']],
    [`(${pull(61001)}, ${user('ada')} [SIG Node]`, ['61001'], ['ada']],
    [`(${pull(61001)}, [@ada\n](https://example.com/ada))`, ['61001'], ['ada']],
    [`(${pull(61001)}, ${pull(61002)}, ${user('ada')}, ${user('Bo')})`, ['61001', '61002'], ['ada', 'Bo']],
    [`${credit(61001)} ${credit(61002, 'ADA')}`, ['61001', '61002'], ['ADA']],
    [`(${pull(61001)}, [@aad](https://example.com/ada))`, ['61001'], ['ada']],
    [link('#6100', 61001), ['61001'], ['ada']],
    [link('#61001', 601), ['61001'], ['ada']],
    [link('#61010', 61001), ['61001'], ['ada']],
    [link('#611001', 61001), ['61001'], ['ada']],
  ])('reads %s', (attribution, prs, authors) => {
    const [note] = generated(`- Fixes #77. ${attribution}`, `- Other ${credit(60000)}`);
    expect(note).toMatchObject({ prs, authors, text: 'Fixes #77.' });
  });

  it("keeps another repository's number as a link in the text", () => {
    const [note] = generated(
      `- A ([#9](https://example.com/dock/tug/pull/9), ${user('bo')})`,
      `- B ${credit(1)}`,
      `- C ${credit(2)}`,
    );
    expect(note).toMatchObject({ prs: [], authors: ['bo'], text: 'A (dock/tug#9)' });
    expect(note?.html).toContain('href="https://example.com/dock/tug/pull/9"');
  });

  it.each([
    [' [SIG Apps, and SIG Node]'],
    ['[SIG Apps and NOde]'],
    [' [SIG Ap SIG Apps,node ]'],
    [' Courtesy of SIG Apps, and SIG Node'],
    [' sig-apps sig-node'],
  ])('reads the SIGs in "%s"', (suffix) => {
    expect(generated(`- A ${credit(1)}${suffix}`)).toMatchObject([{ text: 'A', sigs: ['apps', 'node'] }]);
  });

  it.each([
    ['ACTION_REQUIRED moor first', true],
    ['Ropes changed. **Action-required**: retie', true],
    ['[action required] retie', true],
    ['No actions required.', false],
    ['There is no further action required.', false],
    ['Transaction required fields', false],
  ])('knows whether "%s" requires action', (text, expected) => {
    expect(generated(`- ${text} ${credit(1)}`)[0]?.actionRequired).toBe(expected);
  });
});
