import { expect, test } from 'vitest';
import { upgradeReport } from '../../../src/cli/upgrade';
import { advisory, bookOf, note } from './fixture';

const releases = {
  'v1.1.0': [],
  'v1.1.1': ['10', advisory('CVE-2030-1000', ['v1.1.0', 'v1.2.0'], ['v1.1.1', 'v1.2.1'])],
  'v1.2.0': [
    note('20', {
      text: 'Empty the kiln.',
      actionRequired: true,
      sigs: ['fire'],
      prUrls: { 20: 'https://example.com/20' },
    }),
    note('21', {
      text: 'Serves /glaze/* to <pot>.',
      html: '<p>Serves /glaze/* to &lt;pot&gt;.</p>',
      kinds: ['feature'],
    }),
    note('22', { text: 'Cools evenly.', kinds: ['bug'], sigs: ['air'], areas: ['vents'] }),
  ],
  'v1.2.1': ['10'],
  'v1.3.0': ['10'],
};
const book = bookOf(releases);
const gained = (filter: object) =>
  JSON.parse(upgradeReport(book, '1.1.1', '1.2.0', { json: true, ...filter })).gained.flatMap(
    ({ prs }: { prs: string[] }) => prs,
  );

test('Markdown gives the parts in order, with a checklist', () => {
  const markdown = upgradeReport(book, '1.1.1', '1.2.0', {});
  expect(markdown.match(/^#+ .*/gm)).toEqual([
    '# Upgrading Kiln from v1.1.1 to v1.2.0',
    '## Summary',
    '### Path',
    '## Action required (1)',
    '## Security',
    '### Reopened (1)',
    '## Fixes you would lose (1)',
    '## Changes you gain (3)',
    '### Features (1)',
    '### Fixes (1)',
  ]);
  expect(markdown).toContain('- [ ] Empty the kiln. ([#20](https://example.com/20), v1.2.0)');
  expect(markdown).toContain('- Note on 10. (#10, v1.1.1, Returns in v1.2.1)');
  expect(markdown).toContain('Serves /glaze/\\* to \\<pot');
});

test('JSON has the fields of the contract', () => {
  expect(JSON.parse(upgradeReport(book, '1.1.1', '1.2.0', { json: true }))).toMatchObject({
    gained: [{ prs: ['20'], text: 'Empty the kiln.', actionRequired: true }, {}, {}],
    alreadyHave: [],
    lost: [{ prs: ['10'], keptIn: 'v1.2.1' }],
    cvesFixed: [],
    cvesReopened: ['CVE-2030-1000'],
    dependencies: [],
  });
});

test('filters are OR within one and AND across them', () => {
  expect(gained({ sig: ['fire', 'air'] })).toEqual(['20', '22']);
  expect(gained({ sig: ['fire', 'air'], kind: ['bug'], area: ['vents'] })).toEqual(['22']);
  expect(gained({ sig: ['none'] })).toEqual(['21']);
  expect(gained({ text: 'KILN `empty`' })).toEqual(['20']);
  expect(gained({ text: '#22' })).toEqual(['22']);
});

test('a filtered plan says so, and still shows every CVE', () => {
  const markdown = upgradeReport(book, '1.1.1', '1.2.0', { text: 'cools' });
  expect(markdown).toContain('**Filtered.** Text: cools');
  expect(markdown).toContain('CVE-2030-1000');
  expect(markdown).not.toContain('No note in this range is marked');
});

test('only Kubernetes is said to upgrade one minor version at a time', () => {
  const report = (title: string) => upgradeReport(bookOf(releases, { title }), '1.1.0', '1.3.0', {});
  expect(report('Kubernetes')).toContain('one minor version at a time');
  expect(report('Kiln')).not.toContain('one minor');
});
