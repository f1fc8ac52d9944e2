import { describe, expect, it } from 'vitest';
import { changesOf, isEmptyNote } from '../../../src/core/derive/changes';
import { infersBackports, knownPrsOf, shippingOf } from '../../../src/core/derive/shipping';
import { unnotedReleasesOf } from '../../../src/core/derive/unnoted-releases';
import { bookFrom, changelog } from './support';

const FIX = 'Fixed a panic in the glaze mixer when the recipe has no flux';

const bookWith = (notes: Record<string, string[]>, cherryPicks?: object, more = {}) =>
  bookFrom({
    'CHANGELOG.md': changelog(notes),
    ...(cherryPicks && { 'picks.json': JSON.stringify({ cherryPicks }) }),
    ...more,
  });

const table = (book: ReturnType<typeof bookWith>, pr: string) =>
  shippingOf(book, pr)!
    .lines.flat()
    .map(({ version, basis, reverted }) => `${version} ${basis}${reverted ? ' reverted' : ''}`);

describe('cherry-picks on record', () => {
  it('make one change of notes that share no word', () => {
    const book = bookWith(
      { 'v1.4.0': [`${FIX} #50000`], 'v1.3.2': ['No more crashes #50040'] },
      { 'v1.3.2': { 50040: ['50000'] } },
    );
    expect(changesOf(book).size).toBe(1);
    expect(table(book, '50000')).toEqual(['v1.4.0 note', 'v1.3.2 record']);
    expect(table(book, '50040')).toEqual(['v1.4.0 record', 'v1.3.2 note']);
  });

  it('tell of a pick with no note, in a release with none', () => {
    const book = bookWith(
      { 'v1.4.0': [`${FIX} #50000`], 'v1.3.0': ['First #1'] },
      { 'v1.3.2': { 50040: ['50000'] } },
    );
    expect(shippingOf(book, '50000')).toMatchObject({
      releases: ['v1.4.0', 'v1.3.2'],
      prs: ['50000', '50040'],
    });
    expect(shippingOf(book, '50040')).toMatchObject({ releases: ['v1.4.0', 'v1.3.2'], originals: ['50000'] });
    expect([...unnotedReleasesOf(book).keys()]).toEqual(['v1.3.2']);
  });

  it('do not join the PRs that one pick carries', () => {
    const notes = { 'v1.4.0': [`${FIX} #50000`, 'Added a timer #50001'], 'v1.3.2': ['Two things #50040'] };
    const book = bookWith(notes, { 'v1.3.2': { 50040: ['50000', '50001'] } });
    expect(changesOf(book).size).toBe(3);
    expect(shippingOf(book, '50001')).toMatchObject({
      releases: ['v1.4.0', 'v1.3.2'],
      prs: ['50001', '50040'],
    });
    expect(shippingOf(book, '50040')).toMatchObject({ releases: ['v1.3.2'], originals: ['50000', '50001'] });
  });

  it('outweigh the same words', () => {
    const notes = { 'v1.4.0': [`${FIX} #50000`, 'Added a timer #50001'], 'v1.3.2': [`${FIX} #50040`] };
    expect(shippingOf(bookWith(notes, { 'v1.3.2': { 50040: ['50001'] } }), '50000')!.releases).toEqual([
      'v1.4.0',
    ]);
  });
});

describe('a backport with no record', () => {
  const original =
    'Changed the kiln check to use a quorum of probes instead of the health of all probes, so it no longer fails when enough probes answer';
  const pair = (first: string, second: string) =>
    bookWith({ 'v1.4.0': [`${first} #50000`], 'v1.3.2': [`${second} #50040`] });

  it('is found though an editor rewrote it, and said to be inferred', () => {
    const backport =
      'When checking the kiln use a quorum of probes, instead of the health of all probes. This allows it to not fail if enough probes answer';
    expect(table(pair(original, backport), '50000')).toEqual(['v1.4.0 note', 'v1.3.2 wording']);
  });

  it.each([
    ['one word in place of another', original, original.replace('kiln', 'mixer')],
    [
      'another name in code',
      `${original} for KilnGroup`,
      `So ${original.toLowerCase()} at once for GlazeBatch`,
    ],
    ['another version', `Go 1.14.6: ${original}`, `Go 1.13.9: ${original} at once, as in 1.14.6`],
    ['the opposite verb', `Enabled this. ${original}`, `Disabled this at once. ${original}`],
  ])('is not a note with %s', (_, first, second) => {
    expect(changesOf(pair(first, second)).size).toBe(2);
  });

  it('is said to be possibly missing only where the project has any', () => {
    expect([pair(FIX, FIX), pair(FIX, original)].map(infersBackports)).toEqual([true, false]);
  });

  it('may carry the notes of two PRs', () => {
    const other = 'Retried the shelf sensor cleanup after a failed cooling cycle';
    const book = bookWith({
      'v1.4.0': [`${FIX} #50000`, `${other} #50001`],
      'v1.3.2': [`${FIX}. ${other} #50040`],
    });
    expect(['50000', '50001'].map((pr) => shippingOf(book, pr)!.releases)).toEqual([
      ['v1.4.0', 'v1.3.2'],
      ['v1.4.0', 'v1.3.2'],
    ]);
  });
});

describe('a revert', () => {
  const revertedIn = (text: string) =>
    shippingOf(bookWith({ 'v1.4.1': [`${text} #50100`], 'v1.4.0': [`${FIX} #50000`] }), '50000')!.revertedIn;

  it.each([
    'Revert PR #50000, which slowed the mixer',
    'Fixed a hang by reverting #49000 and #50000.',
    'This reverts https://github.com/acme/kiln/pull/50000.',
    'Reverted a [change](https://github.com/acme/kiln/pull/50000) to the mixer',
    `Reverted "${FIX}"`,
    'Revert fix of panic in the glaze mixer when a recipe has no flux',
  ])('is told by: %s', (text) => expect(revertedIn(text)).toEqual(['v1.4.1']));

  it.each([
    'This is a partial revert of #50000.',
    'Fixed the mixer without reverting #50000.',
    'Since #50000, the mixer reverts to its defaults.',
    'Reverted a panic in the kiln door',
  ])('is not told by: %s', (text) => expect(revertedIn(text)).toEqual([]));

  it.each([
    ['Promote glaze recipe selectors to GA', 'Revert promotion of glaze recipe selectors to GA'],
    [
      'Ensure the damper chain in wood mode. Both flues get one when two chimneys stand side by side.',
      'Revert ensure the damper chain in wood mode. It smothered the fire.',
    ],
  ])('repeats the first sentence of: %s', (note, revert) => {
    const book = bookWith({ 'v1.4.1': [`${revert} #50100`], 'v1.4.0': [`${note} #50000`] });
    expect(shippingOf(book, '50000')!.revertedIn).toEqual(['v1.4.1']);
  });

  it('before the final release means that it never shipped', () => {
    const book = bookWith({
      'v1.4.0': ['Other #3'],
      'v1.4.0-beta.1': ['Reverts #50000. #50100'],
      'v1.4.0-alpha.1': [`${FIX} #50000`],
    });
    expect(shippingOf(book, '50000')).toMatchObject({
      releases: ['v1.4.0-alpha.1'],
      revertedIn: ['v1.4.0-beta.1'],
    });
    expect(table(book, '50000')).toEqual(['v1.4.0-alpha.1 note']);
  });

  it('on a release branch leaves the next line alone', () => {
    const book = bookWith({
      'v1.4.0': [`${FIX} #50000`],
      'v1.3.3': ['Revert #50000. #50100'],
      'v1.3.2': [`${FIX} #50000`],
    });
    expect(book.releases.map(({ entries }) => entries[0]!.revertedIn)).toEqual([
      undefined,
      undefined,
      ['v1.3.3'],
    ]);
  });

  it('that cites only the PR which it undoes is not that change', () => {
    const link = '([#50000](https://github.com/acme/kiln/pull/50000))';
    const book = bookWith({
      'v1.4.1': [`revert, "fix: escape ids with null bytes ${link}"`],
      'v1.4.0': [`escape ids with null bytes ${link}`],
    });
    const { changes, releases, revertedIn } = shippingOf(book, '50000')!;
    expect([changes.map(({ main }) => main.entry.text), releases, revertedIn]).toEqual([
      ['escape ids with null bytes'],
      ['v1.4.0'],
      ['v1.4.1'],
    ]);
  });

  it('that is reverted in turn puts the change back', () => {
    const book = bookWith({
      'v1.4.2': ['Reverts #50100. #50200'],
      'v1.4.1': ['Reverts #50000. #50100'],
      'v1.4.0': [`${FIX} #50000`],
    });
    expect(shippingOf(book, '50000')!.revertedIn).toEqual([]);
  });
});

describe('what is known without a note of its own', () => {
  const krel = (notes: Record<number, object>) => ({
    'release-notes-1.4.0.json': JSON.stringify(
      Object.fromEntries(Object.entries(notes).map(([pr, note]) => [pr, { pr_number: Number(pr), ...note }])),
    ),
  });

  it('is a PR that a note mentions, but not a number in code or of another repository', () => {
    const text =
      'Follows #4100 and [this](https://github.com/acme/kiln/pull/77), not `#4200` or [#4300](https://github.com/acme/mixer/pull/4300). #9';
    const book = bookWith({ 'v1.4.0': [text, 'A #1', 'B #2', 'C #3'] });
    expect(knownPrsOf(book).sort()).toEqual(['1', '2', '3', '4100', '77', '9']);
    expect(shippingOf(book, '77')).toMatchObject({
      releases: [],
      mentions: [{ release: { version: 'v1.4.0' } }],
    });
    expect(shippingOf(book, '4200')).toBeUndefined();
  });

  it("is a PR that only krel's JSON has", () => {
    const book = bookWith({ 'v1.4.0': ['First #1'] }, undefined, krel({ 2: { text: 'Second' } }));
    expect(shippingOf(book, '2')).toMatchObject({
      releases: [],
      unlisted: [{ release: 'v1.4.0', note: { text: 'Second' } }],
    });
  });

  it('is the step that only krel tells to take', () => {
    const told = (text: string) =>
      bookWith(
        { 'v1.4.0': [`${text} #1`] },
        undefined,
        krel({
          1: { text: 'Doors lock. ACTION REQUIRED: First empty <all> shelves.', action_required: true },
        }),
      ).releases[0]!.entries[0]!;
    expect(told('Doors lock.').html).toContain('First empty &lt;all> shelves.');
    expect(told('Doors lock. Action required: first empty all the shelves.').html).not.toContain('krel');
  });

  it('is a release with a date, from the first noted line on', () => {
    const released = { 'v1.2.9': '2030-01-01', 'v1.4.1': '2030-02-01', 'v1.5.0-alpha.0': '2030-02-02' };
    const book = bookWith({ 'v1.4.0': ['First #1'] }, undefined, {
      'dates.json': JSON.stringify({ released }),
    });
    expect([...unnotedReleasesOf(book).values()]).toMatchObject([
      { version: 'v1.4.1', date: '2030-02-01', line: '1.4' },
    ]);
  });
});

it('a note that says only NONE is empty', () => {
  const { entries } = bookWith({ 'v1.4.0': ['NONE #1', 'None of the doors stick #2'] }).releases[0]!;
  expect(entries.map(isEmptyNote)).toEqual([true, false]);
});
