import { describe, expect, it } from 'vitest';
import { upgradeReport } from '../../../src/cli/upgrade';
import { modulesOf } from '../../../src/core/derive/dependencies/histories';
import { planFromBook } from '../../../src/core/derive/upgrade/book-plan';
import { planJson } from '../../../src/core/derive/upgrade/json';
import { parseFile } from '../../../src/core/parse/parse-file';
import { build } from '../derive/files';

const read = (...texts: string[]) =>
  build(texts.map((text, index) => parseFile(`${index}/CHANGELOG.md`, text))).book;
const plan = (text: string, from: string, to: string) =>
  JSON.parse(JSON.stringify(planJson(planFromBook(read(text), from, to))));
const report = async (text: string, options: object) =>
  (await upgradeReport({ book: read(text) }, { from: '1.0.0', to: '2.0.0' }, options)).text;
const texts = (changes: { text: string }[]) => changes.map(({ text }) => text).sort();

const release = (version: string, since = '', bump = '') =>
  `# ${version}\n\n${since && `## Changelog since ${since}`}\n\n## Dependencies\n\n### Changed\n\n- example.com/${bump || version}: v1.0.0 → v2.0.0\n\n`;

describe('a number that is cited again', () => {
  const log = (later: string, words: string) =>
    `## ${later}\n\n- ${words} (#10)\n\n## 1.0.1\n\n- Warn about the old glaze cache (#10)\n\n## 1.0.0\n\n- First firing\n`;

  it.each(['1.0.2', '1.1.0'])('in other words in %s is a change of its own', (later) => {
    const text = log(later, 'BREAKING: Recipes must now be stored as TOML');
    expect(plan(text, '1.0.1', later)).toMatchObject({ gained: [{ actionRequired: true }], alreadyHave: [] });
    expect(plan(text, '1.0.0', later).gained).toHaveLength(2);
  });

  it('in much the same words is the same change', () => {
    expect(plan(log('1.1.0', 'Warns about old glaze caches'), '1.0.1', '1.1.0')).toMatchObject({
      gained: [],
      alreadyHave: [{ prs: ['10'] }],
    });
  });

  it("in another package's changelog keeps both notes", () => {
    const book = read(
      '## 1.0.0\n\n- The core gets a timer option (#5)\n',
      '## 1.0.0\n\n- The console drops its --legacy flag (#5)\n',
    );
    expect(texts(book.releases[0]!.entries)).toEqual([
      'The console drops its --legacy flag',
      'The core gets a timer option',
    ]);
  });
});

describe('dependencies', () => {
  it('add up when a final release counts from its candidate', () => {
    const book = read(
      release('v1.1.0', 'v1.1.0-rc.1', 'b') + release('v1.1.0-rc.1', 'v1.0.0', 'a') + release('v1.0.0'),
    );
    const changed = (from: string) =>
      planFromBook(book, from, '1.1.0').dependencies.map(({ module }) => module);
    expect(changed('1.0.0')).toEqual(['example.com/a', 'example.com/b']);
    expect(changed('1.1.0-rc.1')).toEqual(['example.com/b']);
  });

  it("keep a patch's version in the next line of a straight history", () => {
    const book = read(release('v1.1.0') + release('v1.0.1', '', 'a') + release('v1.0.0'));
    const { runs } = modulesOf(book).find(({ module }) => module === 'example.com/a')!;
    expect(runs.at(-1)).toMatchObject({ version: 'v2.0.0', last: { version: 'v1.1.0' } });
  });
});

describe('advisories', () => {
  const advised = (affected: string, fixed: string) =>
    `# v1.3.1\n\n## Important Security Information\n\n### CVE-2099-1234: Open door\n\nIt opens.\n\n**Affected Versions**:\n  - ${affected}\n\n**Fixed Versions**:\n  - ${fixed}\n\n${release('v1.3.0')}${release('v1.2.0')}`;

  it('may end a range with a full stop', () => {
    expect(plan(advised('kiln v1.2.0 - v1.3.0-beta.', 'kiln v1.3.1'), '1.2.0', '1.3.1').cvesFixed).toEqual([
      'CVE-2099-1234',
    ]);
  });

  it("for an add-on's own versions leave the project's releases unknown", () => {
    expect(plan(advised('sidecar <= v0.4.0', 'sidecar v0.4.1'), '1.2.0', '1.3.1').cvesUnknown).toEqual([
      'CVE-2099-1234',
    ]);
  });
});

describe('what is typed', () => {
  const text =
    '## 2.0.0\n\n### Bug Fixes\n\n* **core:** mend the lid (#4)\n* **ui:** mend the dial (#5)\n\n## 1.0.0\n\n- First firing\n';

  it('may be a filter in any case or by its label, but not one that no note has', async () => {
    expect(
      JSON.parse(await report(text, { json: true, sig: ['Core'], kind: ['Bug fix'] })).gained,
    ).toMatchObject([{ prs: ['4'] }]);
    await expect(report(text, { sig: ['croe'] })).rejects.toThrow(
      'No note has --sig croe. The notes have: core, none, ui.',
    );
  });

  it.each(['2.0.0b2', '2.0.0-nightly.3'])('is not taken for the final release when it is %s', (version) => {
    expect(() => plan(text, version, '2.0.0')).toThrow('not a known release');
  });
});

it('takes an advisory with no lists of versions for a fix of each CVE in its title', () => {
  const text = '## 1.1.0\n### CVE-2099-1111 and CVE-2099-2222: Leak\nIt leaked.\n## 1.0.0\n- First';
  expect(plan(text, '1.0.0', '1.1.0').cvesFixed.sort()).toEqual(['CVE-2099-1111', 'CVE-2099-2222']);
});

it('says in a filtered report what the filter hides', async () => {
  const text = '## 2.0.0\n- BREAKING: Hooks go (#2)\n- Ropes hold (#3)\n## 1.0.0\n- First';
  expect(await report(text, { text: 'ropes' })).toContain('(0)\n\nThe filters hide the only one.');
});
