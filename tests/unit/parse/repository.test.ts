import { describe, expect, it } from 'vitest';
import { noteOf, read } from './support';

const [OURS, THEIRS] = ['https://github.com/dock/crane', 'https://github.com/tide/table'];

describe("the project's repository", () => {
  const passing = `## 1.0.0\n- Work around ${THEIRS}/issues/45 on Tuesdays\n- Hooks hold (#12)`;

  it('is not one that a note links to in passing', () => {
    expect(read(passing).repository).toBeNull();
    expect(read(passing, 'CHANGELOG.md', { checkout: OURS }).notes.map(({ prs }) => prs)).toEqual([
      [],
      ['12'],
    ]);
  });

  it('is the one that most notes link to, whichever checkout they lie in', () => {
    const text = `## 1.0.0\n- Hooks hold (${THEIRS}/pull/1)\n- Ropes coil (${THEIRS}/pull/2)`;
    expect(read(text, 'CHANGELOG.md', { checkout: OURS })).toMatchObject({
      repository: THEIRS,
      notes: [{ prs: ['1'] }, { prs: ['2'] }],
    });
  });

  it("is not one that a note's version links to", () => {
    const text = `## [1.0.0]\n- Use tide [v4.0.0]\n- Ropes ([#2](${OURS}/pull/2))\n\n[v4.0.0]: ${THEIRS}/releases/tag/v4.0.0\n[1.0.0]: ${OURS}/compare/a...b`;
    expect(read(text).repository).toBe(OURS);
  });

  it('has its newest name, and keeps the references of its old one', () => {
    const release = (version: string, home: string, ...prs: number[]) =>
      `## [${version}](${home}/compare/a...b)\n${prs.map((pr) => `* Note ([#${pr}](${home}/issues/${pr}))\n`).join('')}`;
    expect(read(release('1.0.0', THEIRS, 3, 4) + release('2.0.0', OURS, 30))).toMatchObject({
      repository: OURS,
      notes: [{ prs: ['3'] }, { prs: ['4'] }, { prs: ['30'] }],
    });
  });

  it('has merge requests apart from issues, though only the checkout names it', () => {
    const checkout = 'https://git.example.com/dock/crane';
    expect(noteOf('Hooks hold (!13)', { checkout }).prUrls).toEqual({
      13: `${checkout}/-/merge_requests/13`,
    });
  });
});

describe("what is not a note's own", () => {
  it.each([
    'Fix a regression introduced in #10',
    'Fix the leak caused by #10',
    'Hooks hold (regression from #10)',
    'Follow-up to #10',
    'Revert #10',
    'Support RFC #10',
    'Allow sorting by @timestamp',
    'Keep the types exported by @babel',
  ])('stays in the text: %s', (text) => {
    expect(noteOf(text)).toMatchObject({ text, prs: [], authors: [] });
  });

  it('leaves the note its own reference and author', () => {
    expect(noteOf('Fix the leak caused by #10 (#12)').prs).toEqual(['12']);
    expect(noteOf('Add git revert #12').prs).toEqual(['12']);
    expect(noteOf('Hooks hold when the gate is closed by @ada').authors).toEqual(['ada']);
    expect(noteOf('Stop when disabled by @ada in #12')).toMatchObject({ prs: ['12'], authors: ['ada'] });
  });
});
