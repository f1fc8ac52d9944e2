import { describe, expect, it } from 'vitest';
import { formatDiagnostic } from '../../../src/core/diagnostics';
import { bookOf, build, entriesIn, file, note, release } from './files';

const COOLING = 'Kilns now cool at the rate that their schedule gives, even after a restart.';

describe('krel JSON', () => {
  const kep = { type: 'kep', url: 'https://example.com/kep/4', title: 'Cooling' } as const;
  const labels = { sigs: ['heat'], kinds: ['feature', 'bug'], areas: ['firing'], docs: [kep] };
  const { book, diagnostics } = build([
    file('CHANGELOG.md', [release('v1.0.0', [note(10, COOLING, { kinds: ['bug'], authors: ['ada'] })])]),
    file('1.0.0.json', [
      release('v1.0.0', [
        note(10, 'Draft words', { ...labels, authors: ['robot'], actionRequired: true }),
        note(11, 'From another release'),
      ]),
    ]),
    file('1.1.0.json', [release('v1.1.0', [note(20, 'Only in JSON')])]),
  ]);

  it('adds labels to the Markdown, whose words, author and first kind stay', () => {
    expect(entriesIn(book, 'v1.0.0')).toMatchObject([
      { ...labels, text: COOLING, kinds: ['bug', 'feature'], authors: ['ada'], actionRequired: true },
    ]);
  });

  it('supplies a release that has no Markdown', () => {
    expect(entriesIn(book, 'v1.1.0')).toMatchObject([{ text: 'Only in JSON' }]);
  });

  it('reports a note that the Markdown does not list', () => {
    expect(diagnostics.map(formatDiagnostic)).toEqual([
      '1.0.0.json:2: The note of #11 is left out: the changelog of v1.0.0 (CHANGELOG.md:1) does not list it.',
    ]);
  });
});

describe('one release in two files', () => {
  it('has each note once, and reports the repeats', () => {
    const { book, diagnostics } = build([
      file('a.md', [
        release('v1.0.0', [note(1, 'The first, reworded'), note('', 'Fixed a typo')], { date: '2030-01-02' }),
      ]),
      file('b.md', [release('v1.0.0', [note(1, 'First'), note('', 'Fixed a typo.'), note(2, 'Second')])]),
    ]);
    expect(book.releases).toMatchObject([{ date: '2030-01-02' }]);
    expect(entriesIn(book, 'v1.0.0').map(({ text }) => text)).toEqual(['First', 'Fixed a typo.', 'Second']);
    expect(diagnostics.map(formatDiagnostic)).toEqual([
      'a.md:1: Repeats the note at b.md:1.',
      'a.md:2: Repeats the note at b.md:2.',
    ]);
  });

  it("keeps one PR's different notes, and a PR-less note that one file has twice", () => {
    const notes = [note(1, 'A feature'), note(1, 'A fix'), note('', 'Typo'), note('', 'Typo')];
    expect(entriesIn(bookOf(release('v1.0.0', notes)), 'v1.0.0')).toHaveLength(4);
  });
});

describe('a fragment', () => {
  const complete = file('CHANGELOG.md', [release('v1.0.0', [note(10, COOLING)])]);
  const textsWith = (version: string, ...notes: ReturnType<typeof note>[]) =>
    build([file('loose.txt', [release(version, notes)]), complete]).book.releases.map((each) => [
      each.version,
      ...each.entries.map(({ text }) => text),
    ]);

  it('joins its complete entry by its PR, or by its words when the PR was cut off', () => {
    const fragments = [note(10, 'at the rate'), note('', COOLING.slice(0, 50))];
    expect(textsWith('unversioned', ...fragments)).toEqual([['v1.0.0', COOLING]]);
    expect(
      build([file('loose.txt', [release('unversioned', fragments)]), complete]).diagnostics,
    ).toHaveLength(2);
  });

  it('joins by a short text only when that is a whole line of the note', () => {
    const list = file('CHANGELOG.md', [
      release('v1.0.0', [note(10, 'Glazes:\nAdd support for celadon\nAdd ash to the mixer')]),
    ]);
    const loose = file('loose.txt', [
      release('unversioned', [note('', 'Add support for celadon'), note('', 'Add ash to the')]),
    ]);
    expect(entriesIn(build([list, loose]).book, 'unversioned')).toMatchObject([{ text: 'Add ash to the' }]);
  });

  it('otherwise stays, in its release or in none', () => {
    expect(textsWith('v1.0.0', note(12, 'New'))).toEqual([['v1.0.0', COOLING, 'New']]);
    expect(textsWith('v1.0.1', note(10, 'Kilns now'))[0]).toEqual(['v1.0.1', 'Kilns now']);
    expect(textsWith('unversioned', note(12, 'New'), note(12, 'New'))[1]).toEqual(['unversioned', 'New']);
  });
});

describe('anchors', () => {
  it('give pr-N to the note that is about that PR alone', () => {
    const notes = [
      note('1 2', 'A summary of both'),
      note(1, 'Short'),
      note(1, 'The longer one'),
      note('', 'No PR'),
    ];
    expect(entriesIn(bookOf(release('v1.0.0', notes)), 'v1.0.0').map(({ anchor }) => anchor)).toEqual([
      'pr-2',
      'pr-1-ba226bd5',
      'pr-1',
      'note-ce7a7318',
    ]);
  });
});

describe('the project', () => {
  const notes = [note(7, 'A', { sigs: ['api-machinery', 'cli'] }), note(8, 'B', { sigs: ['commands'] })];
  const changelog = file('CHANGELOG.md', [release('v2.1.0', notes)], {
    repository: 'https://github.com/potters/glaze-api',
    grouping: { name: 'SIG', labels: {} },
  });

  it('is named after its repository, which gives bare references their address', () => {
    const { book } = build([changelog]);
    expect(book.project.title).toBe('Glaze API');
    expect(entriesIn(book, 'v2.1.0')[0]!.prUrls).toEqual({
      7: 'https://github.com/potters/glaze-api/pull/7',
    });
  });

  it('takes the configured grouping name and aliases', () => {
    const config = { grouping: { name: 'Community', aliases: { Commands: 'CLI' } } };
    expect(build([changelog], { config }).book.project.grouping).toEqual({
      name: 'Community',
      plural: 'Communities',
      labels: { 'api-machinery': 'API Machinery', cli: 'CLI' },
    });
  });

  it('has no grouping when no note has one', () => {
    expect(bookOf(release('v1.0.0', [note(1, 'A')])).project.grouping).toBeNull();
  });

  it("takes dates from every dates file, and a major version's end of life for its lines", () => {
    const dates = (released = {}, endOfLife = {}) =>
      file('dates.json', [], { format: 'dates', dates: { released, endOfLife } });
    const { book } = build([changelog, dates({ 'v2.1.0': '2030-03-04' }), dates({}, { 2: '2031-01-01' })]);
    expect(book.releases[0]!.date).toBe('2030-03-04');
    expect(book.project.endOfLife['2.1']).toBe('2031-01-01');
  });
});
