import fc from 'fast-check';
import { DomUtils, parseDocument } from 'htmlparser2';
import type { Nodes } from 'mdast';
import { toString } from 'mdast-util-to-string';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { describe, expect, test } from 'vitest';
import { htmlToMarkdown } from '../../../src/core/export/html-to-markdown';
import { escapeMarkdown, listItem, markdownLink } from '../../../src/core/export/markdown';
import { html } from '../../../src/view/html';

const reader = unified().use(remarkParse).use(remarkGfm);
const flatten = (node: Nodes): Nodes[] => [
  node,
  ...('children' in node ? node.children.flatMap(flatten) : []),
];
const visible = (node: Nodes) => toString(node, { includeHtml: false });
const unspaced = (text: string) => text.replace(/\s/g, '');
const runs = { seed: 7, numRuns: 500 };

const text = fc
  .array(
    fc.constantFrom(
      ...'\\`*_[]()<>~|$&#!:;-+=.^@"é1a \n\t',
      ...['www.a.io', 'https://a.io/', 'a@b.io', '&amp;', '&#35;', '<b>', '1. ', '- ', '```', '[x] ', '--'],
    ),
    { maxLength: 6 },
  )
  .map((parts) => parts.join(''));

describe('escapeMarkdown', () => {
  test.each(['kube_proxy_rules', '--dry-run=server', '1.2 & later', '#123 (a > b)'])(
    'leaves %s alone',
    (plain) => expect(escapeMarkdown(plain)).toBe(plain),
  );

  test('keeps any text as text, wherever it is written', () => {
    const places = [
      (markdown: string) => markdown,
      (markdown: string) => `## ${markdown}`,
      (markdown: string) => `- ${markdown}`,
      (markdown: string) => markdownLink(markdown, 'https://example.com/(a) b'),
      (markdown: string) => `| ${markdown} |\n| - |`,
    ];
    fc.assert(
      fc.property(text, fc.constantFrom(...places), (written, place) => {
        expect(visible(reader.parse(place(escapeMarkdown(written))))).toBe(
          written.replace(/\s+/g, ' ').trim(),
        );
      }),
      runs,
    );
  });
});

describe('htmlToMarkdown', () => {
  test.each([
    ['<p>Use <code>--a</code> on &lt;pod&gt; and /livez/*</p>', 'Use `--a` on \\<pod> and /livez/\\*'],
    [
      '<p><strong>Note:</strong> see <a href="https://a.io/x">it</a></p>',
      '**Note:** see [it](https://a.io/x)',
    ],
    ['<p>a</p>\n<ul>\n<li>b<ul><li>c</li></ul></li>\n</ul>', 'a\n- b\n  - c'],
    ['<ol start="9"><li>a</li><li>b<br>c</li></ol>', '9. a\n10. b\\\n    c'],
    ['<pre><code class="language-sh">a ```\n</code></pre>', '````sh\na ```\n````'],
    [
      '<table><tr><th>a</th></tr><tr><td>b|c</td><td>d</td></tr></table>',
      '| a | |\n| - | - |\n| b\\|c | d |',
    ],
    ['<h2>Why</h2><blockquote><p>a</p><p>b</p></blockquote>', '**Why**\n\n> a\n>\n> b'],
    ['<p>Look!<img src="https://a.io/x.png" alt="chart"></p>', 'Look\\![chart](https://a.io/x.png)'],
  ])('writes %s', (markup, markdown) => expect(htmlToMarkdown(markup)).toBe(markdown));

  test('keeps a credit out of a closing code block', () => {
    expect(htmlToMarkdown('<p>a</p>', '(#1)')).toBe('a (#1)');
    expect(htmlToMarkdown('<pre>a</pre>', '(#1)')).toBe('```\na\n```\n\n(#1)');
  });

  const escaped = text.map((written) => html`${written}`.toString());
  const some = (part: fc.Arbitrary<string>) =>
    fc.array(part, { maxLength: 3 }).map((parts) => parts.join(''));
  const within = (tags: string[], inner: fc.Arbitrary<string>) =>
    fc
      .tuple(fc.constantFrom(...tags), inner)
      .map(([tag, markup]) => `<${tag}>${markup}</${tag.split(' ')[0]}>`);
  const { block } = fc.letrec<{ inline: string; block: string }>((tie) => ({
    inline: fc.oneof(
      { maxDepth: 2 },
      escaped,
      fc.constant('<br>'),
      within(['code'], escaped),
      within(['strong', 'em', 'del', 'span', 'a href="https://a.io/(x)|`"'], some(tie('inline'))),
    ),
    block: fc.oneof(
      { maxDepth: 2 },
      within(['p', 'p', 'h3'], some(tie('inline'))),
      within(['pre'], escaped),
      within(['blockquote'], some(tie('block'))),
      within(['ul', 'ol'], some(within(['li'], some(tie('block'))))),
      within(['table'], some(within(['tr'], some(within(['td'], some(tie('inline'))))))),
    ),
  }));

  test('renders the same text, inside its own list item, with no heading, image or foreign tag', () => {
    fc.assert(
      fc.property(some(block), (markup) => {
        const tree = reader.parse(`${listItem(htmlToMarkdown(markup, '(credit)'))}\n- next`);
        const expected = `${DomUtils.textContent(parseDocument(markup))}(credit)`;
        expect(tree.children).toHaveLength(1);
        const items = tree.children.flatMap((list) => (list.type === 'list' ? list.children : []));
        expect(items.map((item) => unspaced(visible(item)))).toEqual([unspaced(expected), 'next']);
        for (const node of flatten(tree)) {
          expect(node.type).not.toMatch(/heading|image|definition/i);
          if (node.type === 'html') expect(node.value).toMatch(/^<\/?(strong|em|del)>$/);
        }
      }),
      runs,
    );
  });
});
