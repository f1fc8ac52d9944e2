import { describe, expect, test } from 'vitest';
import { briefOf } from '../../../src/site/models/brief';
import { hasParallelLines, newsItem, newsworthy } from '../../../src/site/models/news';
import { bookOf, entry, release } from './books';

const dated = (version: string, date: string) => release(version, [], { date });
const versionsOf = (releases: { version: string }[]) => releases.map(({ version }) => version);

describe('a project keeps several lines alive', () => {
  const current = [dated('v1.1.0', '2030-02-01')];
  const late = ['03', '04', '05'].map((month, at) => dated(`v1.0.${at + 1}`, `2030-${month}-01`)).reverse();
  const first = dated('v1.0.0', '2030-01-01');

  test('when an older line goes on getting releases', () => {
    expect(hasParallelLines(bookOf([...current, ...late, first]))).toBe(true);
  });

  test('when its lines have an end of life', () => {
    const endOfLife = { '1.1': '2031-02-01', '1.0': '2031-01-01' };
    expect(hasParallelLines(bookOf([...current, first], { endOfLife }))).toBe(true);
  });

  test('when, with no dates to tell, many changes are in two lines', () => {
    const withBackports = (length: number) => {
      const fixes = () => Array.from({ length }, (_, pr) => entry(String(pr)));
      return hasParallelLines(bookOf([release('v1.1.1', fixes()), release('v1.0.5', fixes())]));
    };
    expect([withBackports(12), withBackports(2)]).toEqual([true, false]);
  });

  test('not for one hotfix, nor when each line ends as the next begins', () => {
    expect(hasParallelLines(bookOf([...current, late[0]!, first]))).toBe(false);
    expect(hasParallelLines(bookOf([...current, first]))).toBe(false);
  });
});

test('a pre-release is news until its release is out', () => {
  const book = bookOf(['unreleased', 'v1.2.0-rc.1', 'v1.1.0', 'v1.1.0-rc.1'].map((each) => release(each)));
  expect(versionsOf(newsworthy(book))).toEqual(['v1.2.0-rc.1', 'v1.1.0']);
});

test('a long release shows its actions, then some of each kind, and counts the rest', () => {
  const many = (kind: string) => [...'12345'].map((n) => entry(kind + n, { kinds: [kind] }));
  const big = release('v1.0.0', [...many('bug'), ...many('feature'), entry('9', { actionRequired: true })]);
  const { groups, rest } = newsItem(bookOf([big]), big, { notes: 4, length: 100 });
  expect(groups.map(({ title, cards }) => [title, cards.length])).toEqual([
    ['Action required', 1],
    ['Features', 2],
    ['Bug fixes', 1],
  ]);
  expect(rest).toBe(7);
});

test('chores are shown only where there is room left', () => {
  const notes = (kind: string, count: number) =>
    Array.from({ length: count }, (_, n) => entry(kind + n, { kinds: [kind] }));
  const countsFor = (bugs: number) => {
    const one = release('v1.0.0', [...notes('bug', bugs), ...notes('cleanup', 9)]);
    return newsItem(bookOf([one]), one, { notes: 4, length: 100 }).groups.map(({ cards }) => cards.length);
  };
  expect([countsFor(9), countsFor(3)]).toEqual([[4], [3, 1]]);
});

describe('the start of a long note', () => {
  const brief = (html: string) => briefOf({ html, text: html.replace(/<[^>]*>/g, '') }, 100);
  const words = (count: number) => 'word '.repeat(count);

  test('is the whole note when that is short', () => {
    expect(brief(`<p>${words(22)}</p>`)).toBeNull();
  });

  test('ends between blocks, and keeps code as code', () => {
    const start = `<p>${words(10)}</p>\n<pre><code>a = 1\nb = 2</code></pre>`;
    expect(brief(`${start}\n<p>${words(40)}</p>`)).toBe(start);
  });

  test('does not end on a sentence that announces what was cut', () => {
    const start = `<p>${words(10)}</p>`;
    expect(brief(`${start}<p>Like this:</p><pre><code>${words(40)}</code></pre>`)).toBe(start);
  });

  test('keeps the code and links of a paragraph that it cuts, and closes them', () => {
    const start = '<p>Set <code>a &amp; b</code>,<br>as <a href="https://example.com/?a&amp;b"><em>';
    expect(brief(`${start}${words(40)}</em></a> says.</p>`)).toBe(
      `${start}${words(17).trim()}…</em></a></p>`,
    );
  });

  test('cuts a list as a list, and a block of code between lines', () => {
    expect(brief(`<ul>${`<li>${words(8)}</li>`.repeat(9)}</ul>`)).toMatch(/^<ul>(<li>[^<]+<\/li>){3}<\/ul>$/);
    expect(brief(`<pre><code>${'heat = 100\n'.repeat(30)}</code></pre>`)).toBe(
      `<pre><code>${'heat = 100\n'.repeat(9).trim()}…</code></pre>`,
    );
  });

  test('cuts a single paragraph between words, and keeps it text', () => {
    expect(brief(`<p>${'&lt;pod&gt; '.repeat(200)}</p>`)).toMatch(/^<p>(&lt;pod&gt; ?){10,17}…<\/p>$/);
  });
});
