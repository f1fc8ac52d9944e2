import { describe, expect, it } from 'vitest';
import { credit, krel, noteOf, pull, read, REPOSITORY } from './support';

const under = (heading: string) => read(`## 1.0.0\n### ${heading}\n- Cranes turn`).notes[0];

describe('numbers that are not references', () => {
  it.each([
    'Paint the hull in the colour #123456',
    'The background is now #333.',
    'Mend the #1 cause of leaks',
  ])('keeps %j whole', (text) => expect(noteOf(text)).toMatchObject({ prs: [], text }));

  it.each([
    'Fix the colour of hulls (#123456)',
    'Fix the background. #123456',
    'Cranes turn #123456',
    'Dark background by @ada in #123456',
  ])('still finds the PR of %j', (text) => expect(noteOf(text).prs).toEqual(['123456']));

  it('tells a colour by the size of the other numbers', () => {
    const { notes } = read('## 1.0.0\n- Cranes turn (#12)\n- Hulls are darker (#202020)\n- Ropes hold (#14)');
    expect(notes.map(({ prs }) => prs)).toEqual([['12'], [], ['14']]);
    expect(notes[1]?.text).toBe('Hulls are darker (#202020)');
  });

  it('gives no entry to a dependency that is listed as unchanged', () => {
    const { notes, release } = krel(
      '## Changes by Kind',
      '## External Dependencies',
      `- Winch is unchanged from v1.3: v2.0 (${pull(7)})`,
      `- Rope is the same as in v1.3 (${pull(8)})`,
      `- Hook is updated to v3.1 (${pull(9)})`,
    );
    expect(notes.map(({ prs }) => prs)).toEqual([['9']]);
    expect(release.prose[0]?.text).toContain('Winch is unchanged');
  });
});

describe('attributions', () => {
  it.each([
    ['Cranes turn, #12', 'Cranes turn', []],
    ['Cranes turn [ada, #12]', 'Cranes turn [ada, #12]', []],
    [`[Issue #12](${REPOSITORY}/issues/12). Cranes turn`, 'Cranes turn', []],
    ['Cranes turn (Backport PR #20, Upstream PR #12, @ada)', 'Cranes turn', ['ada']],
  ])('reads %j', (markdown, text, authors) => {
    expect(noteOf(markdown)).toMatchObject({ prs: ['12'], text, authors });
  });
});

describe('action required', () => {
  it.each([
    ['Non-breaking changes', false],
    ['Breaking Changes / Deprecations', true],
    ['Major Changes', false],
  ])('under %j is %s', (heading, expected) => expect(under(heading)?.actionRequired).toBe(expected));

  it('is what Major Changes means in Changesets', () => {
    expect(read('## 2.0.0\n### Major Changes\n- 0a1b2c3: Cranes go').notes[0]?.actionRequired).toBe(true);
  });

  it.each(['**Breaking** Cranes go', 'crane: **breaking change** no more hooks'])('is said by %j', (text) => {
    expect(noteOf(text).actionRequired).toBe(true);
  });

  it('is not read into the graduations under Before Upgrading', () => {
    const { notes } = krel(
      '## Before Upgrading',
      `- You must oil the winch. ${credit(1)}`,
      '### Graduated to Beta',
      `- Hooks are beta, and should hold more. ${credit(2)}`,
    );
    expect(notes.map(({ actionRequired }) => actionRequired)).toEqual([true, false]);
  });
});

describe('labels', () => {
  it.each([
    ['Added (unstable)', 'feature'],
    ['Security Fixes & Improvements', 'security'],
    ['Documented', 'documentation'],
    ['Miscellaneous Tasks', 'cleanup'],
    ['Testing', 'cleanup'],
  ])('takes %j for a kind and no component', (heading, kind) => {
    expect(under(heading)).toMatchObject({ kinds: [kind], sigs: [] });
  });

  it('reads a scope in italic brackets, and none in "New Resource:"', () => {
    expect(noteOf('*(crane)* Turn faster').sigs).toEqual(['crane']);
    expect(noteOf('**New Resource:** `crane`').sigs).toEqual([]);
  });
});

describe('releases', () => {
  it("keeps the notes above the heading in a release's own file", () => {
    const { versions, notes } = read(
      '## Breaking changes\n- Hooks go\n### dock-v1.2.0\n- Ropes hold',
      'dock-1.2.0.md',
    );
    expect(versions).toEqual(['v1.2.0']);
    expect(notes).toMatchObject([
      { text: 'Hooks go', actionRequired: true },
      { text: 'Ropes hold', actionRequired: false },
    ]);
  });

  it('keeps a heading that every release repeats, at their own level, within them', () => {
    const { releases, faults } = read('## 1.1.0\n## On deck\n- Cranes\n## 1.0.0\n## On deck\n- Ropes');
    expect(releases.map(({ version, notes }) => [version, notes.length])).toEqual([
      ['v1.1.0', 1],
      ['v1.0.0', 1],
    ]);
    expect(faults).toEqual([]);
  });

  it.each([
    ['## 2.0.0\n\n**Not yet released**\n\n- Cranes\n## 1.0.0\n- Ropes', ['unreleased', 'v1.0.0']],
    ['## dev\n- Cranes\n## 1.0c2\n- Ropes', ['unreleased', 'v1.0.0-c2']],
    ['0.2:\n  - Cranes\n0.1:\n  - Ropes', ['v0.2', 'v0.1']],
  ])('reads %j', (text, versions) => expect(read(text).versions).toEqual(versions));
});
