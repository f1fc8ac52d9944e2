import { describe, expect, it } from 'vitest';
import { generated, noteOf, read } from './support';

const notesUnder = (...lines: string[]) =>
  read(['## 1.0.0', ...lines].join('\n')).notes.map(({ text, kinds, actionRequired }) =>
    [text, ...kinds, actionRequired ? '!' : ''].join(' ').trim(),
  );

describe('a line that labels a list', () => {
  it('ends the section that another opened, whatever its words', () => {
    expect(notesUnder('Breaking changes:', '- Hooks go', '', 'Deck Work:', '- Ropes hold')).toEqual([
      'Hooks go change !',
      'Ropes hold',
    ]);
  });

  it('is not a sentence that leads into the list', () => {
    expect(notesUnder('Breaking changes:', '- Hooks go', '', 'This also affects:', '- Ropes')).toEqual([
      'Hooks go change !',
      'Ropes change !',
    ]);
  });

  it('needs no blank line above it', () => {
    const lines = [
      'A calm one.',
      'Features:',
      '- Cranes',
      'Bug fixes:',
      '- Ropes',
      '**Breaking**',
      '- Hooks',
    ];
    expect(notesUnder(...lines)).toEqual(['Cranes feature', 'Ropes bug', 'Hooks change !']);
  });
});

describe('an advisory', () => {
  it.each(['Breaking Changes', "What's Changed", 'Helm Chart'])('ends at %j', (title) => {
    const { notes } = read(`## 1.0.0\n### CVE-2099-1111: Leak\nIt leaks.\n### ${title}\n- Hooks go (#3)`);
    expect(notes.map(({ prs }) => prs)).toEqual([[], ['3']]);
  });

  it('keeps its own headings, and every id of its title', () => {
    const { notes } = read(
      '## 1.0.0\n### CVE-2099-1111 and CVE-2099-2222: Leak\n### References\n- Ropes (#3)',
    );
    expect(notes).toMatchObject([{ cves: ['CVE-2099-1111', 'CVE-2099-2222'], advisory: { title: 'Leak' } }]);
  });
});

describe('action', () => {
  it.each([
    ['BREAKING CHANGE: hooks go', true],
    ['Action Required: None', false],
    ['Action required: none of the old hooks work', true],
  ])('in the generated note %j is %s', (text, expected) =>
    expect(generated(`- ${text} (#30, @ada)`)[0]?.actionRequired).toBe(expected),
  );

  it.each(['Urgent Update Notes', 'Important Upgrade Notes'])('is asked for under %j', (title) =>
    expect(notesUnder(`### ${title}`, '- You must migrate')[0]).toMatch(/!$/),
  );

  it('is not asked for by saying that there is none', () =>
    expect(notesUnder('### Breaking Changes', '- There are no breaking changes.')).toEqual([]));
});

it("takes no backport's branch for a scope", () => {
  const { notes } = read('## 1.2.1\n- [release-1.2] Ropes (#1)\n- [Backport release/v1.2.x] Hooks (#2)');
  expect(notes.map(({ sigs }) => sigs)).toEqual([[], []]);
});

it('reads loosely typed credits and dependencies', () => {
  expect(noteOf('Ropes hold (PR#10) [Sig Node]')).toMatchObject({
    text: 'Ropes hold',
    prs: ['10'],
    sigs: ['node'],
  });
  const { release } = read('## 1.0.0\n### Dependencies\n- a.io/x: `v1.0` → `v1.1`\n- **b.io/y** v2.0->v2.1');
  expect(release.dependencies).toMatchObject([
    { module: 'a.io/x', from: 'v1.0', to: 'v1.1' },
    { module: 'b.io/y', from: 'v2.0', to: 'v2.1' },
  ]);
});
