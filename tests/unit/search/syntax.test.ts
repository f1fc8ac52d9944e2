import { describe, expect, test } from 'vitest';
import { Vocabulary } from '../../../src/core/search/data/vocabulary';
import { relnotesSearch } from '../../../src/core/search/query/relnotes';
import { parseQuery } from '../../../src/core/search/query/syntax';
import { queryOf, readState, withoutFilters } from '../../../src/core/search/state';
import { spellingsFor } from '../../../src/core/search/suggest';
import { Urls } from '../../../src/core/urls';

const project = {
  name: 'kiln',
  title: 'Kiln',
  repository: 'https://github.com/acme/kiln',
  grouping: { name: 'Scope', plural: 'Scopes', labels: {} },
};
const parse = (query: string) => parseQuery(query, [project]);

/** A term in short: `!` for excluded, `|` for an alternative, `$` for whole. */
const terms = (query: string) =>
  parse(query).terms.map(
    (term) =>
      `${term.excluded ? '!' : ''}${term.isAlternative ? '|' : ''}${term.lead}${term.words.join(' ')}${term.whole ? '$' : ''}`,
  );

describe('terms', () => {
  test.each([
    ['Memory  leak', ['memory', 'leak']],
    ['"memory leak" kiln', ['memory leak$', 'kiln']],
    ['“memory leak”', ['memory leak$']],
    ['kiln "memory le', ['kiln', 'memory le']],
    ['leak -memory -"dry run"', ['leak', '!memory', '!dry run$']],
    ['--dry-run=server', ['--dry-run=server']],
    ['—dry-run', ['--dry-run']],
    ['---dry-run', ['!--dry-run']],
    ['`--dry-run` `a_b`', ['--dry-run', 'a_b']],
    ['(.spec.nodeName),', ['.spec.nodename']],
    ['C++ kiln_', ['c++', 'kiln_']],
    ['image:v2', ['image:v2']],
    ['Café', ['cafe']],
    ['#123 @Ada', ['#123$', '@ada']],
    ['PR 123', ['#123$']],
    ['CVE-2099-1234 CVE-2099-12', ['cve-2099-1234$', 'cve-2099-12']],
    ['https://github.com/Acme/kiln/pull/123/files?w=1', ['#123$']],
    ['(https://github.com/acme/kiln/pull/123). `acme/kiln#124`', ['#123$', '#124$']],
    ['([#123](https://github.com/acme/kiln/pull/123),', ['#123$']],
    ['logs -f `-o` -v=4 -it -"f"', ['logs', '-f$', '-o$', '-v=4', '!it', '!f$']],
    ['acme/kiln#123', ['#123$']],
    ['https://tracker.example/issue/KT-60488/A-title', ['#kt-60488$']],
    ['https://github.com/acme/other/pull/123', ['https://github.com/acme/other/pull/123']],
    ['kiln#123 other#124', ['#123$', 'other#124']],
    ['https://nvd.example/vuln?id=CVE-2099-1234#range', ['cve-2099-1234$']],
    ['-level=debug', ['level=debug']],
    ['a OR "b c" OR --d e', ['a', '|b c$', '|--d', 'e']],
    ['a or b', ['a', 'or', 'b']],
    ['a OR', ['a']],
    ['a AND b', ['a', 'b']],
    ['修复--dry-run参数', ['修复', '--dry-run', '参数']],
    ['a OR -b2', ['a', '!b2']],
    ['kind:bug OR kind:feature a', ['a']],
    ['修复调度失败', ['修复', '调度', '失败']],
    ['"内存 泄漏"', ['内存泄漏$']],
    ['constructor:x __proto__', ['constructor:x', 'proto__']],
  ])('%s', (query, expected) => expect(terms(query)).toEqual(expected));

  test('a very long query is cut, and says so', () => {
    const { terms, shortened } = parse(Array.from({ length: 5000 }, (_, index) => `w${index}`).join(' '));
    expect(terms).toHaveLength(50);
    expect(shortened).toMatch(/^w0 w1 .* w49$/);
  });

  test('a piece with no letter is reported, not dropped', () => {
    expect(parse('a -> "" b')).toMatchObject({ terms: [{}, {}], ignored: ['->', '""'] });
  });
});

test('filters in a query', () => {
  expect(parse('sig:node leak Kind:bug -area:etcd scope:"api machinery" from:1.2').filters).toMatchObject([
    { key: 'sig', value: 'node', excluded: false },
    { key: 'kind', value: 'bug' },
    { key: 'area', value: 'etcd', excluded: true },
    { key: 'sig', value: 'api machinery' },
    { key: 'from', value: '1.2' },
  ]);
  expect(parse('"kind:bug" --kind:bug').filters).toEqual([]);
});

describe('the URL', () => {
  const address = (query: string) => new Urls('/').search(queryOf(readState(query)));

  test('holds the whole state', () => {
    const query = '?q=a+b&action=required&sig=node&sig=cli&from=1.2&sort=oldest&show=40';
    expect(address(query)).toBe(`/search/${query}`);
  });

  test('drops what is empty, repeated or meaningless', () => {
    expect(address('?q=&sig=&kind=bug&kind=bug&sort=sideways&show=-3')).toBe('/search/?kind=bug');
    expect(readState('?show=1e9').show).toBe(1000);
  });

  test('loses a filter wherever it was set', () => {
    const state = readState('?q=-sig:node+sig:node+leak&sig=node&sig=cli');
    const [, typed] = parse(state.q).filters;
    expect(withoutFilters(state, [typed!])).toMatchObject({
      q: '-sig:node leak',
      filters: [{ value: 'cli' }],
    });
  });

  test('of relnotes.k8s.io becomes a search', () => {
    expect(
      relnotesSearch('?markdown=a+b&sigs=node&sigs=cli&releaseVersions=1.26.0&documentation=KEP'),
    ).toEqual({
      q: ['a b'],
      sig: ['node', 'cli'],
      release: ['1.26.0'],
      docs: ['KEP'],
    });
    expect(relnotesSearch('?utm_source=chat&markdown=')).toBeNull();
  });
});

describe('suggestions', () => {
  const vocabulary = new Vocabulary([[9, 'kubelet kubectl pod dry-run CVE-2099-12345 v1.2.3 @adalovelace']]);
  test.each([
    ['kubelt', ['kubelet', 'kubectl']],
    ['pdo', ['pod']],
    ['--dyr-run', ['--dry-run']],
    ['@ada', ['@adalovelace']],
    ['CVE-2099-1234', ['CVE-2099-12345']],
    ['CVE-2099-12346', []],
    ['v1.2.4', []],
    ['zzzqqq', []],
  ])('%s', (query, expected) => expect(spellingsFor(parse(query).terms[0]!, vocabulary)).toEqual(expected));
});
