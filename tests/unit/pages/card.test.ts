import fc from 'fast-check';
import { DomUtils, parseDocument } from 'htmlparser2';
import { describe, expect, test } from 'vitest';
import { cardOf, type Card } from '../../../src/core/card';
import { changesOf } from '../../../src/core/derive/changes';
import type { Release } from '../../../src/core/model';
import { sigTitle } from '../../../src/core/names';
import { Urls } from '../../../src/core/urls';
import { docName, entryCard, type CardOptions } from '../../../src/view/card';
import { formatDate } from '../../../src/view/dates';
import { bookOf, entry, grouping, release } from './books';

const cardIn = (...releases: Release[]) => cardOf([...changesOf(bookOf(releases)).values()][0]!);
const render = (card: Card, options: Partial<CardOptions> = {}) =>
  parseDocument(String(entryCard(card, { urls: new Urls('/notes'), grouping, ...options })));
const linksOf = (...given: Parameters<typeof render>) =>
  Object.fromEntries(
    DomUtils.getElementsByTagName('a', render(...given)).map((a) => [
      DomUtils.textContent(a),
      a.attribs.href,
    ]),
  );

describe('the entry card', () => {
  test('links labels to filters and names to their histories', () => {
    const labels = { sigs: ['node'], kinds: ['bug'], authors: ['ada'], areas: ['c++'] };
    const names = { cves: ['CVE-2099-0001'], gates: ['WarmStart'] };
    expect(linksOf(cardIn(release('v1.0.0', [entry('7', { ...labels, ...names })])))).toEqual({
      '#7': '/notes/pr/7/',
      'v1.0.0': '/notes/releases/v1.0.0/#pr-7',
      'Bug fix': '/notes/search/?kind=bug',
      'SIG Node': '/notes/search/?sig=node',
      '@ada': '/notes/search/?author=ada',
      'CVE-2099-0001': '/notes/security/CVE-2099-0001/',
      WarmStart: '/notes/gates/WarmStart/',
      '': '/notes/releases/v1.0.0/#pr-7',
    });
  });

  test('links each release at its own anchor, and passes over pre-releases that their release repeats', () => {
    const links = linksOf(
      cardIn(
        release('v1.1.0', [entry('7')]),
        release('v1.1.0-rc.1', [entry('7')]),
        release('v1.0.3', [entry('9', { change: '7' })]),
      ),
    );
    expect(links['v1.0.3']).toBe('/notes/releases/v1.0.3/#pr-9');
    expect(links).not.toHaveProperty(['v1.1.0-rc.1']);
  });

  test("leaves a crowd of labels to the PR's page, if there is one", () => {
    const sigs = [...'abcdefgh'];
    const card = cardIn(release('v1.0.0', [entry('7', { sigs })]));
    expect(linksOf(card)['+6']).toBe('/notes/pr/7/');
    expect(linksOf(card)).not.toHaveProperty('h');
    expect(linksOf(card, { inFull: true })).toHaveProperty('h');
    expect(linksOf({ ...card, prs: [], changePrs: [] })).toHaveProperty('h');
  });

  test('names an area for want of a SIG, and on the page of its PR', () => {
    const card = cardIn(release('v1.0.0', [entry('7', { areas: ['c++'] })]));
    expect(linksOf(card)['area/c++']).toBe('/notes/search/?area=c%2B%2B');
    expect(linksOf({ ...card, sigs: ['node'] })).not.toHaveProperty('area/c++');
    expect(linksOf({ ...card, sigs: ['node'] }, { inFull: true })).toHaveProperty('area/c++');
  });

  test('puts the pressing kinds first, and leaves out those that say nothing', () => {
    const chips = (kinds: string[], underKind?: string) =>
      Object.entries(linksOf(cardIn(release('v1.0.0', [entry('7', { kinds })])), { underKind }))
        .filter(([, href]) => href?.includes('kind='))
        .map(([name]) => name);
    expect(chips(['cleanup', 'bug', 'regression'])).toEqual(['Regression', 'Cleanup']);
    expect(chips(['bug', 'regression'])).toEqual(['Regression']);
    expect(chips(['change', 'bug'], 'bug')).toEqual([]);
  });

  test.each([
    ['<p>ACTION REQUIRED: Drain it.</p>', 'Drain it.'],
    ['<p>ACTION REQUIRED:</p>\n<p>Drain it.</p>', 'Drain it.'],
    ['<p>[action required] Drain it.</p>', 'Drain it.'],
    ['<p><strong>Action required</strong>: Drain it.</p>', 'Drain it.'],
    ['<p>It moved. ACTION REQUIRED: Drain it.</p>', 'It moved. Action: Drain it.'],
    ['<p>ACTION-REQUIRED: Drain it.</p>', 'Drain it.'],
    ['<p>ACTION_REQUIRED\nDrain it.</p>', 'Drain it.'],
    ['<p>ACTION REQUIRED : Drain it.</p>', 'Drain it.'],
    ['<p>[action-required] Drain it.</p>', 'Drain it.'],
    ['<p>It moved.</p> <ul><li>action required: Drain it.</li></ul>', 'It moved. Action: Drain it.'],
    ['<p>ACTION REQUIRED for potters.</p>', 'Action required for potters.'],
    ['<p><strong>Action required</strong> for potters.</p>', 'Action required for potters.'],
    ['<p>It moved. No action required: it drains.</p>', 'It moved. No action required: it drains.'],
    ['<p>Action required if you drain it.</p>', 'Action required if you drain it.'],
    ['<p>ACTION REQUIRED</p>', 'ACTION REQUIRED'],
  ])('under its flag, %s reads "%s"', (html, text) => {
    const card = cardIn(release('v1.0.0', [entry('7', { html, actionRequired: true })]));
    const note = DomUtils.findOne(({ attribs }) => attribs.class === 'note', render(card).children);
    expect(DomUtils.textContent(note!)).toBe(text);
  });

  test('keeps a flag on one line, unless it might not fit', () => {
    const html = `<p><code>--dry-run</code> <code>--${'long-'.repeat(9)}name</code> <code>kiln --hot</code></p>`;
    const codes = DomUtils.getElementsByTagName(
      'code',
      render(cardIn(release('v1.0.0', [entry('7', { html })]))),
    );
    expect(codes.map(({ attribs }) => attribs.class)).toEqual(['whitespace-nowrap', undefined, undefined]);
  });

  test('does not repeat the scope that a note opens with', () => {
    const card = cardIn(
      release('v1.0.0', [entry('7', { html: '<p><strong>cli:</strong> A</p>', sigs: ['cli'] })]),
    );
    expect(linksOf(card)).not.toHaveProperty('SIG CLI');
    expect(linksOf(card, { inFull: true })).toHaveProperty('SIG CLI');
  });

  test("leads to a proposal's page on the site, and to other documents where they are", () => {
    const docs = [
      { type: 'kep', url: 'https://example.com/enhancements/issues/1287', title: '' },
      { type: 'official', url: 'https://example.com/manual', title: '' },
    ] as const;
    expect(linksOf(cardIn(release('v1.0.0', [entry('7', { docs: [...docs] })])))).toMatchObject({
      'KEP-1287': '/notes/keps/1287/',
      Docs: 'https://example.com/manual',
    });
  });

  test('says where a change was reverted', () => {
    const card = cardIn(release('v1.0.0', [entry('7', { revertedIn: ['v1.0.2'] })]));
    expect(DomUtils.textContent(render(card))).toContain('Reverted in v1.0.2');
  });

  test('says so when a note has no text', () => {
    const card = cardIn(release('v1.0.0', [entry('7', { text: '', html: '' })]));
    expect(DomUtils.textContent(render(card))).toContain('No description was given.');
  });

  test('keeps any text of a changelog as text', () => {
    const cardWith = (text: string): Card => ({
      ...cardIn(release('v1.0.0', [entry('7')])),
      ...{ anchor: text, version: text, topic: text, prs: [text], changePrs: [text], aliases: [text] },
      ...{ authors: [text], sigs: [text], kinds: [text], areas: [text], gates: [text], modules: [text] },
      docs: [{ type: 'external', url: `https://example.com/${text}`, title: text }],
      advisory: { cve: text, title: text, severity: text },
    });
    const shape = (text: string) =>
      DomUtils.findAll(() => true, render(cardWith(text), { inRelease: true, filterable: true })).map(
        ({ name, attribs }) => [name, Object.keys(attribs)],
      );
    const pieces = fc.constantFrom(
      '<b>',
      '"',
      "'",
      ' x="y"',
      '&lt;',
      '</a>',
      '<!--',
      'constructor',
      '__proto__',
    );
    const texts = fc.array(pieces, { minLength: 1 }).map((parts) => parts.join(''));
    fc.assert(
      fc.property(texts, (text) => {
        expect(shape(text)).toEqual(shape('plain'));
        expect(DomUtils.textContent(render(cardWith(text)))).toContain(`SIG ${text}`);
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});

test.each([
  ['https://example.com/enhancements/issues/1287', 'KEP-1287'],
  ['https://example.com/tree/master/keps/sig-node/2400-swap/README.md', 'KEP-2400'],
  ['https://example.com/tree/master/keps/sig-node/20190129-hugepages.md', 'KEP'],
  ['https://example.com/enhancements/pull/3001', 'KEP'],
])('a proposal at %s is called %s', (url, name) => {
  expect(docName({ type: 'kep', url, title: '' })).toBe(name);
});

test("only an acronym is part of a group's title", () => {
  const scopes = { name: 'Scope', plural: 'Scopes', labels: { css: 'css' } };
  expect([sigTitle('css', scopes), sigTitle('none', scopes), sigTitle('none', grouping)]).toEqual([
    'css',
    'No scope',
    'No SIG',
  ]);
});

test('a day is written out', () => {
  expect(formatDate('2030-09-01')).toBe('Sep 1, 2030');
});
