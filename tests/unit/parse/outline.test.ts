import { describe, expect, it } from 'vitest';
import { read } from './support';

const under = (...headings: string[]) =>
  read(headings.map((each, at) => `${each}\n- Note ${at}\n`).join('\n'));

describe('words in a release heading', () => {
  it.each([
    '[YANKED]',
    '- yanked due to a fault',
    '(this release was withdrawn)',
    'Big Crane YANKED',
    '(yanked as it broke installs)',
    '(later retracted)',
    '- withdrawn',
  ])('withdraw it: %s', (words) => expect(under(`## 1.2.0 ${words}`).release.yanked).toBe(true));

  it.each([
    'Fix revoked token handling',
    'Handle yanked crates',
    'Upcoming events widget',
    '(re-release of yanked 1.1.0)',
  ])('are only a remark: %s', (text) =>
    expect(under(`## 1.2.0 - ${text}`).release).toMatchObject({
      version: 'v1.2.0',
      yanked: false,
      ...(text.startsWith('(') ? { prose: [{ text }] } : { title: text, prose: [] }),
    }),
  );

  it.each(['- not released yet', '(release date TBD)', '(upcoming major release)', '- in development'])(
    'say that it is not out: %s',
    (words) => expect(under(`## 1.2.0 ${words}`).versions).toEqual(['unreleased']),
  );

  it('may spell out a pre-release', () => {
    expect(under('## 1.0.0', '## 1.0.0 Release Candidate 1', '## 1.0.0 (beta 2)').versions).toEqual([
      'v1.0.0',
      'v1.0.0-rc.1',
      'v1.0.0-beta.2',
    ]);
  });

  it('may name the weekday', () => {
    expect(under('# v1.2.0 (Tue Jan 02 2024)').release).toMatchObject({ date: '2024-01-02', prose: [] });
  });
});

describe('which headings are releases', () => {
  it("takes a package's version under a release for a section", () => {
    const { versions, notes } = under('## 1.2.0', '### `rope@18.2.0`', '### Fixed', '## 1.1.0');
    expect([versions, notes.length]).toEqual([['v1.2.0', 'v1.1.0'], 4]);
  });

  it("takes a package's version for a release anywhere else", () => {
    expect(under('## rope@2.1.0', '## rope@2.0.0', '# 1.0.0').versions).toEqual([
      'v2.1.0',
      'v2.0.0',
      'v1.0.0',
    ]);
  });

  it("takes no other product's version for an earlier name", () => {
    expect(under('## Dock 2.0.0', '## Dock 1.0.0', '## Python 3.12.1').versions).not.toContain('v3.12.1');
  });

  it('takes none from a script', () => {
    expect(read('#!/bin/sh\n# v2.0.0\n- echo', 'bin/release-notes').versions).toEqual([]);
  });

  it('follows a change of name, and knows a development version', () => {
    expect(
      under('# dock (development version)', '# dock 2.1.0', '# dock 2.0.0', '# pier 1.0.0'),
    ).toMatchObject({
      title: 'dock',
      versions: ['unreleased', 'v2.1.0', 'v2.0.0', 'v1.0.0'],
    });
  });

  it('takes "Release" and a date for a release', () => {
    expect(under('# Release (2024-05-01)', '# Release (2024-04-30)').versions).toEqual([
      'v2024.05.01',
      'v2024.04.30',
    ]);
  });

  it("takes none from a README, unless it has the project's changelog", () => {
    expect(read('# Crane\n## Vue 3.0\n- Import the plugin', 'README.md').versions).toEqual([]);
    expect(read('# Crane\n## Neuigkeiten\n### 1.0.0\n- Hooks hold', 'README.md').versions).toEqual([
      'v1.0.0',
    ]);
  });

  it('files the notes of several packages under each', () => {
    expect(under('## hook@1.1.0', '## rope@1.1.0').notes.map(({ sigs }) => sigs)).toEqual([
      ['hook'],
      ['rope'],
    ]);
  });
});

describe('under a release heading', () => {
  it.each(['<!-- generated -->\n\n_Dec 19, 2023_', '> Released on Dec 19, 2023 by Ada'])(
    '%s gives the date',
    (lines) => {
      expect(read(`## 1.0.0\n${lines}\n\n- Hooks hold`).release.date).toBe('2023-12-19');
    },
  );

  it('a list of authors is no list of notes', () => {
    expect(under('## 1.0.0', '#### Authors: 1').notes.map(({ text }) => text)).toEqual(['Note 0']);
  });

  it('a heading with a credit is a note, unless it heads a list', () => {
    const { notes } = read(
      '## 1.0.0\n#### Hooks hold (#12 by @ada)\n\nThey slipped.\n\n#### Ropes (#13)\nIn short:\n\n- They coil',
    );
    expect(notes).toMatchObject([
      { text: 'Hooks hold\nThey slipped.', prs: ['12'], authors: ['ada'], source: { line: 2 } },
      { text: 'They coil' },
    ]);
  });
});

describe('slips that get a warning', () => {
  const warning = (line: number, words: string) => [
    { level: 'warning', line, message: expect.stringContaining(words) },
  ];

  it('one version with two dates', () => {
    expect(under('## 1.1.0 - 2024-03-01', '## 1.1.0 - 2024-02-01').faults).toMatchObject(
      warning(4, 'v1.1.0 is also at line 1, dated 2024-03-01'),
    );
  });

  it('a merge conflict', () => {
    expect(read('## 1.0.0\n<<<<<<< HEAD\n- A\n=======\n- B\n>>>>>>> ropes').faults).toMatchObject(
      warning(2, 'merge conflict'),
    );
  });

  it.each([
    ['{ "v1.2.0": "2024-01-01" }', 'v1.2.0'],
    ['{ "released": {}, "eol": { "1.2": "2025-01-01" } }', 'eol'],
  ])('dates in another shape: %s', (text, key) => {
    expect(read(text, 'dates.json').faults).toMatchObject(
      warning(1, `"${key}" is not read. Write the file as`),
    );
  });
});
