import fc from 'fast-check';
import { toHtml } from 'hast-util-to-html';
import { describe, expect, it } from 'vitest';
import { plainTree } from '../../../src/core/parse/markdown/plain';
import { markdownTree } from '../../../src/core/parse/markdown/render';
import { noteOf, read, REPOSITORY } from './support';

describe('text stays text', () => {
  it.each([
    'Serves /stats/<podname>/<a>/<code> now',
    '<dock version> fails',
    '<table> is a word here',
    'Opens /livez/*, /readyz/*, and *.a or b.*',
    'Reads a[*].b or c[*].d in x/**/y and z/**/w',
    'Calls __init__ with {a}_b_{c} in ~5 or ~6 ms',
    'Runs <script>alert(1)</script> <style>a{}</style>',
    'Leaves <!-- open',
    '[KEP]: soon',
    '[^1]: a footnote',
  ])('keeps %j', (text) => {
    expect(noteOf(text).text).toBe(text);
  });

  it.each([
    ['A *real* **one** <kbd>K</kbd><!-- no -->', '<p>A <em>real</em> <strong>one</strong> <kbd>K</kbd></p>'],
    ['A <b id="a" style="b" onclick="c" hidden>d</b>', '<p>A <b>d</b></p>'],
    ['A [b](javascript:alert(1)) [c](TODO:link) [d](#e) [f](g.md) h@i.com', '<p>A b c d f h@i.com</p>'],
    ['A ![map](https://example.com/a.png)', '<p>A <a href="https://example.com/a.png">Image: map</a></p>'],
    ['A <img src=x onerror=y>', '<p>A Image</p>'],
    ['# Title', '<p><strong>Title</strong></p>'],
    ['A <b><i>c</b></i>', '<p>A <b><i>c</i></b></p>'],
  ])('makes %j safe', (markdown, html) => {
    expect(noteOf(markdown).html).toBe(html);
  });

  it('resolves relative links against the link base, or else the repository', () => {
    expect(noteOf('See [a](/docs/a/).', { linkBase: 'https://example.org/x/' }).html).toContain(
      '"https://example.org/docs/a/"',
    );
    expect(noteOf('See [a](../docs/a.md).', { repository: REPOSITORY }).html).toContain(
      `"${REPOSITORY}/blob/HEAD/docs/a.md"`,
    );
  });

  it('builds a plain text exactly as remark-gfm does', () => {
    const piece = fc.constantFrom(
      ...'a|b|é|1| | |  |\n|`|`c`|`*`|_|.|:|-|--x|(|)|[|]|!|#|>|"|=|+|www|/|\t|&|amp;|~|://|http'.split('|'),
      ...[
        '|',
        '---',
        '\n- ',
        '\n- ',
        '\n* ',
        '\n  - ',
        '\n\n',
        '\n  ',
        ' \n',
        '**bold**',
        ' **Bold:** ',
        '[x] ',
      ],
      ...[
        '[a](https://a.io/b_c?d=e&f)',
        '[`a` b](http://a.io)',
        '](https://a.io)',
        ' https://a.io/b',
        ' (https://a.io)',
      ],
    );
    let plain = 0;
    fc.assert(
      fc.property(
        fc.constantFrom('a', 'a', '[x]', '1', '- a'),
        fc.array(piece, { maxLength: 9 }),
        (start, pieces) => {
          const source = start + pieces.join('');
          const tree = plainTree(source);
          if (!tree) return;
          plain++;
          expect(toHtml(tree)).toBe(toHtml(markdownTree(source, 1, { repository: null })));
        },
      ),
      { seed: 1, numRuns: 3000 },
    );
    expect(plain).toBeGreaterThan(1000);
  });
});

describe('limits', () => {
  it.each([
    ['a long note', `- ${'a'.repeat(100_001)}`, 'over 100,000 characters'],
    ['a note of many lines', `- a${'\n  b'.repeat(2_000)}`, '2,000 lines'],
    ['many brackets', `- ${'[a'.repeat(2_001)}`, 'over 2,000 brackets'],
    ['a run of punctuation in an address', `- www.example.com/${'.'.repeat(3_000)}x`, 'over 2,000 brackets'],
    [
      'a note of countless lists',
      `- a${`\n  ${'- '.repeat(30)}b`.repeat(1_000)}`,
      'more markup than can be read',
    ],
    ['deep quotes', `- ${'> '.repeat(41)}a`, 'nested over 40 deep'],
    ['deep HTML', `- a ${'<b>'.repeat(1_900)}</b>`, 'nested over 40 deep'],
    ['a wide table', `- ${'|-'.repeat(51)}`, 'over 50 columns'],
  ])('refuses %s', (_, text, message) => {
    expect(read(`## 1.0.0\n${text}`).faults).toMatchObject([
      { level: 'error', line: 2, message: expect.stringContaining(message) },
    ]);
  });

  it('refuses a file whose notes are too dense in sum, at the same line however often it is read', () => {
    const text = `## 1.0.0\n${`- ${'*a '.repeat(1_900)}\n`.repeat(100)}`;
    const { faults } = read(text);
    expect(faults).toMatchObject([{ level: 'error', message: expect.stringContaining('Split the file') }]);
    expect(faults[0]?.line).toBeGreaterThan(20);
    expect(read(text).faults).toEqual(faults);
  });

  it('refuses a file of nothing but attributions', () => {
    const item = `- a\n  - ${'(#1, @a) '.repeat(10_000)}\n`;
    expect(read(`## 1.0.0\n${item.repeat(60)}`).faults[0]?.message).toContain('more markup than can be read');
  });

  it('resolves the links of a repeated note anew for another project', () => {
    const htmlAt = (linkBase: string) => noteOf('See [a](a.md).', { linkBase }).html;
    expect(htmlAt('https://example.com/one/')).toContain('/one/a.md');
    expect(htmlAt('https://example.com/two/')).toContain('/two/a.md');
  });

  it('refuses a long file and deep JSON', () => {
    expect(read('\n'.repeat(200_001)).faults[0]?.message).toContain('over 200,000 lines');
    expect(read('['.repeat(100_000), 'a.json').faults[0]?.message).toContain('nested over 40 deep');
  });

  it.each(['```js', '<!--'])('loses no release after an unclosed %s', (opener) => {
    const { versions, faults } = read(`## 1.1.0\n\n${opener}\n\n## 1.0.0\n- A`);
    expect([versions, faults]).toMatchObject([
      ['v1.1.0', 'v1.0.0'],
      [{ line: 3, message: expect.stringContaining('never closed') }],
    ]);
  });
});
