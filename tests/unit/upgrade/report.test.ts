import { expect, test } from 'vitest';
import { upgradeReport, type UpgradeOptions } from '../../../src/cli/upgrade';
import { Urls } from '../../../src/core/urls';
import { advisory, bookOf, note, written } from './fixture';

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
const report = async (options: UpgradeOptions, own = book, from = '1.1.1', to = '1.2.0') =>
  (await upgradeReport({ book: own }, { from, to }, options)).text;
const gained = async (filter: object) =>
  JSON.parse(await report({ json: true, ...filter })).gained.flatMap(({ prs }: { prs: string[] }) => prs);

test('Markdown gives the parts in order, with a checklist', async () => {
  const markdown = await report({});
  expect(markdown.match(/^#+ .*/gm)).toEqual([
    '# Upgrading Kiln from v1.1.1 to v1.2.0',
    '## Summary',
    '### Path',
    '## Action required (1)',
    '## Removals and new defaults (0)',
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

test('JSON has the fields of the contract', async () => {
  expect(JSON.parse(await report({ json: true }))).toMatchObject({
    gained: [{ prs: ['20'], text: 'Empty the kiln.', actionRequired: true }, {}, {}],
    alreadyHave: [],
    lost: [{ prs: ['10'], keptIn: 'v1.2.1' }],
    cvesFixed: [],
    cvesReopened: ['CVE-2030-1000'],
    dependencies: [],
  });
});

test('filters are OR within one and AND across them', async () => {
  expect(await gained({ sig: ['fire', 'air'] })).toEqual(['20', '22']);
  expect(await gained({ sig: ['fire', 'air'], kind: ['bug'], area: ['vents'] })).toEqual(['22']);
  expect(await gained({ sig: ['none'] })).toEqual(['21']);
  expect(await gained({ text: 'KILN `empty`' })).toEqual(['20']);
  expect(await gained({ text: '#22' })).toEqual(['22']);
});

test('a filtered plan says so, and still shows every CVE', async () => {
  const markdown = await report({ text: 'cools' });
  expect(markdown).toContain('**Filtered.** Text: cools');
  expect(markdown).toContain('CVE-2030-1000');
  expect(markdown).not.toContain('No note in this range is marked');
});

test('a project is said to upgrade one minor version at a time only if its settings say so', async () => {
  const of = (project: object) => report({}, bookOf(releases, project), '1.1.0', '1.3.0');
  expect(await of({ oneMinorAtATime: true })).toContain('one minor version at a time');
  expect(await of({ title: 'Kubernetes' })).not.toContain('one minor');
});

const tidied = bookOf({
  'v1.1.0': [],
  'v1.2.0': [
    written('1', 'Removed `--glaze` in favour of `--coat`.', { kinds: ['cleanup'] }),
    written('2', 'Updated etcd to v3.6.4.'),
    written('3', 'Kiln is now built using Go 1.24.6'),
    written('4', 'Updated runc to v1.2.1 to fix a leak.'),
  ],
  'v1.3.0': [written('5', '`--heat` now defaults to 900.')],
});

test('removals are listed step by step, and are of the kind "removal"', async () => {
  const markdown = await report({}, tidied, '1.1', '1.3');
  expect(markdown).toContain('### In 1.2 (1)\n\n- Flags\n  - `--glaze` → `--coat` (#1)');
  expect(markdown).toContain('### In 1.3 (1)\n\n- Changed defaults\n  - `--heat` (#5)');
  expect(markdown).toContain('### Deprecations and removals (1)');
  expect(JSON.parse(await report({ json: true, kind: ['removal'] }, tidied, '1.1', '1.3'))).toMatchObject({
    gained: [{ prs: ['1'] }],
    removed: [{ name: '--glaze', type: 'flag', release: 'v1.2.0', prs: ['1'] }],
    changedDefaults: [],
  });
});

test('routine bumps fold into one line, but not one that gives a reason', async () => {
  const markdown = await report({}, tidied, '1.1', '1.2');
  expect(markdown).toContain('And 2 routine version bumps: #2, #3.');
  expect(markdown).toContain('- Updated runc');
});

test.each([3, 300, 3000])('the short plan of %i actions fits an issue, and links back', async (count) => {
  const text = 'Empty the kiln. '.repeat(30).trim();
  const actions = Array.from({ length: count }, (_, index) =>
    note(`${index + 100}`, { text, actionRequired: true }),
  );
  const own = bookOf({ ...releases, 'v1.2.0': actions });
  const site = { origin: 'https://example.com', urls: new Urls('notes') };
  const { text: short } = await upgradeReport(
    { book: own, site },
    { from: '1.1.1', to: '1.2.0' },
    { short: true },
  );
  expect(short.length).toBeLessThan(65_536);
  expect(short).toContain('https://example.com/notes/upgrade/?from=v1.1.1');
  expect(short).toContain('CVE-2030-1000');
  const listed = short.match(/^- \[ \]/gm)!.length;
  const left = Number(/…and ([\d,]+) more/.exec(short)?.[1]?.replace(',', '') ?? 0);
  expect([listed + left, left > 0]).toEqual([count, count === 3000]);
});
