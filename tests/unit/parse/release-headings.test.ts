import { describe, expect, it } from 'vitest';
import { read } from './support';

const withHeadings = (...titles: string[]) =>
  read(titles.map((title) => `## ${title}\n- Cranes turn\n`).join('\n'));

describe('versions', () => {
  it.each([
    ['0.0.13b', 'v0.0.13-b'],
    ['3.3a', 'v3.3.0-a'],
    ['1.1.1w (2024-05-01)', 'v1.1.1-w'],
    ['Changes between 1.1.0 and 1.2.0 [1 May 2024]', 'v1.2.0'],
    ['Major changes between Dock 1.1.0 and Dock 1.2.0 [1 May 2024]', 'v1.2.0'],
    ['CHANGES FROM 1.1 TO 1.2', 'v1.2'],
    ['1.1.0 -> 1.2.0', 'v1.2.0'],
    ['v1.1.0...v1.2.0', 'v1.2.0'],
    ['1.2.0 to come with cranes', 'v1.2.0'],
    ['2.5x faster', 'unversioned'],
    ['1.5k cranes', 'unversioned'],
    ['2.9.1x', 'unversioned'],
  ])('reads %j as %s', (title, version) =>
    expect(withHeadings('9.0.0', title, '0.0.1').versions[1]).toBe(version),
  );

  it('keeps the builds of one version apart, each with its date', () => {
    const { releases } = withHeadings('1.3.0+7', '1.2.0+hotfix-01 (2024-05-09)', '1.2.0 (2024-05-01)');
    expect(releases.map(({ version, date, prose }) => [version, date, prose[0]?.text])).toEqual([
      ['v1.3.0', null, undefined],
      ['v1.2.0.1', '2024-05-09', 'v1.2.0+hotfix-01'],
      ['v1.2.0', '2024-05-01', undefined],
    ]);
  });

  it('reads a smaller heading of two numbers as a release where the larger ones have two', () => {
    expect(read('# 2.0\n- Cranes\n## 1.9\n- Ropes').versions).toEqual(['v2.0', 'v1.9']);
    expect(read('# 2.0.0\n- Cranes\n## 1.9\n- Ropes').versions).toEqual(['v2.0.0']);
  });

  it.each(['2024-05-01', '2.x'])('keeps the notes of %j above the only release, with a warning', (title) => {
    const { versions, faults } = withHeadings(title, '1.0.0');
    expect(versions).toEqual(['unversioned', 'v1.0.0']);
    expect(faults).toMatchObject([{ level: 'warning', line: 1 }]);
  });

  it('reads days written without hyphens', () =>
    expect(withHeadings('20240509', '20240501').versions).toEqual(['v2024.05.09', 'v2024.05.01']));

  it('does not file a dated release under the numbered one above it', () => {
    const { versions, faults } = withHeadings('1.0.0', '20240501');
    expect(versions).toEqual(['v1.0.0', 'unversioned']);
    expect(faults).toHaveLength(1);
  });

  it('reads a table with a row for each release', () => {
    const { releases } = read(
      'Version | Date | Changes\n--|--|--\n1.1.0 | 2024-05-09 | Cranes turn\n1.0.0 | 2024-05-01 | Ropes hold',
    );
    expect(releases).toMatchObject([
      { version: 'v1.1.0', date: '2024-05-09', notes: [{ text: 'Cranes turn', source: { line: 3 } }] },
      { version: 'v1.0.0', date: '2024-05-01', notes: [{ text: 'Ropes hold' }] },
    ]);
  });
});

describe('dates under a heading', () => {
  it.each(['05-21-2024 10:48 PST', '2024-05-21T10:48:00Z', '- Released May 21, 2024'])('reads %j', (line) =>
    expect(read(`## 1.0.0\n\n${line}\n\n- Cranes turn`).release).toMatchObject({
      date: '2024-05-21',
      notes: [{ text: 'Cranes turn' }],
      prose: [],
    }),
  );

  it('keeps a note that only has a date in it', () =>
    expect(read('## 1.0.0\n- Tides 2024-05-21').release).toMatchObject({ date: null, notes: [{}] }));
});

it('reads a heading that is spaced with entities', () => {
  const { notes } = read('## 1.0.0\n### &nbsp;&nbsp;🚨 Breaking Changes\n- Cranes turn');
  expect(notes).toMatchObject([{ actionRequired: true, topic: null }]);
});
