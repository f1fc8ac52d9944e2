import { describe, expect, test } from 'vitest';
import { planFromBook } from '../../../src/core/derive/upgrade/book-plan';
import { groupByKind } from '../../../src/core/derive/upgrade/changes';
import { canPlan } from '../../../src/core/derive/upgrade/known-releases';
import { bookOf, ids, note } from './fixture';

const texts = (plan: ReturnType<typeof planFromBook>, kind: string) =>
  plan.notices.filter((notice) => notice.kind === kind).map(({ text }) => text);

describe('with release branches', () => {
  const book = bookOf({
    'v1.1.0': ['base'],
    'v1.1.1': ['early'],
    'v1.1.2': ['late', 'local', 'skips'],
    'v1.1.3': ['later'],
    'v1.2.0-alpha.1': ['early', 'alpha-only'],
    'v1.2.0-rc.1': ['feature'],
    'v1.2.0': ['early', 'feature'],
    'v1.2.1': ['late', 'only-1.2'],
    'v1.2.2': ['later'],
    'v1.3.0': ['late', 'later', 'skips', 'newest'],
  });
  const plan = (from: string, to: string) => planFromBook(book, from, to);

  test('gains each change once, those that only a pre-release lists included', () => {
    const { gained } = plan('v1.1.0', 'v1.2.0');
    expect(gained.map(({ change, release }) => [change.id, release])).toEqual([
      ['early', 'v1.2.0'],
      ['feature', 'v1.2.0'],
      ['alpha-only', 'v1.2.0-alpha.1'],
    ]);
  });

  test('sets apart what a backport already gave', () => {
    const { gained, alreadyHave } = plan('v1.1.1', 'v1.2.0');
    expect(ids(gained)).toEqual(['alpha-only', 'feature']);
    expect(alreadyHave).toMatchObject([{ change: { id: 'early' }, hadIn: 'v1.1.1' }]);
  });

  test('loses what the target’s line got later, and names the first target that keeps it', () => {
    const { lost, keepsAll } = plan('v1.1.3', 'v1.2.0');
    expect(lost.map(({ change, keptIn }) => [change.id, keptIn])).toEqual([
      ['late', 'v1.2.1'],
      ['later', 'v1.2.2'],
    ]);
    expect(keepsAll).toBe('v1.2.2');
    expect(plan('v1.1.3', 'v1.2.2').lost).toEqual([]);
    expect(ids(plan('v1.1.3', 'v1.2.2').alreadyHave)).toEqual(['early', 'late', 'later']);
  });

  test('does not call a note lost that the target’s line never repeats', () => {
    expect(ids(plan('v1.1.2', 'v1.2.2').unconfirmed)).toEqual(['local', 'skips']);
    expect(ids(plan('v1.1.2', 'v1.3.0').unconfirmed)).toEqual(['local']);
  });

  test('leaves out the patches of the lines in between, but stops at their newest', () => {
    const { gained, path } = plan('v1.1.0', 'v1.3.0');
    expect(ids(gained)).not.toContain('only-1.2');
    expect(gained.find(({ change }) => change.id === 'late')?.release).toBe('v1.3.0');
    expect(path.map(({ release, gained }) => [release.version, gained])).toEqual([
      ['v1.2.2', 3],
      ['v1.3.0', 4],
    ]);
  });

  test('takes a pre-release at either end', () => {
    expect(ids(plan('v1.1.0', 'v1.2.0-alpha.1').gained)).toEqual(['alpha-only', 'early']);
    const fromAlpha = plan('v1.2.0-alpha.1', 'v1.2.0');
    expect([ids(fromAlpha.gained), ids(fromAlpha.alreadyHave)]).toEqual([['feature'], ['early']]);
    expect(texts(plan('v1.1.0', 'v1.2.0-rc.1'), 'warning')).toEqual(['v1.2.0-rc.1 is a pre-release.']);
  });

  test('is told by "Changelog since" too, where no note is repeated', () => {
    const unlinked = bookOf({
      'v1.1.0': [],
      'v1.1.1': ['patch'],
      'v1.2.0': { notes: ['new'], since: 'v1.1.0' },
    });
    expect(ids(planFromBook(unlinked, 'v1.1.0', 'v1.2.0').gained)).toEqual(['new']);
  });
});

describe('with one straight history', () => {
  const book = bookOf({
    'v0.1.0': { notes: ['a'], date: '2030-01-01' },
    'v0.1.1': { notes: ['b', 'c', 'd', 'e', 'f'], date: '2030-02-01' },
    'v0.2.0': { notes: ['g'], date: '2030-03-01' },
    'v0.1.2': { notes: ['backport'], date: '2030-04-01' },
    'v0.2.1': { notes: ['backport'], date: '2030-04-01' },
    'v1.0.0': { notes: ['h'], date: '2030-05-01' },
  });

  test('gains the patches on the way, and loses none', () => {
    expect(ids(planFromBook(book, 'v0.1.0', 'v1.0.0').gained).join(' ')).toBe('b backport c d e f g h');
    expect(planFromBook(book, 'v0.1.1', 'v0.2.0')).toMatchObject({ leavesPatches: false, unconfirmed: [] });
  });

  test('knows that a patch which came after the next line is not in it', () => {
    expect(ids(planFromBook(book, 'v0.1.0', 'v0.2.0').gained)).not.toContain('backport');
    const plan = planFromBook(book, 'v0.1.2', 'v0.2.0');
    expect(ids(plan.lost)).toEqual(['backport']);
    expect(texts(plan, 'warning')[0]).toContain('v0.1.2 (2030-04-01) came out after v0.2.0 (2030-03-01)');
  });
});

describe('gaps', () => {
  const released = { 'v1.1.1': '2030-01-02', 'v1.1.2': '2030-01-03', 'v1.2.1': '2030-02-02' };
  const book = bookOf(
    { 'v1.1.0': ['a'], 'v1.2.0': { notes: ['b'], since: 'v1.1.0' }, 'v1.5.0': ['c'] },
    { released },
  );
  const branched = bookOf(
    { 'v1.0.0': [], 'v1.0.1': ['a'], 'v1.1.0': ['a'], 'v1.2.0': ['b'], 'v1.3.0': ['c'] },
    { released },
  );

  test('a release that is known only by its date can be either end', () => {
    const plan = planFromBook(branched, 'v1.1.2', 'v1.2.1');
    expect(ids(plan.gained)).toEqual(['b']);
    expect(texts(plan, 'gap')).toEqual([
      'There are no notes for v1.2.1, so what changed there is missing from this plan.',
      expect.stringMatching(/^There are no notes for v1.1.1 to v1.1.2, so you may already have/),
    ]);
  });

  test('patches without notes along the way are named', () => {
    expect(texts(planFromBook(branched, 'v1.1.0', 'v1.3.0'), 'gap')).toEqual([
      expect.stringMatching(/^There are no notes for v1.1.1 to v1.1.2 and v1.2.1, on the branches/),
    ]);
  });

  test('lines of which nothing is known are named, but not the months between calendar versions', () => {
    expect(texts(planFromBook(book, 'v1.2.1', 'v1.5.0'), 'gap')[0]).toContain('nothing for 1.3 to 1.4');
    const calendar = bookOf({ 'v2030.1.0': ['a'], 'v2030.6.0': ['b'] });
    expect(planFromBook(calendar, '2030.1.0', '2030.6.0').notices).toEqual([]);
  });

  test('a newer patch is offered even without its notes', () => {
    expect(planFromBook(branched, 'v1.1.0', 'v1.2.0').newerPatch).toMatchObject({
      version: 'v1.2.1',
      noNotes: true,
    });
  });
});

test('gives the target’s support status, and never offers a withdrawn patch', () => {
  const book = bookOf(
    { 'v1.0.0': [], 'v1.0.1': ['a'], 'v1.0.2': { yanked: true } },
    { endOfLife: { '1.0': '2030-01-01' } },
  );
  expect(planFromBook(book, '1.0.0', '1.0.1')).toMatchObject({
    support: { support: 'end-of-life' },
    newerPatch: null,
  });
  expect(texts(planFromBook(book, '1.0.0', '1.0.2'), 'warning')).toEqual([
    'v1.0.2 was withdrawn. Choose another target.',
  ]);
});

test('keeps every distinct note that a release has for one change', () => {
  const notes = ['Rename the flag.', 'Rename the flag', 'Move the file.'].map((text) => note('1', { text }));
  const { gained } = planFromBook(bookOf({ 'v1.0.0': [], 'v1.1.0': notes }), '1.0.0', '1.1.0');
  expect(gained.map(({ change }) => change.text)).toEqual(['Rename the flag.\nMove the file.']);
});

test('files a change under its weightiest kind, and an action only in the checklist', () => {
  const notes = [
    note('1', { kinds: ['feature', 'deprecation'] }),
    note('2', { kinds: ['regression'] }),
    note('3', { kinds: ['feature'], actionRequired: true }),
    note('4'),
  ];
  const { gained } = planFromBook(bookOf({ 'v1.0.0': [], 'v1.1.0': notes }), '1.0.0', '1.1.0');
  expect(groupByKind(gained).map(({ id, changes }) => [id, ...ids(changes)])).toEqual([
    ['deprecations', '1'],
    ['fixes', '2'],
    ['other', '4'],
  ]);
});

test('nets dependencies from the start’s own patch, and says which releases have no list', () => {
  const bump = (from: string, to: string) => [{ module: 'net', from, to, url: null }];
  const book = bookOf({
    'v1.1.0': [],
    'v1.1.1': { notes: ['fix'], dependencies: bump('v1', 'v2') },
    'v1.2.0': { notes: ['fix'], dependencies: bump('v1', 'v3') },
    'v1.3.0': { dependencies: bump('v3', 'v4') },
    'v1.4.0': [],
  });
  expect(planFromBook(book, '1.1.1', '1.3.0')).toMatchObject({
    dependencies: bump('v2', 'v4'),
    withoutDependencies: [],
  });
  expect(planFromBook(book, '1.1.1', '1.4.0').withoutDependencies).toEqual(['v1.4.0']);
  expect(planFromBook(book, '1.3.0', '1.4.0').withoutDependencies).toBeNull();
});

test('needs two numbered releases', () => {
  expect(canPlan(bookOf({ unreleased: ['a'], 'v1.0.0': ['b'], unversioned: ['c'] }))).toBe(false);
  expect(canPlan(bookOf({ 'v1.0.0': [], 'v1.0.1': [] }))).toBe(true);
});
