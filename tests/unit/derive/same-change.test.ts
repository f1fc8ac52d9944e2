import { describe, expect, it } from 'vitest';
import { changesOf } from '../../../src/core/derive/changes';
import type { Note } from '../../../src/core/model';
import { bookOf, entriesIn, note, release } from './files';

type Placed = [version: string, prs: string | number, text: string, more?: Partial<Note>];

const bookWith = (...placed: Placed[]) =>
  bookOf(
    ...[...new Set(placed.map(([version]) => version))].map((version) =>
      release(
        version,
        placed.filter(([own]) => own === version).map(([, prs, text, more]) => note(prs, text, more)),
      ),
    ),
  );
const countChanges = (...placed: Placed[]) => changesOf(bookWith(...placed)).size;

const FIX = 'Fixed a panic in the glaze mixer when the recipe has no flux';
const ada = { authors: ['ada'] };

describe('a backport under another number', () => {
  it.each([
    ['the same words', FIX],
    ['another tense', 'Fixes panic in glaze mixer if a recipe had no flux.'],
    ['a few words more', 'Fixed a 1.3 panic in the glaze mixer when the recipe has no flux'],
    ['a branch in its title', `[release-1.3] ${FIX}`],
    ['only the number of its original', 'Automated cherry pick of #50000: mixer'],
  ])('is the same change with %s', (_, text) => {
    expect(countChanges(['v1.4.0', 50000, FIX], ['v1.3.2', 50040, text])).toBe(1);
  });

  it('may be made twice for one patch, but not for two', () => {
    const original: Placed = ['v1.4.0', 50000, FIX];
    expect(countChanges(original, ['v1.3.2', 50040, FIX], ['v1.3.2', 50050, FIX])).toBe(1);
    expect(countChanges(original, ['v1.3.2', 50040, FIX], ['v1.3.3', 50050, FIX])).toBe(2);
  });

  it.each([
    ['satisfied', 'sattisfied', 1],
    ['encrypted', 'decrypted', 2],
    ['cone', 'core', 2],
  ])('in a long note with "%s" for "%s" makes %i changes', (word, other, count) => {
    const text = (last: string) => `${FIX}, so the kiln door, timer, fan, shelf, lamp and vent stay ${last}`;
    expect(countChanges(['v1.4.0', 50000, text(word)], ['v1.3.2', 50040, text(other)])).toBe(count);
  });

  it('may come much later, and leaves the id of the change as it was', () => {
    const book = bookWith(['v1.4.0', 50000, FIX, ada], ['v1.3.9', 58000, FIX, ada]);
    expect([...changesOf(book).keys()]).toEqual([...changesOf(bookWith(['v1.4.0', 50000, FIX])).keys()]);
  });

  it('may first be listed in an x.y.0 whose branch was already cut', () => {
    const candidate: Placed = ['v1.3.0-rc.1', 49000, 'Other work'];
    expect(countChanges(candidate, ['v1.3.0', 50010, FIX], ['v1.4.0-alpha.1', 50000, FIX])).toBe(2);
  });

  it('goes with the nearer of two attempts', () => {
    const book = bookWith(['v1.4.0', 50000, FIX], ['v1.4.0', 50900, FIX], ['v1.3.2', 50910, FIX]);
    expect([...changesOf(book).values()].map(({ prs }) => prs)).toEqual([['50000'], ['50900', '50910']]);
  });
});

describe('notes that only look alike', () => {
  it.each([
    ['placeholders', 'NONE', 'NONE'],
    [
      'a template',
      'Additional documentation e.g., KEPs, usage docs',
      'Additional documentation e.g., KEPs, usage docs',
    ],
    ['routine work', 'Update all non-major dependencies', 'Update all non-major dependencies'],
    ['one number', 'Kiln is now built with Go 1.16.3', 'Kiln is now built with Go 1.16.4'],
    ['one word', FIX, FIX.replace('mixer', 'sprayer')],
    [
      'a denial',
      'The glaze mixer retries slow recipe downloads',
      'The glaze mixer never retries slow recipe downloads',
    ],
    ['a revert', FIX, `Revert "${FIX}"`],
    ['a direction', 'Moved the mixer library from 1.1 to 1.2', 'Moved the mixer library from 1.2 to 1.1'],
  ])('stay apart: %s', (_, one, other) => {
    expect(countChanges(['v1.4.0', 50000, one, ada], ['v1.3.2', 50040, other, ada])).toBe(2);
  });

  it.each([
    ['a feature promoted again', 'v1.3.0', 50000, 'v1.4.0', 50040],
    ['a second attempt on one line', 'v1.3.1', 50000, 'v1.3.2', 50040],
    ['a patch of a line that already had it', 'v1.3.0', 50000, 'v1.4.1', 50040],
    ['a patch some time before', 'v1.3.1', 49000, 'v1.5.1', 50000],
    ['a release candidate tried again', 'v1.3.0-rc.0', 49700, 'v1.4.0-alpha.1', 50000],
    ['a patch long before', 'v1.3.1', 40000, 'v1.6.0', 50000],
  ])('stay apart: %s', (_, version, pr, otherVersion, otherPr) => {
    expect(countChanges([version, pr, FIX, ada], [otherVersion, otherPr, FIX, ada])).toBe(2);
  });
});

describe('a note that cites several PRs', () => {
  it('does not chain their changes together', () => {
    const alpha = 'v1.4.0-alpha.1';
    expect(countChanges([alpha, 1, FIX], [alpha, 2, 'Faster sprayer'], ['v1.4.0', '1 2', FIX])).toBe(3);
  });

  it('is a wording of the one change that it repeats', () => {
    expect(countChanges(['v1.4.0', 1, FIX], ['v1.3.2', '1 2', FIX])).toBe(1);
    expect(countChanges(['v1.4.0-rc.1', 1, FIX], ['v1.4.0', '1 2', 'Many repairs all round'])).toBe(2);
    expect(countChanges(['v1.4.1', '1 2', FIX], ['v1.3.2', '1 3', FIX])).toBe(1);
  });

  it('is not the earlier change that it follows up', () => {
    const option = 'The glaze mixer option for slow recipe downloads is';
    expect(countChanges(['v1.3.0', 1, `${option} deprecated`], ['v1.4.0', '1 2', `${option} removed`])).toBe(
      2,
    );
  });
});

describe('without a PR', () => {
  it('a note is one change in a pre-release and its final release, and no further', () => {
    expect(countChanges(['v2.0.0-beta.1', '', FIX], ['v2.0.0-rc.1', '', FIX], ['v2.0.0', '', FIX])).toBe(1);
    expect(countChanges(['v2.0.0-rc.1', '', 'Update docs'], ['v2.0.0', '', 'Update docs'])).toBe(1);
    expect(countChanges(['v2.0.0-beta.1', '', 'Update docs'], ['v2.0.0-beta.2', '', 'Update docs'])).toBe(2);
    expect(countChanges(['v2.0.0', '', FIX], ['v2.0.1', '', FIX])).toBe(2);
  });

  it('the advisories of one CVE are one change', () => {
    const advisory = { cve: 'CVE-2099-1', title: '', severity: null, score: null, affected: [], fixed: [] };
    expect(countChanges(['v1.3.2', '', 'One', { advisory }], ['v1.4.1', '', 'Other', { advisory }])).toBe(1);
  });
});

describe('labels', () => {
  it('apply wherever the change appears, but an author stays with their PR', () => {
    const book = bookWith(
      ['v1.4.0', 50000, FIX, { kinds: ['feature'], actionRequired: true }],
      ['v1.4.0-beta.1', 50000, FIX, { sigs: ['glaze'], ...ada }],
      ['v1.3.2', 50040, FIX, { kinds: ['bug'] }],
    );
    expect(entriesIn(book, 'v1.4.0')).toMatchObject([{ sigs: ['glaze'], kinds: ['feature', 'bug'], ...ada }]);
    expect(entriesIn(book, 'v1.3.2')).toMatchObject([
      { sigs: ['glaze'], kinds: ['bug', 'feature'], authors: [], actionRequired: true },
    ]);
  });

  it("leave a PR's other note in the release as it is", () => {
    const book = bookWith(
      ['v2.0.0', 1, 'Rename your recipes', { kinds: ['change'], actionRequired: true }],
      ['v2.0.0', 1, FIX, { kinds: ['bug'] }],
    );
    expect(entriesIn(book, 'v2.0.0')[1]).toMatchObject({ kinds: ['bug'], actionRequired: false });
  });
});
