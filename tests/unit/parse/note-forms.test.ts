import { describe, expect, it } from 'vitest';
import { noteOf, read, REPOSITORY } from './support';

const notesOf = (...bullets: string[]) => read(['## 1.0.0', ...bullets].join('\n- ')).notes;

describe('attributions', () => {
  it.each([
    [`Tie ropes by @ada with @bob in ${REPOSITORY}/pull/12`, 'Tie ropes', ['12'], ['ada', 'bob']],
    ['Tie ropes &nbsp;-&nbsp; by @ada in #12', 'Tie ropes', ['12'], ['ada']],
    ['Tie ropes (#12), thx @ada', 'Tie ropes', ['12'], ['ada']],
    ['Tie ropes (__#12__, __#13__)', 'Tie ropes', ['12', '13'], []],
    ['0a1b2c3 fix: tie ropes (#12) (@ada)', 'fix: tie ropes', ['12'], ['ada']],
    ['ed25519 keys lock cranes (#12)', 'ed25519 keys lock cranes', ['12'], []],
    ['Tie ropes (#12)\n  Unlike #9, it holds.', 'Tie ropes (#12) Unlike #9, it holds.', ['12'], []],
    ['#12 #13', '#12 #13', ['12', '13'], []],
  ])('reads %j', (markdown, text, prs, authors) =>
    expect(noteOf(markdown)).toMatchObject({ text, prs, authors }),
  );

  it('takes a name before the reference for the author only if most notes have one', () => {
    expect(notesOf('Tie ropes @ada (#12)', 'Oil hooks @bob (#13)')).toMatchObject([
      { text: 'Tie ropes', prs: ['12'], authors: ['ada'] },
      { authors: ['bob'] },
    ]);
    expect(notesOf('Support @media (#12)', 'Oil hooks (#13)')[0]).toMatchObject({
      text: 'Support @media',
      authors: [],
    });
  });
});

describe('first words', () => {
  it('keeps C, C# and C++ apart', () =>
    expect(notesOf('c: Turns', 'C#: Turns', 'C++: Turns').map(({ sigs }) => sigs)).toEqual([
      ['c'],
      ['csharp'],
      ['cpp'],
    ]));

  it.each([
    ['[BUGFIX] Cranes, ropes: Hold', { sigs: ['cranes', 'ropes'] }],
    ['`[crane, rope]` Hold', { sigs: ['crane', 'rope'] }],
    ['[crane]: Hold', { sigs: ['crane'] }],
    ['__crane:__ Hold', { sigs: ['crane'] }],
    ['✨ feat(crane): turn', { sigs: ['crane'], kinds: ['feature'] }],
    ['**(SEMVER-MAJOR)** **crane**: stop', { sigs: ['crane'], actionRequired: true }],
    ['[CHANGE] **breaking** Cranes stop', { kinds: ['change'], actionRequired: true }],
    ['Revert "feat(crane): turn"', { sigs: [], kinds: ['revert'] }],
  ])('reads %j', (markdown, labels) =>
    expect(notesOf(markdown, 'tug: Pulls', 'hook: Locks')[0]).toMatchObject(labels),
  );
});

it.each([
  ['Mend the crane reported by @bo (#25)', 'Mend the crane reported by @bo', []],
  ['Mend faults that are not reported by @bo in #25', 'Mend faults that are not reported', ['bo']],
])('tells a reporter from an author in %j', (written, text, authors) =>
  expect(noteOf(written)).toMatchObject({ text, authors, prs: ['25'] }),
);

it('asks for action under a heading that ends in breaking changes', () =>
  expect(read('## 2.0.0\n### Removals and Breaking Changes\n- Hooks go').notes[0]?.actionRequired).toBe(
    true,
  ));
