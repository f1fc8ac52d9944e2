import { DomUtils, parseDocument } from 'htmlparser2';
import { expect, test } from 'vitest';
import { appearancesOf } from '../../../src/core/derive/changes';
import { Urls } from '../../../src/core/urls';
import { glancePanel } from '../../../src/site/markup/glance';
import { digestGlance, releaseGlance, type Glance } from '../../../src/site/models/glance';
import { html } from '../../../src/view/html';
import { removalList } from '../../../src/view/removals';
import { bookOf, entry, release } from './books';

const note = (pr: string, text: string, more = {}) =>
  entry(pr, { text, html: `<p>${text.replace(/--[\w-]+/g, '<code>$&</code>')}</p>`, ...more });

const book = bookOf([
  release('v1.1.2', [note('9', 'Fixed a 1.1 regression in the door.', { kinds: ['regression'] })]),
  release('v1.1.0', [
    note('1', 'ACTION REQUIRED: Drain the kiln.', { actionRequired: true, authors: ['bo'] }),
    note('2', 'Fixed CVE-2099-0001 in the vent.', { cves: ['CVE-2099-0001'] }),
    note('3', 'Removed the --old-heat flag.', { sigs: ['node'], authors: ['ada'] }),
    note('4', 'Promoted the WarmStart feature gate to GA.', { gates: ['WarmStart'], authors: ['ada'] }),
  ]),
  release('v1.0.0', [entry('0')]),
]);

function rowsOf(glance: Glance, notes = 100) {
  const panel = parseDocument(String(html`${glancePanel(glance, new Urls('/'), notes)}`));
  return DomUtils.getElementsByTagName('summary', panel).map((row) => DomUtils.textContent(row).trim());
}

test('a release opens with its actions, security, removals, graduations and known regressions', () => {
  expect(rowsOf(releaseGlance(book, book.releases[1]!))).toEqual([
    'Action required 1 note to read before you upgrade',
    'Security Fixes 1 CVE CVE-2099-0001',
    'Removals 1 flag --old-heat',
    'Graduations 1 gate to GA WarmStart',
    'Known regressions 1, fixed in v1.1.2',
  ]);
});

test('a CVE that only a later note fixes is not said to affect a release', () => {
  const fix = note('2', 'Fixed CVE-2099-0001 in the vent.', { cves: ['CVE-2099-0001'] });
  const patched = bookOf([release('v1.0.1', [fix]), release('v1.0.0', [entry('1')])]);
  expect(rowsOf(releaseGlance(patched, patched.releases[1]!))).toEqual([
    'Known CVEs 1 fixed later CVE-2099-0001',
  ]);
});

test('a short release does not repeat the notes below, and a quiet one has no summary', () => {
  expect(rowsOf(releaseGlance(book, book.releases[1]!), 4).join()).not.toMatch(/Action|Security/);
  expect(rowsOf(releaseGlance(book, book.releases[0]!))).toEqual([]);
});

test('a digest tells only of its own changes, and of their authors', () => {
  const digestOf = (...prs: string[]) =>
    rowsOf(
      digestGlance(
        book,
        '1.1',
        appearancesOf(book).filter(({ entry }) => prs.includes(entry.change)),
      ),
    );
  expect(digestOf('3')).toEqual(['Removals 1 flag --old-heat', 'Contributors 1 author @ada']);
  expect(digestOf('1', '3', '4').slice(-2)).toEqual([
    'Graduations 1 gate to GA WarmStart',
    'Contributors 2 authors @ada, @bo',
  ]);
});

test('a record is named once, above the removals that only it tells of', () => {
  const [noted] = releaseGlance(book, book.releases[1]!).removals;
  const recorded = (name: string) => ({ ...noted!, name, anchor: undefined, record: 'the ledger' });
  const list = removalList([recorded('--a'), noted!, recorded('--b')], new Urls('/'));
  const lines = DomUtils.findAll(
    ({ name }) => name === 'li' || name === 'p',
    parseDocument(String(list)).children,
  );
  expect(lines.map((line) => DomUtils.textContent(line).trim())).toEqual([
    '--old-heat #3',
    'From the ledger:',
    '--a',
    '--b',
  ]);
});
