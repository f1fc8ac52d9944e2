import { expect, test } from 'vitest';
import { answerTo } from '../../../src/core/answers/find';
import { prFileJson, prFileOf, prFilesOf } from '../../../src/core/answers/pr-api';
import { parseFile } from '../../../src/core/parse/parse-file';
import { Urls } from '../../../src/core/urls';
import { llmsText } from '../../../src/site/exports/discovery';
import { build } from '../derive/files';

const { book } = build([
  parseFile(
    'CHANGELOG.md',
    `## 1.2.1
- Fixed a 1.2 regression that cracked pots. (#1205)
## 1.2.0
- Fixed CVE-2030-1000, a leak in the flue of large kilns. (#1107)
- Removed the \`--glaze\` flag. (#1110)
- Promoted the \`FastFire\` feature gate to beta, as KEP-77 planned. (#1111)
## 1.1.1
- Fixed CVE-2030-1000, a leak in the flue of large kilns. (#1108)
## 1.1.0
- First firing. (#7)`,
  ),
]);
const said = (asked: string) => answerTo(book, asked).paragraphs.filter(Boolean).join('\n');

test.each(['1107', '#1107', ' PR 1107', 'https://github.com/a/b/pull/1107/files'])('%j is a PR', (asked) => {
  expect(answerTo(book, asked).json).toMatchObject({
    prs: ['1107', '1108'],
    releases: ['v1.2.0', 'v1.1.1'],
    inferred: ['v1.1.1'],
    revertedIn: [],
  });
  expect(said(asked)).toMatch(/v1\.1\.1 +as #1108, judged by its wording/);
});

test.each([
  ['cve-2030-1000', { type: 'cve', releases: ['v1.2.0', 'v1.1.1'] }, /1\.1 +fixed in v1\.1\.1/],
  ['fastfire', { type: 'gate', id: 'FastFire', stages: [{ stage: 'beta', line: '1.2' }] }, /1\.2 +Beta/],
  ['KEP-77', { type: 'kep', prs: ['1111'] }, /v1\.2\.0 +#1111 +Promoted/],
  ['glaze', { type: 'flag', id: '--glaze', releases: ['v1.2.0'] }, /v1\.2\.0 +removed/],
  [
    '1.2.0',
    { type: 'release', removed: [{ name: '--glaze' }], noRegressionsIn: 'v1.2.1' },
    /fixed in v1\.2\.1 +#1205/,
  ],
  ['1.2', { type: 'release', id: 'v1.2.1' }, /^Took "1\.2" as v1\.2\.1/],
])('%j is answered for scripts and for people', (asked, json, text) => {
  expect(answerTo(book, asked).json).toMatchObject(json);
  expect(said(asked)).toMatch(text);
});

test.each([
  ['999', 'may still have shipped'],
  ['CVE-2030-9999', 'does not mean'],
  ['KEP-1', 'No note or record names KEP-1'],
  ['1.9.0', 'not a known release'],
  ['constructor', 'Try `changebook search`'],
])('says plainly that it knows nothing of %j', (asked, message) => {
  expect(() => answerTo(book, asked)).toThrow(message);
});

test('the static API gives the same answer in the file of the last two digits, as llms.txt says', () => {
  expect(prFilesOf(book).sort()).toEqual(['05', '07', '08', '10', '11']);
  const file = JSON.parse(prFileJson(book, prFileOf('1107')));
  expect(Object.keys(file)).toEqual(['7', '1107']);
  expect(answerTo(book, '1107').json).toMatchObject(file['1107']);
  expect(llmsText({ book, urls: new Urls('notes'), origin: '' })).toContain(
    '1205 is under that key in `/notes/api/prs/05.json`',
  );
});
