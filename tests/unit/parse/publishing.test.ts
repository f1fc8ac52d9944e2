import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { parseFile } from '../../../src/core/parse/parse-file';
import { findInputFiles } from '../../../src/io/input-files';
import { scratchFolder } from '../../e2e/support/command';
import { credit, read } from './support';

const CHANGELOG = '## 1.0.0 - 2025-01-10\n\n- Ropes hold (#7)\n';
const SECRET = '## 2.0.0 - 2025-06-01\n\n- Secret (#9)\n';

/** The notes that these paths publish, and the files that are named as left out. */
function published(...paths: string[]) {
  const { files, diagnostics } = findInputFiles(paths);
  const parsed = files.map(({ name, path: file, origin }) =>
    parseFile(name, fs.readFileSync(file, 'utf8'), { origin }),
  );
  return {
    notes: parsed.flatMap(({ releases }) => releases.flatMap(({ notes }) => notes.map(({ text }) => text))),
    named: [...diagnostics, ...parsed.flatMap((file) => file.diagnostics)]
      .filter(({ level, isWithheld }) => isWithheld || level === 'warning')
      .map(({ file }) => file),
  };
}

const beside = (files: Record<string, string>) => scratchFolder({ 'CHANGELOG.md': CHANGELOG, ...files });
const git = (cwd: string, ...command: string[]) => execFileSync('git', command, { cwd });

describe('a link', () => {
  it.each(['.env', '.git/config', '.hidden/v2.0.0.md', 'deploy.key', 'TODO.md'])(
    'to %s is not followed',
    (target) => {
      const folder = beside({ [target]: SECRET });
      fs.symlinkSync(target, path.join(folder, 'v2.0.0.md'));
      expect(published(folder)).toEqual({
        notes: ['Ropes hold'],
        named: expect.arrayContaining(['v2.0.0.md']),
      });
    },
  );

  it('to a hidden file is not followed when a pattern names it', () => {
    const folder = beside({ '.env': SECRET });
    fs.symlinkSync('.env', path.join(folder, 'v2.0.0.md'));
    expect(published(path.join(folder, 'v2.0.0.md'))).toEqual({ notes: [], named: ['v2.0.0.md'] });
  });

  it('to a file that is published changes nothing', () => {
    const folder = beside({});
    fs.symlinkSync('CHANGELOG.md', path.join(folder, 'A.md'));
    expect(published(folder)).toEqual({ notes: ['Ropes hold'], named: [] });
  });
});

describe.each(['a checkout', 'a copy without git'])('what git ignores in %s', (where) => {
  function checkout() {
    const files = {
      '.gitignore': 'v2*\n/next/\n',
      'next/NEWS.md': SECRET,
      'old/v2.0.0.md': SECRET,
      'old/NEWS': '',
    };
    const folder = beside(files);
    if (where === 'a checkout') git(folder, 'init', '-q');
    return folder;
  }

  it('is left out, and named', () =>
    expect(published(checkout())).toEqual({
      notes: ['Ropes hold'],
      named: ['next', 'old/v2.0.0.md', 'old/NEWS'],
    }));

  it.each(['next', 'old/v2.0.0.md'])('is read when %s is given as a PATH', (given) =>
    expect(published(path.join(checkout(), given)).notes).toEqual(['Secret']),
  );
});

it("follows git's other rules, and publishes what is committed in spite of them", () => {
  const folder = scratchFolder({ 'docs/CHANGELOG.md': CHANGELOG, 'docs/v2.0.0.md': SECRET });
  git(folder, 'init', '-q');
  fs.appendFileSync(path.join(folder, '.git/info/exclude'), '\n*.md\n');
  git(folder, 'add', '-f', 'docs/CHANGELOG.md');
  expect(published(path.join(folder, 'docs'))).toEqual({ notes: ['Ropes hold'], named: ['v2.0.0.md'] });
});

describe('beside a changelog', () => {
  it.each([
    ['TODO.md', `- Secret ${credit(9)}`],
    ['ROADMAP.md', SECRET],
    ['CHANGELOG.internal.md', SECRET],
    ['notes.md', '- Secret (#9)'],
    ['standup.md', '- Secret (#9, @ada)'],
    ['journal.md', '## 2025-06-02\n- Secret\n## 2025-06-01\n- Secret'],
    ['newsletter.md', '## 2025-06-01\n- Secret'],
    ['CHANGELOG.draft.md', SECRET],
    ['v2.0.0-wip.md', '- Secret'],
    ['_v2.0.0.md', '- Secret'],
    ['v2.0.0.md', '# 2.0.0 (DRAFT - do not publish)\n- Secret'],
    ['v2.0.0.md', '---\nunlisted: true\n---\n- Secret'],
    ['v2.0.0.md', '---\nvisibility: private\n---\n- Secret'],
    ['strategy.md', '## 3.0.0\n- Secret'],
    ['sprint.md', `- [ ] Secret ${credit(9)}`],
    ['v2.0.0.md', '---\ndraft: true\n---\n- Secret'],
    ['v2.0.0.md', '---\n# soon\ntitle: a: b\npublished: false\n---\n- Secret'],
    ['v2.0.0.md', '+++\ndraft = true\n+++\n- Secret'],
  ])('%s with %j is left out, and named', (name, text) =>
    expect(published(beside({ [name]: text }))).toEqual({ notes: ['Ropes hold'], named: [name] }),
  );

  it.each([
    ['loose.txt', `- Hooks lock ${credit(9)}`],
    ['crane.md', '## 2.0.0 - 2025-06-01\n- Hooks lock'],
    ['v2.0.0.md', '---\ndraft: false\n---\n- Hooks lock'],
  ])('%s with %j is read', (name, text) =>
    expect(published(beside({ [name]: text })).notes).toContain('Hooks lock'),
  );

  it.each(['drafts', '__fixtures__', 'internal', 'planning', 'tests', 'vendor', 'third_party'])(
    'the folder %s is left out, and named',
    (name) =>
      expect(published(beside({ [`${name}/CHANGELOG.md`]: SECRET }))).toEqual({
        notes: ['Ropes hold'],
        named: [name],
      }),
  );

  it('any file is read when it is given as a PATH', () => {
    const folder = beside({ 'TODO.md': '- Hooks lock (#9)' });
    expect(published(folder, path.join(folder, 'TODO.md'))).toEqual({
      notes: ['Ropes hold', 'Hooks lock'],
      named: [],
    });
  });
});

it("reads a folder that a source's pattern spells out, and not one that it only matches", () => {
  const folder = scratchFolder({ 'internal/NEWS.md': CHANGELOG, 'internal/vendor/NEWS.md': SECRET });
  expect(findInputFiles([folder], ['internal/**/NEWS.md']).files).toMatchObject([
    { name: 'internal/NEWS.md' },
  ]);
});

it('makes no release of a file whose title forbids publishing', () =>
  expect(read('# 2.0.0 (do not publish)\n- Secret', 'v2.0.0.md').versions).toEqual([]));

it('reads a folder that holds nothing but drafts', () =>
  expect(published(scratchFolder({ 'release-notes-draft.md': CHANGELOG })).notes).toEqual(['Ropes hold']));

it('leaves out a section whose heading forbids publishing, and says so', () => {
  const { notes, faults } = read(
    '## 1.0.0\n### Support (do not publish)\n- Secret\n#### More\n- Secret\n### Do not publish maps\n- Ropes hold',
  );
  expect(notes).toMatchObject([{ text: 'Ropes hold' }]);
  expect(faults).toMatchObject([{ line: 2, message: expect.stringContaining('left out') }]);
});

it('leaves out the comment of a short reStructuredText file that is named as plain text', () => {
  const { releases, notes } = read('1.0.0\n=====\n\n* Ropes hold\n\n.. Secret\n', '1.0.0.txt');
  expect(notes).toMatchObject([{ text: 'Ropes hold' }]);
  expect(JSON.stringify(releases)).not.toContain('Secret');
});

it('refuses a site that it built', () =>
  expect(() => findInputFiles([scratchFolder({ '.changebook-site': '' })])).toThrow(
    'a site that Changebook built',
  ));

describe('a comment', () => {
  it.each([
    '{/* Secret */}\n\n- Ropes hold',
    '- Ropes hold {/* Secret */}',
    '- Ropes hold\n{/*\n- Secret\n\n## 2.0.0\n```\nSecret\n```\n*/}',
    '- Ropes hold {{/* Secret */}}',
    '- Ropes hold {# Secret #}',
    '<!--\n- Secret <!-- a\n- Secret\n-->\n- Ropes hold',
    '- Ropes hold <!-- (#9, @Secret) -->',
    '- Ropes hold <!--\n- Secret\n\n## 2.0.0\n- Secret\n-->',
    "import Secret from './secret';\n\n- Ropes hold",
    '- Ropes hold\n{% comment %}\n- Secret\n{% endcomment %}',
    '- Ropes hold\n  [//]: # (Secret)',
  ])('is left out of %j', (text) => {
    const { releases, notes } = read(`## 1.0.0\n${text}`, 'CHANGELOG.mdx');
    expect(notes).toMatchObject([{ text: 'Ropes hold' }]);
    expect(JSON.stringify(releases)).not.toContain('Secret');
  });

  it('that is never closed does not end at an arrow', () =>
    expect(read('## 1.0.0\n- Read <!-- too\n- Turn a --> b round').notes).toHaveLength(2));

  it('stays in code', () =>
    expect(read('## 1.0.0\n- Read `{/* a */}`\n  ```\n  {/* b */}\n  ```').notes[0]?.text).toBe(
      'Read {/* a */}\n{/* b */}',
    ));
});
