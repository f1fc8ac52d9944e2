import { describe, expect, it } from 'vitest';
import { pull, read, REPOSITORY } from './support';

const release = (...lines: string[]) => read(['# 1.0.0', ...lines].join('\n'));
const COMMIT = `${REPOSITORY}/commit/0a1b2c3`;

describe('tables of commits', () => {
  it.each([
    ['Commit | Type | Description', '--|--|--', `[0a1b2c3](${COMMIT}) | fix | Ropes hold (${pull(7)})`],
    ['Commit | Description', '--|--', `[fix - 0a1b2c3](${COMMIT}) | Ropes hold (${pull(7)})`],
  ])('takes %j out of the breaking changes that it follows', (...table) => {
    const { notes } = release('## Breaking Changes', '### crane', '- Cranes stop', '### rope', ...table);
    expect(notes).toMatchObject([
      { actionRequired: true, sigs: ['crane'] },
      { actionRequired: false, sigs: ['rope'], kinds: ['bug'], prs: ['7'], text: 'Ropes hold' },
    ]);
  });
});

describe('headings', () => {
  it('ends a section at any label in capitals', () => {
    const { notes } = release(
      'BREAKING CHANGES:\n\n* crane: Stops\n',
      'EXPERIMENTS:\n\n* rope: Holds\n',
      'SECURITY NOTES:\n\n* hook: Locks',
    );
    expect(notes).toMatchObject([
      { actionRequired: true },
      { actionRequired: false, kinds: [], sigs: ['rope'], topic: 'EXPERIMENTS' },
      { kinds: ['security'] },
    ]);
  });

  it.each([
    ['<details><summary>12 commits</summary>', []],
    ['## 2024', []],
    ['## Crane. New Cabin', ['crane-new-cabin']],
  ])('files a note under %j in %j', (heading, sigs) =>
    expect(release(heading, '', '- Cranes turn').notes).toMatchObject([{ sigs }]),
  );

  it.each(['Installation and Upgrading', "What's Next", 'Special Thanks'])('keeps %j as prose', (title) =>
    expect(release(`## ${title}`, '- The harbour').release).toMatchObject({ notes: [], prose: [{ title }] }),
  );
});

describe('notes of several paragraphs', () => {
  it('closes a note at each reference under a heading with no list', () => {
    const { notes, release: first } = release(
      '## Features\n- Cranes turn\n- Hooks lock\n## Breaking changes\n',
      `Ropes are gone.\n\nUse chains. Issue ${pull(7)}\n`,
      `Hire a mule.\n\nTugs are gone (${pull(8)})\n\nGood luck.`,
    );
    expect(notes.slice(2)).toMatchObject([
      { prs: ['7'], actionRequired: true, text: 'Ropes are gone.\nUse chains. Issue #7' },
      { prs: ['8'], actionRequired: true, text: 'Tugs are gone' },
    ]);
    expect(first.prose).toMatchObject([{ text: 'Hire a mule.\nGood luck.' }]);
  });

  it("keeps a commit's footer with its bullet", () => {
    const { notes } = release(
      `### Features\n* Cranes turn ([0a1b2c3](${COMMIT}))`,
      '### BREAKING CHANGES\n* Ropes are gone.\n\nUse chains.\n* Tugs are gone.',
    );
    expect(notes.slice(1).map(({ text }) => text)).toEqual([
      'Ropes are gone.\nUse chains.',
      'Tugs are gone.',
    ]);
  });
});
