import fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { expect, it } from 'vitest';
import { releaseSchema } from '../release-schema';
import { NO_SIG } from '../../../src/core/urls';
import { compareReleases, isNumbered, lineOf } from '../../../src/core/version';
import { credit, pull, read } from './support';

const RUNS = { seed: 7, numRuns: 400 };

/** Lines of every sort. Each "§" becomes a word that occurs nowhere else. */
const LINES = [
  ...[
    '# v1.2.0',
    '## [1.1.0] - 2024-05-01',
    '## Unreleased',
    '1.0.0\n=====',
    '## Changes by Kind',
    '### Fixed',
    '### Node',
  ],
  ...[
    '## Dependencies\n### Added',
    '## Downloads',
    '## Known Issues',
    '## Urgent Upgrade Notes',
    '### CVE-2099-1234: §',
    '## Spring',
  ],
  ...[
    `- § ${credit(11)} [SIG Node]`,
    `  - § ${credit(12)}`,
    ` - §`,
    '- §',
    '- §:',
    '    * §',
    '1. §',
    `§ ${credit(13)}`,
    credit(14),
  ],
  ...[
    `- ${pull(15)} §`,
    '- [FEATURE] §: § #16',
    `- § (${pull(17)}, [@a...`,
    '- [§](#a)',
    '- §.io/x: v1.0.0',
    '- [KEP]: §',
  ],
  ...[
    '§',
    '  §',
    '> §',
    '- <§> *§* `§`',
    '<table><tr><td>§</td></tr></table>',
    '\na | b\n--- | ---\n§ | c\n',
    '<!-- § -->\n',
  ],
  ...['```', '  ```', '\n---', '<details>', '', '', ''],
];

const document = fc
  .array(fc.constantFrom(...LINES), { minLength: 1, maxLength: 25, size: 'max' })
  .map((lines) => {
    let count = 100;
    return lines.join('\n').replaceAll('§', () => `Word${count++}x`);
  });
const fileName = fc.constantFrom('CHANGELOG.md', 'loose.txt', 'v1.0.0.md');

it('accounts for every word: it is in the model, or on a line that is reported', () => {
  fc.assert(
    fc.property(document, fileName, (text, file) => {
      const { releases, diagnostics } = read(text, file);
      const model = JSON.stringify(releases);
      const isReported = (at: number) =>
        diagnostics.some(({ line, endLine = line }) => line <= at && at <= endLine);
      const lost = text
        .split('\n')
        .flatMap((line, index) =>
          isReported(index + 1) || line.startsWith('<!--')
            ? []
            : (line.match(/Word\d+x/g) ?? []).filter((word) => !model.includes(word)),
        );
      expect(lost).toEqual([]);
    }),
    RUNS,
  );
});

const ODD = [
  ...[
    '```',
    '<!--',
    '-->',
    '\0',
    '\r',
    '\ud800',
    '\u202e',
    '\n',
    '[',
    '](',
    ')',
    '*',
    '"',
    '\\',
    '|',
    '-',
    '.',
    '9'.repeat(30),
    '../',
    '😀',
  ],
  ...[
    '__proto__',
    'constructor',
    '<script>',
    '<img src=x onerror=y>',
    '[a](javascript:b)',
    '<li>a</li>',
    '<a href="//a">b</a>',
    '<h1>a</h1>',
  ],
];
const edits = fc.array(
  fc.tuple(fc.nat(), fc.oneof(fc.constantFrom(...ODD), fc.nat(20), fc.constant(Infinity))),
  { maxLength: 6 },
);

/** Inserts text, or deletes a number of characters. */
const mutated = (text: string, changes: [number, string | number][]) =>
  changes.reduce((current, [position, change]) => {
    const at = position % (current.length + 1);
    return (
      current.slice(0, at) +
      (typeof change === 'string' ? change + current.slice(at) : current.slice(at + change))
    );
  }, text);

function expectSafe(html: string) {
  const parser = new SaxesParser({ fragment: true });
  parser.on('opentag', ({ name, attributes }) => {
    expect(name).not.toMatch(/^(script|style|img|iframe|input|h\d)$/);
    for (const [key, value] of Object.entries(attributes))
      expect(`${key}=${value}`).toMatch(
        /^(href=https?:\/\/|start=|(col|row)span=|class=language-[\w+#-]+$|data-(image|alt)=[^<>]*$)/,
      );
  });
  parser.write(html.replace(/<(br|hr)>/g, '<$1/>')).close();
}

/** Gives the number of notes that were read. */
function expectSound(text: string, file: string) {
  const { releases, notes: all } = read(text, file);
  for (const { notes, prose, ...release } of releases) {
    releaseSchema.parse({
      ...release,
      line: lineOf(release.version),
      prerelease: false,
      entries: notes.map((note) => ({ ...note, anchor: 'a', change: 'a', gates: [], modules: [] })),
      prose: prose.map((each) => ({ ...each, anchor: 'a' })),
    });
    expect(notes.flatMap(({ sigs }) => sigs)).not.toContain(NO_SIG);
    for (const { html } of [...notes, ...prose]) expectSafe(html);
  }
  return all.length;
}

/** Damage may leave nothing to read, but a reader that found nothing anywhere would be sound for no reason. */
function expectAllSound(inputs: fc.Arbitrary<readonly [text: string, file: string]>, leastWithNotes: number) {
  let withNotes = 0;
  fc.assert(
    fc.property(inputs, ([text, file]) => void (withNotes += Math.sign(expectSound(text, file)))),
    RUNS,
  );
  expect(withNotes / RUNS.numRuns).toBeGreaterThan(leastWithNotes);
}

it('gives a sound model for any damaged Markdown', () => {
  const damaged = fc.tuple(document, edits).map(([text, changes]) => mutated(text, changes));
  expectAllSound(fc.tuple(damaged, fileName), 0.5);
});

it('gives a sound model for any JSON, damaged or not', () => {
  const odd = fc.oneof(fc.constantFrom(...ODD, NO_SIG), fc.string({ unit: 'binary' }));
  const note = fc.record({
    pr_number: fc.oneof(fc.nat(), odd),
    text: fc.oneof(odd, document),
    author: odd,
    pr_url: odd,
    sigs: fc.array(odd),
    kinds: fc.array(odd),
    release_version: odd,
  });
  const damaged = fc
    .tuple(note, fc.oneof(fc.constant([]), edits))
    .map(([value, changes]) => mutated(JSON.stringify({ 1: value }), changes));
  expectAllSound(fc.tuple(damaged, fc.constant('a.json')), 0.15);
});

it('gives a version in its right place among others for any heading', () => {
  const piece = fc.constantFrom('1', '02', '.', '.', '-', '+', ' ', 'rc', 'v', 'x', 'post', 'Beta', '_');
  const changelogs = fc.array(piece).map((pieces) => `## 1.2${pieces.join('')}\n- A`);
  expectAllSound(fc.tuple(changelogs, fc.constant('a.md')), 0.3);
  const versions = fc
    .sample(changelogs, RUNS)
    .flatMap((text) => read(text, 'a.md').versions.filter(isNumbered));
  expect(new Set(versions).size).toBeGreaterThan(20);
  for (const version of versions)
    expect([compareReleases(version, 'v0.9.0'), compareReleases(version, 'v2.0.0')], version).toEqual([
      1, -1,
    ]);
});
