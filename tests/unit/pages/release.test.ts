import { expect, test } from 'vitest';
import type { AnchoredProse, Release } from '../../../src/core/model';
import { filtersFor } from '../../../src/site/models/labels';
import { releasePage } from '../../../src/site/models/release';
import { releaseProps } from '../../../src/site/models/release-route';
import { bookOf, entry, grouping, release } from './books';

const pageOf = (...releases: Release[]) => releasePage(bookOf(releases), releases[0]!);
const prose = (role: AnchoredProse['role']): AnchoredProse => ({
  ...{ role, anchor: role, title: role, text: '', html: '' },
  source: { file: 'CHANGELOG.md', line: 1 },
});

test('urgent notes and advisories come first, and each note is shown once', () => {
  const advisory = { cve: 'CVE-2099-1', title: 'Leak', severity: null, score: null, affected: [], fixed: [] };
  const entries = [
    entry('1'),
    entry('2', { kinds: ['homemade'] }),
    entry('3', { kinds: ['bug', 'feature'] }),
    entry('4', { kinds: ['feature'] }),
    entry('5', { kinds: ['security'], advisory }),
    entry('6', { kinds: ['bug'], actionRequired: true }),
  ];
  const page = pageOf(
    release('v1.0.0', entries, { prose: [prose('theme'), prose('warning')], dependencies: [] }),
  );
  expect(page.warnings).toHaveLength(1);
  expect(page.sections.map(({ title, count }) => [title, count])).toEqual([
    ['Action required', 1],
    ['Security advisories', 1],
    ['Themes', undefined],
    ['Features', 1],
    ['Bug fixes', 1],
    ['homemade', 1],
    ['Other changes', 1],
    ['Dependencies', 0],
  ]);
});

test('a shared topic becomes a heading, and a lone one stays on its card', () => {
  const topics = ['Disks', 'Ports', 'Disks', null].map((topic, index) => entry(String(index), { topic }));
  expect(pageOf(release('v1.0.0', topics)).sections[0]).toMatchObject({
    topics: [
      { title: null, cards: [{ topic: 'Ports' }, { topic: null }] },
      { title: 'Disks', cards: [{ topic: null }, { topic: null }] },
    ],
  });
});

test('a release offers once each change that only its own pre-releases list', () => {
  const { sections } = pageOf(
    release('v1.1.0', [entry('1')]),
    release('v1.1.0-rc.1', [entry('1'), entry('2')]),
    release('v1.1.0-beta.1', [entry('2')]),
    release('v1.0.0-rc.1', [entry('3')]),
  );
  expect(sections.at(-1)).toMatchObject({
    type: 'prereleases',
    cards: [{ version: 'v1.1.0-rc.1', aliases: ['pr-2'] }],
  });
});

test('every PR on the page has one anchor', () => {
  const { cards } = pageOf(
    release('v1.1.0', [entry('1', { prs: ['1', '2', '3'] }), entry('2')]),
    release('v1.0.1', [entry('9', { change: '2' })]),
  );
  expect(cards.map(({ anchor, aliases }) => [anchor, aliases])).toEqual([
    ['pr-1', ['pr-3']],
    ['pr-2', ['pr-9']],
  ]);
});

test('a filter is offered only if it can leave something out', () => {
  const notes = [entry('1', { sigs: ['node'], kinds: ['bug'] }), entry('2', { kinds: ['bug'] })];
  expect(filtersFor(notes, grouping)).toMatchObject([
    {
      facet: 'sig',
      options: [
        ['node', 'Node'],
        ['none', 'No SIG'],
      ],
    },
  ]);
  expect(filtersFor(notes, null)).toEqual([]);
});

test("text under a download table's heading goes with the table", () => {
  const downloads = [{ title: 'other', columns: [], rows: [] }];
  const { sections } = pageOf(release('v1.0.0', [], { prose: [prose('other')], downloads }));
  expect(sections).toMatchObject([{ type: 'downloads', prose: [{ anchor: 'other' }] }]);
});

test('a release is not passed off as the newest when a later one is known by its date alone', () => {
  const book = bookOf([release('v1.0.1'), release('v1.0.0')], { released: { 'v1.0.2': '2030-01-01' } });
  expect(releaseProps(book)).toMatchObject([
    { unnoted: { version: 'v1.0.2' }, newestWithoutNotes: undefined, older: 'v1.0.1' },
    { supersededBy: undefined, newestWithoutNotes: 'v1.0.2' },
    { supersededBy: 'v1.0.1', newestWithoutNotes: 'v1.0.2' },
  ]);
});
