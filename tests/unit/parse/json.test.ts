import { describe, expect, it } from 'vitest';
import { read, REPOSITORY } from './support';

const json = (value: unknown, file = 'release-notes-1.2.0-rc.1.json') =>
  read(JSON.stringify(value, null, 1), file);
const note = (pr: number, rest = {}) => ({ pr_number: pr, text: 'A rope.', ...rest });

describe("krel's notes", () => {
  it('reads the labels, and trusts pr_number over the key', () => {
    const given = note(120, {
      text: 'Fixes `&#35;7`',
      author: 'ada',
      pr_url: `${REPOSITORY}/pull/120`,
      kinds: ['bug', 'feature'],
      sigs: ['api-machinery'],
      areas: ['crane/arm'],
      action_required: true,
      documentation: [
        { description: '[KEP]', url: 'https://example.com/1', type: 'KEP' },
        { url: 'javascript:1' },
      ],
    });
    expect(json({ 12: given })).toMatchObject({
      format: 'krel',
      versions: ['v1.2.0-rc.1'],
      repository: REPOSITORY,
      grouping: { name: 'SIG', labels: { 'api-machinery': 'API Machinery' } },
      notes: [
        {
          prs: ['120'],
          text: 'Fixes #7',
          authors: ['ada'],
          kinds: ['feature', 'bug'],
          areas: ['crane/arm'],
          actionRequired: true,
          docs: [{ type: 'kep', url: 'https://example.com/1', title: 'KEP' }],
          source: { line: 2 },
        },
      ],
    });
  });

  it('hides what krel hides, and says so', () => {
    const { notes, diagnostics } = json({
      1: note(1, { do_not_publish: true }),
      2: note(2, { do_not_publish: true, is_mapped: true }),
      3: note(3, { text: 'NONE' }),
      4: note(4, { sigs: 'node' }),
    });
    expect(notes.map(({ prs }) => prs)).toEqual([['2']]);
    expect(diagnostics.map(({ level, message }) => `${level}: ${message}`)).toEqual([
      'skipped: #1 is marked do_not_publish',
      'skipped: #3 describes no change',
      'warning: the note "4" is left out, because its "sigs" is missing or of the wrong type. Mend it.',
    ]);
  });

  it('falls back on release_version, and never guesses', () => {
    expect(json({ 1: note(1, { release_version: '1.3.0' }) }, 'a.json').versions).toEqual(['v1.3.0']);
    expect(json({ 1: note(1) }, 'a.json')).toMatchObject({
      versions: ['unversioned'],
      faults: [{ level: 'warning' }],
    });
  });
});

it('reads dates, and names those it cannot', () => {
  const { dates, faults } = json(
    {
      released: { '1.2.0': '2024-05-01T10:00:00Z', 'v1.2.1': 'soon' },
      endOfLife: { 'v1.2': '1 May 2025', '1.3': false },
    },
    'dates.json',
  );
  expect(dates).toEqual({ released: { 'v1.2.0': '2024-05-01' }, endOfLife: { '1.2': '2025-05-01' } });
  expect(faults).toMatchObject([{ line: 4, message: '"soon" is not a date. Write it as YYYY-MM-DD.' }]);
});

it('stops at malformed JSON, with its line', () => {
  expect(read('{\n"1": {"pr_number": 1}\n"2": {}}', 'a.json').faults).toMatchObject([
    { level: 'error', line: 3, message: expect.stringContaining('not valid JSON (comma expected at ') },
  ]);
});

it.each(['{"name": "dock"}', '[1]', 'null', '{\n// strict\n"a": 1,}'])('passes over %j', (text) => {
  expect(read(text, 'other.json')).toMatchObject({ format: 'other', diagnostics: [{ level: 'skipped' }] });
});
