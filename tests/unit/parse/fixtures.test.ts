import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { CONVENTION_NAMES } from '../../../src/core/convention-names';
import type { Note } from '../../../src/core/model';
import { findInputFiles } from '../../../src/io/input-files';
import { read } from './support';

const FIXTURES = path.join(import.meta.dirname, '../../fixtures/conventions');

function noteLine({ text, prs, authors, kinds, sigs, topic, actionRequired }: Note) {
  const labels = [
    ...prs.map((pr) => `#${pr}`),
    ...authors.map((login) => `@${login}`),
    ...kinds.map((kind) => `kind:${kind}`),
    ...sigs.map((slug) => `group:${slug}`),
    ...(topic ? [`topic:${topic}`] : []),
    ...(actionRequired ? ['action'] : []),
  ];
  return `  ${text.replaceAll('\n', ' / ')}${labels.length > 0 ? ` | ${labels.join(' ')}` : ''}`;
}

const outlineOf = ({ releases }: ReturnType<typeof read>) =>
  releases.flatMap(({ version, date, notes }) => [`${version} ${date ?? ''}`.trim(), ...notes.map(noteLine)]);

describe.each(CONVENTION_NAMES)('the fixture of %s', (convention) => {
  const { name, path: file } = findInputFiles([path.join(FIXTURES, convention)]).files[0]!;
  const text = fs.readFileSync(file, 'utf8');
  const expected = fs
    .readFileSync(path.join(FIXTURES, `${convention}.expected`), 'utf8')
    .trimEnd()
    .split('\n');

  it('is recognised, and read as expected', () => {
    const parsed = read(text, name);
    expect(outlineOf(parsed)).toEqual(expected);
    expect(parsed).toMatchObject({ convention, faults: [] });
  });

  it('is read alike as Windows saves it', () =>
    expect(outlineOf(read(`\ufeff\r\n${text.replaceAll('\n', ' \r\n')}`, name))).toEqual(expected));

  it('is read without an error wherever it is cut off', () => {
    for (let end = 0; end < text.length; end += 7)
      expect(read(text.slice(0, end), name).faults.filter(({ level }) => level === 'error')).toEqual([]);
  });
});

describe('the convention setting', () => {
  it('overrides what a file is recognised as', () => {
    expect(
      read('## 2.0.0\n### Major Changes\n- Hooks go', 'CHANGELOG.md', { convention: 'changesets' }),
    ).toMatchObject({
      convention: 'changesets',
      notes: [{ actionRequired: true }],
    });
    expect(
      read('1.0\n===\n\n- Hooks go :pr:`3`', 'CHANGES.txt', { convention: 'restructuredtext' }).notes,
    ).toMatchObject([{ prs: ['3'] }]);
    expect(read('## 1.0.0\n- Hooks go', 'NEWS.rst', { convention: 'markdown' }).versions).toEqual(['v1.0.0']);
  });

  it('leaves pending notes theirs', () =>
    expect(read('Hooks go.', '3.removal.md', { convention: 'markdown' }).convention).toBe('towncrier'));
});

it('publishes no text that towncrier would not show', () => {
  const { notes, diagnostics } = read('Tidy up before the audit.', 'newsfragments/3.misc');
  expect([notes, diagnostics.map(({ level }) => level)]).toEqual([[], ['skipped']]);
});
