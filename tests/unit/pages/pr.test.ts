import { expect, test } from 'vitest';
import { mainBranchLine } from '../../../src/core/derive/shipping';
import type { Release } from '../../../src/core/model';
import { excerpt } from '../../../src/core/words';
import { prPage } from '../../../src/site/models/pr';
import { bookOf, entry, release } from './books';

function pageOf(pr: string, releases: Release[]) {
  return prPage(bookOf(releases), pr);
}

const backported = [
  release('v1.10.0', [entry('7')]),
  release('v1.10.0-rc.1', [entry('7')]),
  release('v1.9.4', [entry('9', { change: '7', text: 'The backport' })]),
];

test("a backport's page has its own wording and every release of the change", () => {
  const page = pageOf('9', backported);
  expect(page.title).toBe('#9: The backport');
  expect(page.description).toBe('Shipped in v1.10.0, v1.9.4. The backport');
  expect(page.related).toEqual(['7']);
  expect(page.lines.map((line) => line.map(({ version }) => version))).toEqual([
    ['v1.10.0-rc.1', 'v1.10.0'],
    ['v1.9.4'],
  ]);
  expect(mainBranchLine(page.lines)).toBe('1.10');
});

test('a release that does not carry the change leaves its page as it was', () => {
  expect(pageOf('7', [release('v1.11.0', [entry('20')]), ...backported])).toEqual(pageOf('7', backported));
});

test('a change that only a pre-release lists is in the release that followed', () => {
  const page = pageOf('7', [release('v2.0.0'), release('v2.0.0-beta.1', [entry('7')])]);
  expect(page.lines[0]).toMatchObject([{ anchor: 'pr-7' }, { version: 'v2.0.0', anchor: null }]);
});

test('a patch is not said to reach later lines, nor a loose note to have shipped', () => {
  expect(mainBranchLine(pageOf('7', [release('v1.0.1', [entry('7')])]).lines)).toBeNull();
  expect(pageOf('7', [release('unreleased', [entry('7')])]).description).toBe('Unreleased. Note 7');
});

test("a PR's own note comes before a summary that cites it, and both of its notes are shown", () => {
  const summary = entry('5', { prs: ['5', '7'], text: 'Summary' });
  const second = entry('7', { anchor: 'pr-7-b', text: 'More' });
  const page = pageOf('7', [release('v1.0.0', [summary, entry('7'), second])]);
  expect(page.cards.map(({ anchor }) => anchor)).toEqual(['pr-7', 'pr-7-b', 'pr-5']);
});

test.each([
  ['ACTION REQUIRED: Doors now lock. Empty the shelves first.', 'Doors now lock'],
  ['Built with Go 1.24.6.', 'Built with Go 1.24.6'],
  ['Fixed some glazes, e.g. Celadon, in\nlarge kilns', 'Fixed some glazes, e.g. Celadon, in large kilns'],
  ['Added three flags:\nOne', 'Added three flags'],
  ['', null],
])('the headline of %j is %j', (text, headline) => {
  expect(pageOf('7', [release('v1.0.0', [entry('7', { text })])]).headline).toBe(headline);
});

test.each([
  ['short\ntext', 'short text'],
  ['a long one, of words', 'a long one…'],
  ['🔥'.repeat(10), `${'🔥'.repeat(5)}…`],
])('the excerpt of %j is %j', (text, cut) => {
  expect(excerpt(text, 12)).toBe(cut);
});
