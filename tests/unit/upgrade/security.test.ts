import { describe, expect, test } from 'vitest';
import { claimsFix } from '../../../src/core/derive/security/claims';
import { cvesOf, hasCves } from '../../../src/core/derive/security/cves';
import { exposureOf } from '../../../src/core/derive/security/exposure';
import { standingsOf } from '../../../src/core/derive/security/fixes';
import { planFromBook } from '../../../src/core/derive/upgrade/book-plan';
import { historyOf } from '../../../src/core/derive/upgrade/known-releases';
import type { Book } from '../../../src/core/model';
import { advisory, bookOf, note, type Releases } from './fixture';

const ID = 'CVE-2030-1000';

/** Lines 1.1 to 1.5, each on its own branch with an alpha and three patches. */
function branches(releases: Releases, released = {}) {
  const all = [1, 2, 3, 4, 5].flatMap((minor) =>
    ['0-alpha.1', '0', '1', '2', '3'].map((patch) => [
      `v1.${minor}.${patch}`,
      patch === '0' ? { since: `v1.${Math.max(1, minor - 1)}.0` } : [],
    ]),
  );
  return bookOf({ ...Object.fromEntries(all), ...releases }, { released });
}

const advised = (affected: string[], fixed: string[], released = {}) =>
  branches({ 'v1.3.2': [advisory(ID, affected, fixed)] }, released);

const LETTERS = { affected: 'A', fixed: 'f', unaffected: '-', unknown: '?' };

/** One word for each line, and in it one letter for each release: the alpha, then .0 to .3. */
function chart(book: Book) {
  const [history, { facts }] = [historyOf(book), cvesOf(book)[0]!];
  return [...history.lines.values()]
    .map((line) => line.map((release) => LETTERS[exposureOf(history, facts, release).status]).join(''))
    .join(' ');
}

describe('an advisory', () => {
  test.each([
    [
      ['kiln v1.3.0 - v1.3.1', 'kiln v1.2.0 - v1.2.2'],
      ['kiln v1.3.2', 'kiln v1.2.3'],
      '????? AAAAf AAAff ?ffff fffff',
    ],
    [['kiln v1.3.0 to v1.3.1', 'kiln <= v1.2.?'], ['kiln 1.3.2'], 'AAAAA AAAAA AAAff ?ffff fffff'],
    [['kiln <= v1.3.0', 'kiln <= v1.2.1'], ['kiln v1.3.1', 'kiln v1.2.2'], 'AAAAA AAAff AAfff ?ffff fffff'],
    [['kiln <= v1.3.0', 'kiln <= v1.2.1'], ['kiln v1.3.1'], 'AAAAA AAA?? AAfff ?ffff fffff'],
    [['kiln >= v1.2.0'], ['kiln v1.3.2'], '----- AAAAA AAAff ?ffff fffff'],
    [['kiln <= v1.x'], ['kiln v1.3.2'], 'AAAAA AAAAA AAAff ?ffff fffff'],
    [['kiln v1.1 - v1.2', 'kiln = v1.3.0'], ['kiln v1.3.1', 'kiln v1.4.0'], 'AAAAA AAAAA AAfff ?ffff fffff'],
    [['kiln kiln v1.3.0 to v1.3.1'], ['kiln 1.2.2', 'kiln 1.3.2'], '????? AAAff AAAff ?ffff fffff'],
    [['kiln v1.3.0 - v1.3.2'], ['kiln v1.3.2'], '????? ????? AAAff ?ffff fffff'],
    [['>= 1.3.1, < 1.3.3'], ['1.3.3'], '????? ????? --AAf ?ffff fffff'],
    [['Versions prior to 1.2.2'], ['1.2.2 and later'], 'AAAAA AAAff ?ffff fffff fffff'],
    [['v1.2.1 and earlier', 'v1.3.0, v1.3.1'], ['v1.2.?', 'v1.3.2'], 'AAAAA AAA?? AAAff ?ffff fffff'],
    [['v1.3.0 - v1.4.1'], ['v1.3.2'], '????? ????? AAAff AAA?? fffff'],
    [['All released versions'], [], 'AAAAA AAAAA AAAAA AAAAA AAAAA'],
    [['See the tracker'], ['Soon'], '????? ????? ????? ????? ?????'],
    [['oven <= v1.3.0', 'kiln <= v1.3.2'], ['oven v1.3.1', 'kiln v1.3.3'], 'AAAAA AAAAA AAAAf ?ffff fffff'],
    [
      ['kiln <= v1.3.1', 'plug-in <= v7.0.0'],
      ['kiln v1.3.2', 'plug-in v7.0.1'],
      'AAAAA AAAAA AAAff ?ffff fffff',
    ],
  ])('affecting %j and fixed in %j', (affected, fixed, expected) => {
    expect(chart(advised(affected, fixed))).toBe(expected);
  });

  test('does not clear a line that it leaves out, if that line began before the fix', () => {
    const released = { 'v1.4.0': '2030-01-01', 'v1.3.2': '2030-02-01', 'v1.5.0': '2030-03-01' };
    expect(chart(advised(['v1.3.0 - v1.3.1'], ['v1.3.2'], released))).toBe('????? ????? AAAff ????? ?ffff');
  });

  test('gives the first fixed release of each line, and joins lines that stand alike', () => {
    const book = advised(['<= v1.3.1'], ['v1.3.2', 'v1.3.2']);
    expect(standingsOf(historyOf(book), cvesOf(book)[0]!.facts)).toMatchObject([
      { lines: ['1.5', '1.4'], status: 'fixed', basis: 'later-line' },
      { lines: ['1.3'], status: 'fixed', fixedIn: 'v1.3.2' },
      { lines: ['1.2', '1.1'], status: 'affected' },
    ]);
  });
});

describe('a plan', () => {
  const outcome = (book: Book, from: string, to: string) => planFromBook(book, from, to).cves[0]?.outcome;
  const withAdvisory = advised(['v1.2.0 - v1.2.2', 'v1.3.0 - v1.3.1'], ['v1.2.3', 'v1.3.2']);

  test.each([
    ['1.2.1', '1.5.0', 'fixed'],
    ['1.2.3', '1.3.0', 'reopened'],
    ['1.2.1', '1.3.1', 'open'],
    ['1.1.0', '1.2.0', 'open'],
    ['1.1.0', '1.5.0', 'unknown'],
    ['1.1.0', '1.1.3', 'unknown'],
    ['1.2.3', '1.5.0', undefined],
    ['1.3.0', '1.3.0', undefined],
  ])('from %s to %s finds an advisory %s', (from, to, expected) => {
    expect(outcome(withAdvisory, from, to)).toBe(expected);
  });

  test('says why, and does not list the advisory as a change', () => {
    expect(planFromBook(withAdvisory, '1.2.3', '1.3.0').cves[0]?.reason).toBe(
      'v1.2.3 has the fix; v1.3.0 is affected. Fixed in v1.3.2.',
    );
    expect(planFromBook(withAdvisory, '1.2.3', '1.3.0').reopensNone).toBe('v1.3.2');
    expect(planFromBook(withAdvisory, '1.3.0', '1.3.3').gained).toEqual([]);
  });

  const fix = note('7', { text: `Fixed ${ID}.` });
  // The change counts as the fix even in a wording that leaves the id out.
  const withNotes = branches({
    'v1.1.1': [fix],
    'v1.2.2': [fix],
    'v1.4.0': { notes: ['7'], since: 'v1.3.0' },
  });

  test.each([
    ['1.1.0', '1.1.1', 'fixed'],
    ['1.3.0', '1.5.0', 'fixed'],
    ['1.1.1', '1.2.1', 'reopened'],
    ['1.1.1', '1.3.3', 'unknown'],
    ['1.3.0', '1.3.3', undefined],
    ['1.1.1', '1.5.0', undefined],
  ])('from %s to %s finds a noted fix %s', (from, to, expected) => {
    expect(outcome(withNotes, from, to)).toBe(expected);
  });

  test('does not take a mention for a fix', () => {
    const book = branches({ 'v1.2.1': [note('8', { text: `Added a test for ${ID}.` })] });
    expect(planFromBook(book, '1.2.0', '1.2.1').cves).toMatchObject([
      { outcome: 'unknown', reason: 'Notes mention it, but none says that it is fixed.' },
    ]);
  });
});

describe('a note', () => {
  const claims = (text: string) => claimsFix({ text: text.replace('$', ID), kinds: [] }, ID);

  test.each([
    ['$ - Code injection through a hook - (High)', true],
    ['Check tokens to fix a bypass ($)', true],
    ['Explain how to fix a bypass ($)', false],
    ['$ - we are not affected', false],
  ])('%j claims a fix: %s', (text, expected) => expect(claims(text)).toBe(expected));

  test.each([
    'Fixes $',
    'Fix: $',
    'Raised the parser to 2.1 to resolve $.',
    'New base images with fixes for CVE-2029-0001, CVE-2029-0002, and $.',
    'Patch $ in the glaze image',
    'Fixed a flaw ($) in decoding',
    'Fix $: incomplete fix for CVE-2029-0001',
    '$ (Medium): a guest can open the kiln door.',
    'CVE-2029-0001 $: raise the parser',
    '$, a flaw in the thermostat, is resolved in this release.',
    'Closed a leaking socket\n$ CVE-2029-0001: bump to fix the parser',
    'Fixed a door that did not lock ($).',
    'Fix script injection in the dashboard. $',
  ])('claims a fix: %s', (text) => expect(claims(text)).toBe(true));

  test.each([
    'Fix CVE-2029-0001: incomplete fixes for $',
    'This helps to mitigate $.',
    'The parser is not affected by $.',
    'This does not fix $.',
    'This doesn’t fully address $.',
    'Fixed a crash caused by the fix for $.',
    'Fixed a regression in the last patch ($).',
    'Revert "Fix $"',
    'CI: ignore $ in scans',
    '$: no fix is available yet.',
    'Fixed parsing of addresses, which were ambiguous (as in $).',
    'A later release will fix $.',
    'Fixed $1.',
  ])('only mentions it: %s', (text) => expect(claims(text)).toBe(false));
});

test('every id has a record, whether a note, an advisory or prose names it', () => {
  const prose = {
    anchor: 'known',
    title: 'Known',
    role: 'other',
    text: 'See cve-2030-20000.',
    html: '',
  } as const;
  const book = bookOf({
    'v1.0.0': { prose: [{ ...prose, source: { file: 'a.md', line: 1 } }] },
    'v1.0.1': [{ ...advisory(ID, [], []), text: 'Found while fixing CVE-2030-3000.' }],
  });
  expect(cvesOf(book).map(({ facts }) => [facts.id, facts.fixedByNotes])).toEqual([
    ['CVE-2030-20000', []],
    ['CVE-2030-3000', []],
    [ID, []],
  ]);
  expect(hasCves(bookOf({ 'v1.0.0': ['a'] }))).toBe(false);
});

test('a plan that gains a second fix of a CVE lists it, and one that has both does not', () => {
  const fix = (pr: string, part: string) => note(pr, { text: `Fix ${ID} for ${part}.`, cves: [ID] });
  const book = branches({ 'v1.2.0': [fix('1', 'ropes')], 'v1.3.0': [fix('2', 'hooks')] });
  expect(planFromBook(book, 'v1.2.1', 'v1.3.1').cves).toMatchObject([
    { outcome: 'fixed', reason: 'v1.2.1 has one fix, and a note of v1.3.0 tells of another.' },
  ]);
  expect(planFromBook(book, 'v1.3.0', 'v1.4.0').cves).toEqual([]);
});
