import { expect, it } from 'vitest';
import { credit, pull, read } from './support';

it('gives every reference an entry and reports the rest', () => {
  const { format, versions, notes, diagnostics } = read(
    [
      `of a sentence cut short. (${pull(1)}, [@a...`,
      '',
      '### Bug or Regression',
      `- Ropes hold. (${pull(2)}, [@bo](https://exa...`,
      '',
      '    Once upon a time there was a tug.',
      '',
      `- Knots hold. ${credit(3)} [SIG Node, Ap...`,
      '',
      '  - [Downloads](#downloads)',
      '',
      '* walks the list. See',
      '     * the loop below.',
      '',
      '- [`DK-4`](https://example.com/issue/DK-4) Cranes turn',
      '- Barges float in shallow water ([#12...',
    ].join('\n'),
    'loose.txt',
  );
  expect([format, versions]).toEqual(['fragment', ['unversioned']]);
  expect(
    notes.map(({ prs, authors, sigs, kinds, text }) => [prs, authors, sigs, kinds, text].join('|')),
  ).toEqual([
    '1||||of a sentence cut short.',
    '2|bo||bug|Ropes hold.',
    '3|ada|node||Knots hold.',
    'DK-4||||Cranes turn',
    '||||Barges float in shallow water',
  ]);
  expect(diagnostics.map(({ level, line, message }) => `${level} ${line} ${message}`)).toEqual([
    'skipped 6 text that is not a release note',
    'skipped 10 a contents list',
    'skipped 12 text that is not a release note',
  ]);
});

it.each([
  ['loose.txt', '---\nversion: 1.10\n---\n', 'v1.10'],
  ['loose.txt', '# v1.2.3\n', 'v1.2.3'],
  ['notes-1.2.3.txt', '', 'v1.2.3'],
  ['CHANGELOG-1.2.txt', '', 'unversioned'],
  ['loose.md', '## Changelog since v1.2.2\n', 'unversioned'],
])('finds the release of %s starting %j', (file, start, version) => {
  expect(read(`${start}- Ropes hold. ${credit(1)}`, file).versions).toEqual([version]);
});

it.each([
  ['README.md', '# Notes\n- [1.2](./CHANGELOG-1.2.md)\n- Fixed in #12'],
  ['guide.md', '# Guide\n## Features\n- Ropes of any length\n```'],
  ['empty.md', ''],
])('passes over %s', (file, text) => {
  expect(read(text, file)).toMatchObject({
    format: 'other',
    releases: [],
    diagnostics: [{ level: 'skipped', line: 1 }],
  });
});

it('knows a fragment by its torn edges, even when it names its release', () => {
  const { format, release } = read(
    `---\nversion: 1.2.3\n---\nof a story about a tug.\n\n- Ropes hold. ${credit(1)}`,
    'a.md',
  );
  expect([format, release.prose]).toEqual(['fragment', []]);
  expect(read(' * ropes hold', '1.2.3.txt')).toMatchObject({
    format: 'changelog',
    notes: [{ text: 'ropes hold' }],
  });
});

it.each([
  ['- Ropes of any length', 'no heading names a release'],
  ['\n', 'the file is empty'],
  ['## 1.0.0\n- Caf\ufffd', 'Save the file as UTF-8'],
])('warns of the changelog %j', (text, message) => {
  expect(read(text).faults).toMatchObject([{ level: 'warning', message: expect.stringContaining(message) }]);
});
