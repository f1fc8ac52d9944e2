import fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { expect, it } from 'vitest';
import { releaseSchema } from '../release-schema';
import { NO_SIG } from '../../../src/core/urls';
import { compareReleases, lineOf } from '../../../src/core/version';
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
      expect(`${key}=${value}`).toMatch(/^(href=https?:\/\/|start=|(col|row)span=)/);
  });
  parser.write(html.replace(/<(br|hr)>/g, '<$1/>')).close();
}

function expectSound(text: string, file: string) {
  for (const { notes, prose, ...release } of read(text, file).releases) {
    releaseSchema.parse({
      ...release,
      line: lineOf(release.version),
      prerelease: false,
      entries: notes.map((note) => ({ ...note, anchor: 'a', change: 'a', gates: [], modules: [] })),
      prose: prose.map((each) => ({ ...each, anchor: 'a' })),
    });
    expect(compareReleases(release.version, release.version)).toBe(0);
    expect(notes.flatMap(({ sigs }) => sigs)).not.toContain(NO_SIG);
    for (const { html } of [...notes, ...prose]) expectSafe(html);
  }
}

it('gives a sound model for any damaged Markdown', () => {
  fc.assert(
    fc.property(document, edits, fileName, (text, changes, file) =>
      expectSound(mutated(text, changes), file),
    ),
    RUNS,
  );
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
  fc.assert(
    fc.property(note, fc.oneof(fc.constant([]), edits), (value, changes) =>
      expectSound(mutated(JSON.stringify({ 1: value }), changes), 'a.json'),
    ),
    RUNS,
  );
});

it('gives a version that can be compared for any heading', () => {
  const piece = fc.constantFrom('1', '02', '.', '.', '-', '+', ' ', 'rc', 'v', 'x', 'post', 'Beta', '_');
  fc.assert(
    fc.property(fc.array(piece), (pieces) => expectSound(`## 1.${pieces.join('')}\n- A`, 'a.md')),
    RUNS,
  );
});
