import { describe, expect, test } from 'vitest';
import { readState } from '../../../src/core/search/state';
import { bookOf, release } from '../pages/books';
import { indexed, note, q } from './site';

const CVE = 'CVE-2099-1234';
const advisory = {
  cve: CVE,
  title: 'Secrets escape',
  severity: 'High',
  score: null,
  affected: [],
  fixed: [],
};
const theme = {
  ...{ anchor: 'themes', title: 'Themes', role: 'theme' as const, html: '', source: { file: '', line: 1 } },
  text: `${'Much was done. '.repeat(40)}Porcelain is <b>supported</b>. ${'More is to come. '.repeat(40)}`,
};

const book = bookOf(
  [
    release(
      'v1.10.0',
      [
        note('10', 'Fixed a leak in <code>kiln</code>_total.', {
          sigs: ['node'],
          kinds: ['bug'],
          authors: ['Ada'],
        }),
        note('11', 'Added <code>--dry-run</code> (-d) for &#x3C;pod> on port 12.', {
          docs: [{ type: 'kep', title: 'KEP', url: 'https://kep.k8s.io/576' }],
          sigs: ['cli'],
          kinds: ['feature'],
        }),
        note('12', `Fixed ${CVE} in dry-run. Thanks, @ada.`, {
          sigs: ['node', 'cli'],
          kinds: ['bug'],
          cves: [CVE],
        }),
        note('13', 'Added InPlaceVerticalScaling and <code>--port</code>.', {
          actionRequired: true,
          gates: ['InPlaceVerticalScaling'],
        }),
      ],
      { prose: [theme] },
    ),
    release('v1.9.1', [
      note('20', 'Stopped a seepage in kiln_total, in 3-d.', {
        change: '10',
        sigs: ['node'],
        kinds: ['bug'],
      }),
      note('a', 'Upgrade soon.', { prs: [], advisory, cves: [CVE], kinds: ['security'] }),
    ]),
    release('v1.2.0', [
      note('5', 'Scaling is vertical.', { sigs: ['node'], kinds: ['feature'], authors: ['ada'] }),
    ]),
  ],
  { repository: 'https://github.com/acme/kiln' },
);
const { answers, results, suggestions } = await indexed(book);
const prs = async (query: string) => (await results(query)).exact;

describe('order', () => {
  test.each([
    ['12', ['12', '11', '']],
    ['#12', ['12']],
    ['#1', []],
    ['https://github.com/acme/kiln/pull/20', ['10']],
    [CVE, ['', '12']],
    ['@ADA', ['10', '5', '12']],
    ['--dry-run', ['11', '12']],
    ['--port', ['13']],
    ['-d', ['11']],
    ['kep-576', ['11']],
    ['KEP-57', []],
    ['vertical scaling', ['13', '5']],
    ['=', []],
  ])('%s', async (text, expected) => expect(await prs(q(text))).toEqual(expected));

  test('by version, not by the spelling of versions', async () => {
    expect(await prs('sig=node&sort=newest')).toEqual(['10', '12', '5']);
    expect(await prs('sig=node&sort=oldest')).toEqual(['5', '10', '12']);
  });
});

describe('filters', () => {
  test.each([
    ['sig=node&sig=cli', ['10', '11', '12', '5']],
    ['sig=node&kind=bug', ['10', '12']],
    ['sig=none', ['13', '']],
    ['q=sig:Node -sig:cli kind:"bug fix"', ['10']],
    ['q=-fixed -added', ['', '5']],
    ['release=1.9', ['10', '']],
    ['release=1.9.1&release=v1.2.0', ['10', '', '5']],
    ['from=1.3&to=v1.9.1', ['10', '']],
    ['to=1.9', ['10', '', '5']],
    ['author=@ADA', ['10', '5']],
    ['action=required', ['13']],
    ['sig=__proto__', []],
    ['from=soon', []],
  ])('%s', async (query, expected) => expect(await prs(query)).toEqual(expected));

  test('count each value under the other keys', async () => {
    const groups = await answers.counts(readState('sig=cli&kind=bug'), { opened: {} });
    const counts = (name: string) =>
      Object.fromEntries(
        groups.find(({ facet }) => facet === name)!.options.map(({ label, count }) => [label, count]),
      );
    expect(counts('sig')).toEqual({ Node: 2, CLI: 1, 'No SIG': 0 });
    expect(counts('kind')).toEqual({ 'Bug fix': 1, Feature: 1, Security: 0 });
    expect(counts('release')).toEqual({ '1.10': 1, '1.9': 0, '1.2': 0 });
  });

  test('name a value that the site lacks', async () => {
    expect((await results('kind=pod')).preface).toContain('“pod” is not a value of the Kind filter.');
  });
});

describe('cards', () => {
  const card = async (query: string) => (await results(query)).cards[0];

  test('show the wording that matches, or that of the release asked for', async () => {
    expect(await card('q=seepage')).toContain('Stopped a <mark>seepage</mark>');
    expect(await card('q=kiln')).toContain('Fixed a leak');
    expect(await card('q=kiln&release=1.9')).toContain('data-permalink href="/releases/v1.9.1/#pr-20"');
    expect(await card(q('#20'))).toContain('<mark>#20</mark>');
  });

  test('mark a match across tags, and keep text as text', async () => {
    expect(await card('q=kiln_tot')).toContain('<code><mark>kiln</mark></code><mark>_tot</mark>al');
    expect(await card(q('<pod>'))).toContain('&lt;<mark>pod</mark>&gt;');
  });

  test('quote prose around its match', async () => {
    const prose = await card('q=porcelain');
    expect(prose).toMatch(/… [\w .]+<mark>Porcelain<\/mark> is &lt;b&gt;supported.* …/);
    expect(prose).toContain('href="/releases/v1.10.0/#themes"');
  });
});

test.each([
  ['1.9.1', '/releases/v1.9.1/'],
  ['v1.10', '/releases/1.10/'],
  ['SIG Node', '/sigs/node/'],
  ['sig/cli', '/sigs/cli/'],
  ['KEP 576', '/keps/576/'],
  ['--gates=InPlaceVerticalScaling=true', '/gates/InPlaceVerticalScaling/'],
  [CVE.toLowerCase(), `/security/${CVE}/`],
  ['in place vertical scaling', '/gates/InPlaceVerticalScaling/'],
])('%s leads straight to its page', async (text, address) => {
  expect((await results(q(text))).preface).toContain(`data-permalink href="${address}"`);
});

test('a misspelling is offered the word, with the rest of the query kept', async () => {
  expect(await suggestions('q=kiln+seepgae')).toContain('href="/search/?q=kiln+seepage"');
  expect(await suggestions('q=vertical+seepgae')).toBe('');
});

test.each([
  ['kind/bug', 'kind:bug'],
  ['KEP 576', 'KEP-576'],
])('"%s" is offered as "%s"', async (typed, offered) => {
  expect(await suggestions(q(typed))).toContain(`>${offered}</a>`);
});

test('a login with no @ is offered with one', async () => {
  const site = await indexed(bookOf([release('v1.0.0', [note('1', 'Hot.', { authors: ['bo'] })])]));
  expect(await site.suggestions('q=bo')).toContain('>@bo</a>');
});

test('a query that names a page is no failure for want of a note', async () => {
  const { status, preface } = await results('q=1.9.1');
  expect(status).toBe('1 page');
  expect(preface).not.toContain('No notes match');
  expect(await suggestions('q=1.9.1')).toBe('');
});

test('an absent number is taken for a PR only when it stands alone', async () => {
  expect((await results('q=2381')).preface).toContain('No note cites #2381');
  expect((await results('q=kiln+2381')).preface).toContain('No note has “2381”');
});

test('an excluded word is shown, and can be taken out', async () => {
  expect((await results('q=added+-it')).preface).toMatch(
    /href="\/search\/\?q=added">.*Without<\/span> “it”</,
  );
});

test('a book of no notes, or of one, can be searched', async () => {
  const [empty, single] = await Promise.all([
    indexed(bookOf([release('v1.0.0')])),
    indexed(bookOf([release('v1.0.0', [note('1', 'Alone.')])])),
  ]);
  expect((await empty.results('q=alone')).count).toBe(0);
  expect((await single.results('q=alone')).count).toBe(1);
});

test('results are also a Markdown list, in which a note stays text', async () => {
  expect((await results(q('<pod>'))).markdown).toBe(
    '- Added --dry-run (-d) for \\<pod> on port 12. ([#11](https://notes.example/pr/11/), [v1.10.0](https://notes.example/releases/v1.10.0/#pr-11))\n',
  );
});
