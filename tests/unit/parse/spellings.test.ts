import { describe, expect, it } from 'vitest';
import { noteOf, read } from './support';

const under = (heading: string, note = 'Ropes are shorter') =>
  read(`## 2.0.0\n### ${heading}\n- ${note}`).notes[0]!;

describe('action is required', () => {
  it.each([
    'Backwards incompatible changes in 2.0',
    'Incompatible Changes (since 1.9)',
    'API Breaks',
    'Migration required',
    'Changes that may break your code',
    'Notes for upgrading',
  ])('under %s', (heading) => expect(under(heading).actionRequired).toBe(true));

  it.each(['Upgrading from 1.x', 'Upgrade Instructions'])(
    'under %s, of a note that asks something',
    (heading) => {
      expect(under(heading, 'You must rename the key').actionRequired).toBe(true);
      expect(under(heading).actionRequired).toBe(false);
    },
  );

  it.each([
    ['Ropes are shorter. This is a breaking change.', true],
    ['Ropes are shorter, which is a backwards incompatible change', true],
    ['Breaking change in the hook', true],
    ['Breaking - ropes are shorter', true],
    ['Breaking for plugins: ropes are shorter', true],
    ['(breaking, CLI) Ropes are shorter', true],
    ['Ropes are shorter. This is not a breaking change.', false],
    ['This is a non-breaking change', false],
    ['Breaking a rope no longer drops the load', false],
  ])('by %j: %s', (text, expected) => expect(noteOf(text).actionRequired).toBe(expected));
});

it.each([
  ['Features deprecated in 2.0', 'deprecation'],
  ['Features removed in 2.0', 'removal'],
])('%s gives the kind', (heading, kind) => expect(under(heading).kinds).toEqual([kind]));

it.each([
  'Back out #58',
  'Roll back #58 for now',
  'Fix a regression introduced in v1.4 by #58',
  'Fix a crash that #58 introduced',
  'Fix a regression (from #58)',
  'Work around upstream issue #58 in the winch',
  'Follow FIPS #140 rules',
])('%j has no PR of its own, and keeps its words', (text) =>
  expect(noteOf(text)).toMatchObject({ text, prs: [] }),
);

describe('a release that is not out', () => {
  const OUT = '## 1.0.0 - 2024-01-01\n- Ropes hold';

  it.each([
    '2.0.0 (in progress)',
    '2.0.0 - coming soon',
    '2.0.0 (DRAFT)',
    '[2.0.0] - ReleaseDate',
    'In progress',
  ])('may be headed %s', (heading) =>
    expect(read(`## ${heading}\n- Hooks lock\n${OUT}`).versions).toEqual(['unreleased', 'v1.0.0']),
  );

  it('may stand above another, and each says which it is', () =>
    expect(read(`## 2.0.0 (pending)\n- A\n## 1.0.1 (YYYY-MM-DD)\n- B\n${OUT}`).release.notes).toMatchObject([
      { topic: 'Planned for v2.0.0' },
      { topic: 'Planned for v1.0.1' },
    ]));

  it('is not one below a dated release, nor one with a name', () => {
    expect(read(`${OUT}\n## 0.1.0 (WIP)\n- A`).versions).toEqual(['v1.0.0', 'v0.1.0']);
    expect(read(`## 2.0.0 (Next Generation)\n- A\n${OUT}`).versions).toEqual(['v2.0.0', 'v1.0.0']);
  });
});

describe('a date', () => {
  it.each(['2023. 01. 20.', '20. 1. 2023'])('is read from %s', (date) =>
    expect(read(`## 1.0.0 (${date})\n- A`).release.date).toBe('2023-01-20'),
  );

  it('with no day gets one warning for the file', () =>
    expect(
      read('## 1.2.0 (May 2023)\n- A\n## 1.1.0 (Q1 2023)\n- B\n## 1.0.0 (2022)\n- C').faults,
    ).toMatchObject([{ line: 1, message: expect.stringContaining('The same goes for 2 releases below.') }]));
});
